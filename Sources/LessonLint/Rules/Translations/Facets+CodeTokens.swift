import LessonSyntax

// What counts of a piece of code when translations are compared.
extension Facets.Code {
    /// Python's docstrings count as comments.
    var tokensWithoutComments: [CodeToken] {
        let tokens = CodeToken.tokens(of: text, language: language).filter { $0.kind != .comment }
        guard language == .python else { return tokens }
        let docstrings = pythonLines(among: tokens).flatMap { line -> [Int] in
            let string =
                ["r", "u"].contains(tokens[line.start].text) ? line.start + 1 : line.start
            let opening = tokens.dropFirst(string).first?.text.prefix(3)
            return opening == "\"\"\"" || opening == "'''" ? Array(line.start...string) : []
        }
        let dropped = Set(docstrings)
        return tokens.indices.filter { !dropped.contains($0) }.map { tokens[$0] }
    }

    /// It is empty for other languages, where one meaning may be indented in several ways.
    func pythonLines(among tokens: [CodeToken]) -> [PythonLine] {
        language == .python ? PythonLine.all(in: text, among: tokens) : []
    }
}
