import LessonSyntax

/// A statement of Python, as far as its names go.
struct PythonStatement {
    /// Its words, dots, commas and stars.
    let tokens: [String]
    /// Whether it stands in a function or a class, whose names are not the module's.
    let isLocal: Bool

    /// The words that are no attribute of something else.
    var bareWords: [String] {
        zip([""] + tokens, tokens).filter { before, _ in before != "." }.map(\.1)
    }

    /// What a `def` or a `class` declares.
    var definedName: String? {
        let words = tokens.drop { $0 == "async" }
        return ["def", "class"].contains(words.first) ? words.dropFirst().first : nil
    }

    static func all(in code: String) -> [PythonStatement] {
        let tokens = CodeToken.tokens(of: code, language: .python).filter { $0.kind != .comment }
        let lines = PythonLine.all(in: code, among: tokens)
        let ends = lines.dropFirst().map(\.start) + [tokens.count]
        var statements: [PythonStatement] = []
        var depthOfDefinition: Int?
        for (line, end) in zip(lines, ends) {
            if line.depth <= depthOfDefinition ?? -1 { depthOfDefinition = nil }
            for part in tokens[line.start..<end].split(whereSeparator: { $0.text == ";" }) {
                let kept = part.filter { $0.kind == .word || [".", ",", "*"].contains($0.text) }
                let statement = PythonStatement(
                    tokens: kept.map(\.text), isLocal: depthOfDefinition != nil)
                statements.append(statement)
                if statement.definedName != nil, !statement.isLocal {
                    depthOfDefinition = line.depth
                }
            }
        }
        return statements
    }
}
