import LessonSyntax

extension String {
    /// In other languages, this sign may be a lifetime's or a prime.
    private static let languagesWithSingleQuotes: Set<String> = [
        "python", "py", "sql", "sqlite", "mysql", "postgresql", "javascript", "js", "typescript",
        "ts", "ruby", "php", "dart", "lua", "r",
    ]
    /// In Python, the string that one of these is called with is code again.
    private static let interpreters: Set<String> = ["eval", "query"]
    /// A text that holds all the parts of one of these is taken for SQL.
    private static let signsOfSQL: [[String]] = [
        ["select ", "from "], ["update ", " set "], ["insert into "], ["delete from "],
        ["create table "], ["where ", "="], ["where ", "<"], ["where ", ">"],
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
            guard let quote = text.first(where: { $0 != "#" }), usable.contains(quote),
                text.last(where: { $0 != "#" }) == quote
            else { continue }
            let isInterpreted =
                ["python", "py"].contains(language) && before.last == "("
                && Self.interpreters.contains(before[0])
            let isCode = isInterpreted || text.filled(with: answer).holdsSQL
            let inner: Character = quote == "'" ? "\"" : "'"
            let opening = (before.last?.marksFormattedString == true ? "f" : "") + String(quote)
            let quotedAgain = isCode ? text.blanks(between: inner) : []
            for blank in text.blanksOutsideInterpolations(isSwift: language == "swift")
            where !isCode || quotedAgain.contains(blank) {
                quotes[blank] = opening
            }
        }
        return quotes
    }

    private var holdsSQL: Bool {
        // A sentence would start with one capital.
        let start = drop { !$0.isLetter }
        if ["select ", "where "].contains(where: start.hasPrefix) { return true }
        if ["SELECT ", "WHERE "].contains(where: includes) { return true }
        let text = lowercased().collapsingSpaces
        return Self.signsOfSQL.contains { $0.allSatisfy(text.includes) }
    }

    /// Those that stand between two of this ASCII quote.
    private func blanks(between quote: Character) -> Set<Int> {
        let bytes = Array(utf8)
        var isQuoted = false
        var offset = 0
        let quoted = placeholders.filter { placeholder in
            for byte in bytes[offset..<placeholder.range.lowerBound] where byte == quote.asciiValue
            {
                isQuoted.toggle()
            }
            offset = placeholder.range.upperBound
            return isQuoted
        }
        return Set(quoted.map(\.blank))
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
