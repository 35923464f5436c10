import LessonSyntax

extension String {
    /// In other languages, this sign may be a lifetime's or a prime.
    private static let languagesWithSingleQuotes: Set<String> = [
        "python", "py", "sql", "sqlite", "mysql", "postgresql", "javascript", "js", "typescript",
        "ts", "ruby", "php", "dart", "lua", "r",
    ]
    /// A string that holds one of these is code again.
    private static let sqlStatements: [String] = [
        "select ", "insert into ", "create table ", " where ",
    ]

    /// For each blank that stands in the text of a string in this code, that string's quote.
    ///
    /// - Parameter answer: A right entry for a blank.
    func quotesAroundBlanks(language: String, answer: (_ blank: Int) -> String) -> [Int: Character]
    {
        let language = language.lowercased()
        guard WordSpelling(language: language) == nil else { return [:] }
        let usable = Self.languagesWithSingleQuotes.contains(language) ? "\"'" : "\""
        var quotes: [Int: Character] = [:]
        for token in CodeToken.tokens(of: self, language: language) where token.kind == .string {
            let text = token.text
            guard let quote = text.first(where: { $0 != "#" }), usable.contains(quote),
                text.last(where: { $0 != "#" }) == quote,
                !Self.sqlStatements.contains(where: text.filled(with: answer).lowercased().includes)
            else { continue }
            for blank in text.blanksOutsideInterpolations(isSwift: language == "swift") {
                quotes[blank] = quote
            }
        }
        return quotes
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
