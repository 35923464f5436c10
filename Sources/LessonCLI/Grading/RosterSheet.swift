import LessonLocale
import LessonPlatform
import LessonSyntax

/// The file of a roster: a list of names, or a sheet that a learning platform exports.
struct RosterSheet {
    /// What the roster says of one student.
    struct Row {
        let name: String
        /// What a platform may put into a file's name in place of the student's own.
        var userNames: [String] = []
        /// The numbers that tell two students of one name apart.
        var numbers: [String] = []
    }

    /// How many rows of titles and notes may stand above a spreadsheet's header.
    private static let headerReach: Int = 50
    /// Canvas puts this under the header of its gradebook.
    private static let rowOfPoints: String = "Points Possible"

    let rows: [Row]
    /// Whether it has several columns, and no header says which hold the names.
    let isGuessed: Bool

    init(path: String) throws(CommandFailure) {
        let source: SourceText
        do {
            source = SourceText(decoding: try Files.read(path, limit: Limits.fileBytes))
        } catch {
            throw CommandFailure("cannot read the roster \(path): \(error)")
        }
        guard source.firstUndecodable == nil, !source.looksBinary else {
            throw CommandFailure("the roster \(path) is not UTF-8 text", help: "Save it as that.")
        }
        let isSheet = ["csv", "tsv"].contains(path.fileExtension.lowercased())
        let text = source.string
        let readings = isSheet ? Self.readings(of: text) : []
        let headed = isSheet ? Self.rows(underHeaderOf: readings) : Self.rows(inList: text)
        let cells = headed == nil ? Self.likeliest(among: readings) : []
        isGuessed = cells.contains { row in row.count { !$0.isBlank } > 1 }
        let all = headed ?? cells.compactMap(\.first).map { Row(name: $0.tidied) }
        rows = all.filter { !$0.name.isEmpty && $0.name != Self.rowOfPoints }
        guard !rows.isEmpty else { throw CommandFailure("the roster \(path) has no name") }
    }

    private static func rows(inList text: String) -> [Row] {
        let lines = text.lines.drop(while: \.isBlank)
        let hasHeading = Columns(header: Array(lines.prefix(1)), in: Language.allWords) != nil
        return lines.dropFirst(hasHeading ? 1 : 0).map { Row(name: $0.withoutListMark.tidied) }
    }

    /// The rows as each delimiter parts them.
    private static func readings(of text: String) -> [[[String]]] {
        SheetScanner.delimiters.map { delimiter in
            var scanner = SheetScanner(text, delimiter: delimiter)
            return scanner.rows().map(\.cells)
        }
    }

    /// `nil` if no header has a column of names.
    private static func rows(underHeaderOf readings: [[[String]]]) -> [Row]? {
        // A sheet may have each name in two scripts, so one language's headings decide.
        for language in Language.allCases {
            for rows in readings {
                for (top, header) in rows.prefix(headerReach).enumerated() {
                    guard let columns = Columns(header: header, in: language.words) else {
                        continue
                    }
                    return rows[(top + 1)...].filter { $0 != header }.map(columns.row)
                }
            }
        }
        return nil
    }

    /// The delimiter is the one that parts the most rows. A comma may be part of a name.
    private static func likeliest(among readings: [[[String]]]) -> [[String]] {
        let rows = readings.reversed().max { one, other in
            one.count { $0.count > 1 } < other.count { $0.count > 1 }
        }
        return rows ?? []
    }
}

/// Which columns of a sheet say what.
private struct Columns {
    private static let userNameHeadings: [String] = ["username", "githubusername", "sisloginid"]
    private static let numberHeadings: [String] = ["id", "identifier", "idnumber", "studentid"]

    private let name: Int
    private let surname: Int?
    /// Whether `name` may hold the surname too.
    private let mayBeFullName: Bool
    private let userNames: [Int]
    private let numbers: [Int]
    /// GitHub Classroom has the teacher's name for a student here, and no other until they join.
    private let identifier: Int?

    init?(header: [String], in words: Words) {
        let headings = header.map { PersonName($0).plainWords.joined() }
        func columns(among wanted: [String]) -> [Int] {
            wanted.compactMap { headings.firstIndex(of: PersonName($0).plainWords.joined()) }
        }
        let surname = columns(among: words.surnameColumns).first
        let given = surname == nil ? nil : columns(among: words.givenNameColumns).first
        guard let name = given ?? columns(among: words.nameColumns).first else {
            return nil
        }
        self.name = name
        self.surname = surname
        mayBeFullName = given == nil
        userNames = columns(among: Self.userNameHeadings)
        numbers = columns(among: Self.numberHeadings)
        identifier =
            headings.contains("githubusername") ? headings.firstIndex(of: "identifier") : nil
    }

    func row(of cells: [String]) -> RosterSheet.Row {
        func cell(_ column: Int?) -> String {
            column.flatMap { cells.dropFirst($0).first }?.tidied ?? ""
        }
        let surnameWords = PersonName(cell(surname)).plainWords
        let isWhole =
            mayBeFullName
            && surnameWords.contains(where: PersonName(cell(name)).plainWords.contains)
        let fullName = isWhole ? cell(name) : "\(cell(name)) \(cell(surname))".trimmed
        let userNames = userNames.map(cell).filter { !$0.isEmpty }
        return RosterSheet.Row(
            name: ([fullName, cell(identifier)] + userNames).first { !$0.isEmpty } ?? "",
            userNames: userNames,
            // Moodle writes "Participant 101".
            numbers: numbers.compactMap { PersonName(cell($0)).plainWords.last })
    }
}

extension String {
    fileprivate var tidied: String { collapsingSpaces.trimmed }

    /// What follows `1.`, `1)` or a bullet, where the line starts with one.
    fileprivate var withoutListMark: String {
        let mark = trimmed.prefix { !$0.isWhitespace }
        let sign = mark.drop(while: \.isWholeNumber)
        let signs = sign.count < mark.count ? [".", ")"] : ["-", "*", "•"]
        return signs.contains(String(sign)) ? String(trimmed.dropFirst(mark.count)) : self
    }
}
