import LessonSyntax

extension String {
    /// In other languages, this sign may be a lifetime's or a prime.
    private static let languagesWithSingleQuotes: Set<String> = [
        "python", "py", "sql", "sqlite", "mysql", "postgresql", "javascript", "js", "typescript",
        "ts", "ruby", "php", "dart", "lua", "r",
    ]
    /// The string that one of these is called with is code again.
    private static let interpreters: Set<String> = ["eval", "exec", "execute", "query"]
    /// How a statement of SQL starts, and a word that tells it from a sentence that starts so.
    private static let sqlStatements: [(start: String, sign: String)] = [
        ("select ", " from "), ("update ", " set "), ("insert ", " into "), ("delete ", " from "),
        ("create ", " table "),
    ]

    /// For each blank that stands in the text of a string in this code, how that string opens.
    ///
    /// That is its quote, after an `f` in Python's formatted strings.
    ///
    /// - Parameter answer: A right entry for a blank.
    func quotesAroundBlanks(language: String, answer: (_ blank: Int) -> String) -> [Int: String] {
        let language = language.lowercased()
        guard WordSpelling(language: language) == nil else { return [:] }
        let usable = Self.languagesWithSingleQuotes.contains(language) ? "\"'" : "\""
        let tokens = CodeToken.tokens(of: self, language: language)
        var quotes: [Int: String] = [:]
        for (index, token) in tokens.enumerated() where token.kind == .string {
            let text = token.text
            let before = tokens[..<index].suffix(2).map(\.text)
            let isInterpreted = before.last == "(" && Self.interpreters.contains(before[0])
            guard let quote = text.first(where: { $0 != "#" }), usable.contains(quote),
                text.last(where: { $0 != "#" }) == quote,
                !isInterpreted, !text.filled(with: answer).holdsSQL
            else { continue }
            let opening = (before.last?.marksFormattedString == true ? "f" : "") + String(quote)
            for blank in text.blanksOutsideInterpolations(isSwift: language == "swift") {
                quotes[blank] = opening
            }
        }
        return quotes
    }

    private var holdsSQL: Bool {
        if ["SELECT ", "WHERE "].contains(where: includes) { return true }
        let text = drop { !$0.isLetter }.lowercased().collapsingSpaces
        return Self.sqlStatements.contains { text.hasPrefix($0.start) && text.includes($0.sign) }
    }

    /// Those of a string literal that are not within a `\(…)` of Swift's, or the `{…}` of others.
    private func blanksOutsideInterpolations(isSwift: Bool) -> [Int] {
        let bytes = Array(utf8)
        var depth = 0
        var offset = 0
        return placeholders.compactMap { placeholder in
            for index in offset..<placeholder.range.lowerBound {
                let mayOpen = depth > 0 || bytes[..<index].last?.isOne(of: "\\#") == true
                if isSwift ? bytes[index] == "(" && mayOpen : bytes[index] == "{" { depth += 1 }
                if depth > 0, bytes[index].isOne(of: isSwift ? ")" : "}") { depth -= 1 }
            }
            offset = placeholder.range.upperBound
            return depth == 0 ? placeholder.blank : nil
        }
    }
}
