import LessonSyntax

// What counts of a piece of code when translations are compared.
extension Facets.Code {
    var tokensWithoutComments: [CodeToken] {
        let text = text
        let tokens = CodeToken.tokens(of: text, language: language).filter { $0.kind != .comment }
        guard language == .python else { return tokens }
        return tokens.indices.filter { !Self.isDocstring(endOf: tokens[...$0], in: text) }.map {
            tokens[$0]
        }
    }

    /// Whether the last token is a long string on a line of its own that starts a file or a block.
    private static func isDocstring(endOf tokens: ArraySlice<CodeToken>, in text: String) -> Bool {
        guard let last = tokens.last, last.text.hasPrefix("\"\"\"") || last.text.hasPrefix("'''")
        else { return false }
        guard let before = tokens.dropLast().last else { return true }
        let gap = before.range.upperBound..<last.range.lowerBound
        return before.text == ":" && text.slice(gap).includes("\n")
    }

    /// For each statement's first token, by its place among these, how many blocks it stands in.
    ///
    /// It is empty where indents mean nothing. Their widths may differ, as tabs and spaces do.
    func depths(of tokens: [CodeToken]) -> [Int: Int] {
        guard language.hasMeaningfulIndents else { return [:] }
        let bytes = Array(text.utf8)
        var depths: [Int: Int] = [:]
        var openIndents: [Int] = []
        var openBrackets = 0
        for (place, token) in tokens.enumerated() {
            let lead = bytes[..<token.range.lowerBound].reversed()
            let indent = lead.prefix { $0.isOne(of: " \t") }.count
            if openBrackets <= 0, lead.dropFirst(indent).first?.isLineBreak ?? true {
                while let last = openIndents.last, last >= indent { openIndents.removeLast() }
                depths[place] = openIndents.count
                openIndents.append(indent)
            }
            if ["(", "[", "{"].contains(token.text) { openBrackets += 1 }
            if [")", "]", "}"].contains(token.text) { openBrackets -= 1 }
        }
        return depths
    }
}
