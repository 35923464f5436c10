import LessonSyntax

/// A string in code that has blanks.
struct TemplateString {
    /// The string that one of these is called with is shown, whatever it says.
    private static let printers: Set<String> = [
        "print", "println", "input", "puts", "log", "alert",
    ]
    /// Python's. In other languages, such a name may take a selector or a shell's command.
    private static let databaseCalls: Set<String> = [
        "execute", "executemany", "executescript", "query", "read_sql", "sql",
    ]

    /// With its quotes.
    private let text: String
    private let quote: Character
    private let language: CodeLanguage
    private let isFormatted: Bool
    /// The function whose first argument it is, or nothing.
    private let callee: String

    /// `nil` unless the last token is a whole string.
    init?(endOf tokens: ArraySlice<CodeToken>, in language: CodeLanguage) {
        guard let token = tokens.last, token.kind == .string else { return nil }
        let quotes = CodeMarks(of: language).hasSingleQuotedStrings ? "\"'" : "\""
        guard let quote = token.text.first(where: { $0 != "#" }), quotes.contains(quote),
            token.text.last(where: { $0 != "#" }) == quote
        else { return nil }
        var before = tokens.dropLast().suffix(3).map(\.text)
        text = token.text
        self.quote = quote
        self.language = language
        isFormatted = before.last?.marksFormattedString ?? false
        if isFormatted { before.removeLast() }
        callee = before.last == "(" ? before.dropLast().last ?? "" : ""
    }

    /// Its quote, after an `f` in Python's formatted strings.
    var opening: String { isFormatted ? "f\(quote)" : String(quote) }

    /// The blanks outside interpolations. Where the string holds code, those in that code's strings.
    ///
    /// - Parameter answer: A right entry for a blank.
    func blanksInText(answer: (_ blank: Int) -> String) -> [Int] {
        let blanks = blanksOutsideInterpolations
        guard !blanks.isEmpty, let inner = innerLanguage(answer: answer) else { return blanks }
        let strings = CodeToken.tokens(of: content, language: inner).filter { $0.kind == .string }
        let quotedAgain = Set(strings.flatMap(\.text.placeholders).map(\.blank))
        return blanks.filter(quotedAgain.contains)
    }

    /// `nil` if it holds no code.
    private func innerLanguage(answer: (_ blank: Int) -> String) -> CodeLanguage? {
        if Self.printers.contains(callee) { return nil }
        // Elsewhere, `exec` runs a shell's command or a regular expression.
        if callee == "eval" || (callee == "exec" && language == .python) { return language }
        if language == .python, Self.databaseCalls.contains(callee) { return .sql }
        return text.filled(with: answer).looksLikeSQL ? .sql : nil
    }

    /// What follows its opening quotes, with the escaped quotes bare.
    private var content: String {
        String(text.drop { $0 == "#" || $0 == quote })
            .replacing(bytes: "\\\(quote)", with: String(quote))
    }

    private var blanksOutsideInterpolations: [Int] {
        let bytes = Array(text.utf8)
        var depth = 0
        var offset = 0
        return text.placeholders.compactMap { placeholder in
            for index in offset..<placeholder.range.lowerBound {
                depth = interpolationDepth(after: bytes[...index], from: depth)
            }
            offset = placeholder.range.upperBound
            return depth == 0 ? placeholder.blank : nil
        }
    }

    /// What the last byte makes of the depth within Swift's `\(…)`, or the `{…}` of others.
    private func interpolationDepth(after bytes: ArraySlice<UInt8>, from depth: Int) -> Int {
        let byte = bytes[bytes.endIndex - 1]
        let opens: Bool
        let closes: Bool
        if language == .swift {
            let followsEscape = bytes.dropLast().last?.isOne(of: "\\#") == true
            opens = byte == "(" && (depth > 0 || followsEscape)
            closes = byte == ")"
        } else {
            opens = byte == "{"
            closes = byte == "}"
        }
        if opens { return depth + 1 }
        return closes ? max(0, depth - 1) : depth
    }
}

extension String {
    /// Words that tell SQL if they stand in this order, with anything between.
    private static let keywordPairs: [(first: String, second: String)] = [
        ("select", "from"), ("update", "set"),
    ]
    private static let statementStarts: [String] = [
        "insert into", "delete from", "create table", "create index", "create view",
        "create trigger", "alter table", "drop table",
    ]
    /// These may stand between the two words of such a start.
    private static let qualifiers: Set<String> = [
        "or", "ignore", "replace", "abort", "fail", "rollback", "temp", "temporary", "virtual",
        "unique", "materialized",
    ]

    /// No query has these outside its strings.
    private static let signsOfProse: Set<String> = [
        "the", "these", "this", "please", "you", "your",
    ]

    fileprivate var looksLikeSQL: Bool {
        let written = split { !$0.isLetter && $0 != "_" }
        if written.contains("SELECT") || written.contains("WHERE") { return true }
        let words = written.map { $0.lowercased() }
        guard Self.signsOfProse.isDisjoint(with: words), !includes("</") else { return false }
        let hasCondition = words.contains("where") && contains(where: "=<>(".contains)
        let hasPair = Self.keywordPairs.contains { first, second in
            words.drop { $0 != first }.contains(second)
        }
        let plainWords = words.filter { !Self.qualifiers.contains($0) }
        let startsStatement = zip(plainWords, plainWords.dropFirst()).contains {
            Self.statementStarts.contains("\($0) \($1)")
        }
        return written.first == "select" || hasCondition || hasPair || startsStatement
    }
}
