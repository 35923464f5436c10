import LessonSyntax

extension String {
    /// For each blank that stands in the text of a string in this code, how that string opens.
    ///
    /// - Parameter answer: A right entry for a blank.
    func quotesAroundBlanks(language: String, answer: (_ blank: Int) -> String) -> [Int: String] {
        let language = CodeLanguage(named: language)
        guard WordSpelling(language: language) == nil else { return [:] }
        let tokens = CodeToken.tokens(of: self, language: language)
        var quotes: [Int: String] = [:]
        for index in tokens.indices {
            guard let string = TemplateString(endOf: tokens[...index], in: language) else {
                continue
            }
            for blank in string.blanksInText(answer: answer) { quotes[blank] = string.opening }
        }
        return quotes
    }
}

/// A string in code that has blanks.
private struct TemplateString {
    /// In Python, the string that one of these is called with is code again.
    private static let interpreters: Set<String> = ["eval", "query"]

    /// With its quotes.
    private let text: String
    private let quote: Character
    private let isSwift: Bool
    private let isFormatted: Bool
    private let isInterpreted: Bool

    /// `nil` unless the last token is a whole string.
    init?(endOf tokens: ArraySlice<CodeToken>, in language: CodeLanguage) {
        guard let token = tokens.last, token.kind == .string else { return nil }
        let quotes = CodeMarks(of: language).hasSingleQuotedStrings ? "\"'" : "\""
        guard let quote = token.text.first(where: { $0 != "#" }), quotes.contains(quote),
            token.text.last(where: { $0 != "#" }) == quote
        else { return nil }
        let before = tokens.dropLast().suffix(2).map(\.text)
        text = token.text
        self.quote = quote
        isSwift = language == .swift
        isFormatted = before.last?.marksFormattedString ?? false
        isInterpreted =
            language == .python && before.last == "(" && Self.interpreters.contains(before[0])
    }

    /// Its quote, after an `f` in Python's formatted strings.
    var opening: String { isFormatted ? "f\(quote)" : String(quote) }

    /// The blanks outside interpolations. Where the string holds code, those in that code's strings.
    func blanksInText(answer: (_ blank: Int) -> String) -> [Int] {
        let holdsCode = isInterpreted || text.filled(with: answer).looksLikeSQL
        let innerQuote = UInt8(ascii: quote == "'" ? "\"" : "'")
        let bytes = Array(text.utf8)
        var isQuotedAgain = false
        var depth = 0
        var offset = 0
        return text.placeholders.compactMap { placeholder in
            for index in offset..<placeholder.range.lowerBound {
                if bytes[index] == innerQuote { isQuotedAgain.toggle() }
                depth = interpolationDepth(after: bytes[...index], from: depth)
            }
            offset = placeholder.range.upperBound
            let isText = depth == 0 && (isQuotedAgain || !holdsCode)
            return isText ? placeholder.blank : nil
        }
    }

    /// What the last byte makes of the depth within Swift's `\(…)`, or the `{…}` of others.
    private func interpolationDepth(after bytes: ArraySlice<UInt8>, from depth: Int) -> Int {
        let mayOpen = depth > 0 || bytes.dropLast().last?.isOne(of: "\\#") == true
        switch (bytes[bytes.endIndex - 1], isSwift) {
        case (UInt8(ascii: "("), true) where mayOpen: return depth + 1
        case (UInt8(ascii: "{"), false): return depth + 1
        case (UInt8(ascii: ")"), true), (UInt8(ascii: "}"), false): return max(0, depth - 1)
        default: return depth
        }
    }
}

extension String {
    /// A text that holds all the parts of one of these is taken for SQL.
    private static let signsOfSQL: [[String]] = [
        ["select ", "from "], ["update ", " set "], ["insert into "], ["delete from "],
        ["create table "], ["where ", "="], ["where ", "<"], ["where ", ">"],
    ]

    fileprivate var looksLikeSQL: Bool {
        // A sentence would start with one capital.
        let start = drop { !$0.isLetter }
        if ["select ", "where "].contains(where: start.hasPrefix) { return true }
        if ["SELECT ", "WHERE "].contains(where: includes) { return true }
        let text = lowercased().collapsingSpaces
        return Self.signsOfSQL.contains { $0.allSatisfy(text.includes) }
    }
}
