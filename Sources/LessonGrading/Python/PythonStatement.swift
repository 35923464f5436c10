import LessonSyntax

/// A logical line of Python, as far as its names go.
struct PythonStatement {
    /// Its words, dots, commas and stars.
    private(set) var tokens: [String] = []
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
        let bytes = Array(code.utf8)
        var statements: [PythonStatement] = []
        var depth = 0
        var indent = 0
        var indentOfDefinition: Int?
        var previous: CodeToken?
        for token in CodeToken.tokens(of: code, language: .python) where token.kind != .comment {
            let gap = bytes[(previous?.range.upperBound ?? 0)..<token.range.lowerBound]
            let lineBreak = gap.lastIndex(where: \.isLineBreak)
            let startsLine = lineBreak != nil && depth <= 0 && previous?.text != "\\"
            if startsLine || previous == nil || previous?.text == ";" {
                if statements.last?.definedName != nil, indentOfDefinition == nil {
                    indentOfDefinition = indent
                }
                if let lineBreak { indent = gap.endIndex - lineBreak - 1 }
                if indent <= indentOfDefinition ?? -1 { indentOfDefinition = nil }
                statements.append(PythonStatement(isLocal: indentOfDefinition != nil))
            }
            if ["(", "[", "{"].contains(token.text) { depth += 1 }
            if [")", "]", "}"].contains(token.text) { depth -= 1 }
            if token.kind == .word || [".", ",", "*"].contains(token.text) {
                statements[statements.count - 1].tokens.append(token.text)
            }
            previous = token
        }
        return statements
    }
}
