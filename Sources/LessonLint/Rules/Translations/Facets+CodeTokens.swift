import LessonSyntax

// What counts of a piece of code when translations are compared.
extension Facets.Code {
    /// Python's docstrings count as comments.
    var tokensWithoutComments: [CodeToken] {
        let tokens = CodeToken.tokens(of: text, language: language).filter { $0.kind != .comment }
        guard language == .python else { return tokens }
        let docstrings = statementStarts(among: tokens).flatMap { start -> [Int] in
            let string =
                ["r", "u"].contains(tokens[start.place].text) ? start.place + 1 : start.place
            let opening = tokens.dropFirst(string).first?.text.prefix(3)
            return opening == "\"\"\"" || opening == "'''" ? Array(start.place...string) : []
        }
        let dropped = Set(docstrings)
        return tokens.indices.filter { !dropped.contains($0) }.map { tokens[$0] }
    }

    /// Where a statement of Python starts.
    struct StatementStart: Equatable {
        /// That of its first token.
        let place: Int
        /// How many blocks it stands in. Indents may differ in width, as tabs and spaces do.
        let depth: Int
    }

    /// It is empty for other languages, where one meaning may be indented in several ways.
    func statementStarts(among tokens: [CodeToken]) -> [StatementStart] {
        guard language == .python else { return [] }
        let bytes = Array(text.utf8)
        var starts: [StatementStart] = []
        var openIndents: [Int] = []
        var openBrackets = 0
        for (place, token) in tokens.enumerated() {
            let lead = bytes[..<token.range.lowerBound].reversed()
            let indent = lead.prefix { $0.isOne(of: " \t") }.count
            let isContinued = openBrackets > 0 || tokens[..<place].last?.text == "\\"
            if !isContinued, lead.dropFirst(indent).first?.isLineBreak ?? true {
                while let last = openIndents.last, last >= indent { openIndents.removeLast() }
                starts.append(StatementStart(place: place, depth: openIndents.count))
                openIndents.append(indent)
            }
            if ["(", "[", "{"].contains(token.text) { openBrackets += 1 }
            if [")", "]", "}"].contains(token.text) { openBrackets -= 1 }
        }
        return starts
    }
}
