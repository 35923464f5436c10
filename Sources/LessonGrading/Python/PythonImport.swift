import LessonSyntax

/// One `import` or `from … import` statement.
struct PythonImport {
    /// The steps of the name after `from`.
    private let source: [String]
    /// Each of `a.b as c, d`, without its dots and commas.
    private let entries: [[String]]

    /// All that could be the name of a module or a package.
    var modules: [String] { source + entries.flatMap { $0.prefix { $0 != "as" } } }

    /// The names that it gives the importing file, unless it has a star.
    var boundNames: [String] { source.isEmpty ? [] : entries.compactMap(\.last) }

    /// The module whose names are all imported, if there is a star.
    var wholeModule: String? { entries == [["*"]] ? source.last : nil }

    static func all(in code: String) -> [PythonImport] {
        statements(in: code).compactMap { words in
            guard let keyword = words.firstIndex(of: "import") else { return nil }
            let from = words[..<keyword].lastIndex(of: "from") ?? keyword
            let entries = words[keyword...].dropFirst().split(separator: ",")
            return PythonImport(
                source: Array(words[from..<keyword].dropFirst()), entries: entries.map(Array.init))
        }
    }

    /// The words, commas and stars of each statement.
    private static func statements(in code: String) -> [[String]] {
        let bytes = Array(code.utf8)
        var statements: [[String]] = [[]]
        var depth = 0
        var previous: CodeToken?
        for token in CodeToken.tokens(of: code, language: "python") {
            let gap = bytes[(previous?.range.upperBound ?? 0)..<token.range.lowerBound]
            let goesOn = depth > 0 || previous?.text == "\\"
            if token.text == ";" || (!goesOn && gap.contains(where: \.isLineBreak)) {
                statements.append([])
            }
            if token.text == "(" { depth += 1 }
            if token.text == ")" { depth -= 1 }
            if token.kind == .word || [",", "*"].contains(token.text) {
                statements[statements.count - 1].append(token.text)
            }
            previous = token
        }
        return statements
    }
}
