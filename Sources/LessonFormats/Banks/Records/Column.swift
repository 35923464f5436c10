import LessonLocale
import LessonSyntax

/// What a column's name, or a key of flat JSON, stands for.
enum Column: Hashable {
    case question, answer, explanation, id, format, image, kind, tags, tolerance
    /// By their number. A is 1.
    case option(Int)
    case why(Int)
    /// A wrong option, in a layout whose answer column holds the right one.
    case distractor(Int)
    /// What the option of that number is matched with.
    case partner(Int)
    case hint(Int)

    private static let words: Words = Language.allWords

    private static let names: [(column: Column, spellings: [String])] = [
        (.question, words.questionColumns),
        (.answer, words.answerColumns),
        (.explanation, words.explanationColumns),
        (.id, ["id"]),
        (.format, ["format"]),
        (.kind, ["kind"]),
        (.tolerance, ["tolerance"]),
        (.tags, words.tagColumns),
        (.hint(1), words.hint),
        (.image, words.imageColumns),
    ]

    private static let numbered: [(column: @Sendable (Int) -> Column, prefixes: [String])] = [
        // A number or a letter alone names an option too.
        ({ .option($0) }, words.optionColumnPrefixes + [""]),
        ({ .why($0) }, words.whyColumnPrefixes),
        ({ .distractor($0) }, words.distractorColumnPrefixes),
        ({ .partner($0) }, ["partner"]),
        ({ .hint($0) }, words.hint),
    ]

    init?(_ heading: String) {
        let name = Self.name(in: heading[...])
        if let known = Self.names.first(where: { $0.spellings.contains(name) }) {
            self = known.column
            return
        }
        // The last letter of "options" does not name option S, nor that of "hints" a hint.
        guard !Self.listsOptions(heading), name != "hints" else { return nil }
        for (column, prefixes) in Self.numbered {
            if let number = Self.number(in: name, after: prefixes) {
                self = column(number)
                return
            }
        }
        return nil
    }

    /// What each heading of one row stands for. Some mean something only beside the others.
    static func all(in headings: [String]) -> [Column?] {
        let whole = headings.map(Column.init)
        let isBare = headings.map { name(in: $0[...]).count == 1 || $0.wholeNumber != nil }
        var columns = whole
        for index in headings.indices where whole[index] == nil {
            let short = Column(withoutRemark(headings[index]))
            // "Question (notes)" beside "Question" is another column.
            if !columns.contains(short) { columns[index] = short }
        }
        // An N or an X is no option unless the letters before it are, and are bare too.
        let options = zip(columns, isBare).filter { $0.0?.optionNumber != nil }
        let hasNamedOptions = options.contains { !$1 }
        let bareNumbers = Set(options.filter { $1 }.compactMap { $0.0?.optionNumber })
        let firstGap = (1...).first { !bareNumbers.contains($0) } ?? 1
        return zip(columns, isBare).map { column, isBare in
            guard isBare, let number = column?.optionNumber else { return column }
            return hasNamedOptions || number > firstGap ? nil : column
        }
    }

    /// Whether the heading is that of one cell with all the options.
    static func listsOptions(_ heading: String) -> Bool {
        words.optionListColumns.contains(name(in: heading[...]))
    }

    /// Whether a row names a question's column, and its answer's or at least two more.
    static func isHeader(_ cells: [String]) -> Bool {
        // The bounds keep a search through rows of prose quick.
        let columns = all(in: cells.prefix(200).filter { $0.utf8.count < 200 }).compactMap { $0 }
        return columns.contains(.question) && (columns.count >= 3 || columns.contains(.answer))
    }

    /// Whether a question cannot be asked without what it holds.
    var isEssential: Bool {
        switch self {
        case .question, .answer, .option, .distractor, .partner, .image: true
        case .explanation, .id, .format, .kind, .tags, .tolerance, .why, .hint: false
        }
    }

    var optionNumber: Int? { if case .option(let number) = self { number } else { nil } }
    var distractorNumber: Int? { if case .distractor(let number) = self { number } else { nil } }
    var partnerNumber: Int? { if case .partner(let number) = self { number } else { nil } }
    var hintNumber: Int? { if case .hint(let number) = self { number } else { nil } }
    var isWhy: Bool { if case .why = self { true } else { false } }

    private static func name(in heading: Substring) -> String {
        heading.withoutInvisibleMarks.lowercased().filter {
            !$0.isWhitespace && !"_-.:()#*".contains($0)
        }
    }

    /// The `Answer 1` of `Answer 1 - up to 75 letters` or of `Answer 1 (required)`.
    private static func withoutRemark(_ heading: String) -> String {
        let dashed = heading.replacing(bytes: " - ", with: "–")
        return String(dashed.prefix { !"–—([".contains($0) && !$0.isNewline })
    }

    private static func number(in name: String, after prefixes: [String]) -> Int? {
        for prefix in prefixes where name.hasPrefix(prefix) {
            let label = String(name.dropFirst(prefix.count))
            // A larger number is a year or the like.
            if let number = label.wholeNumber ?? LetteredLine.number(ofLetter: label), number < 1000
            {
                return number
            }
        }
        return nil
    }
}
