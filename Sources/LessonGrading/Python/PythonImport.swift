/// One `import` or `from … import` statement.
struct PythonImport {
    /// The steps of the name after `from`.
    private let source: [String]
    /// The words of each entry in `a.b as c, d`.
    private let entries: [[String]]

    init?(_ statement: PythonStatement) {
        let words = statement.tokens.filter { $0 != "." }
        guard let keyword = words.firstIndex(of: "import") else { return nil }
        source = Array(words[..<keyword].drop { $0 != "from" }.dropFirst())
        entries = words[keyword...].dropFirst().split(separator: ",").map(Array.init)
    }

    static func all(in code: String) -> [PythonImport] {
        PythonStatement.all(in: code).compactMap(PythonImport.init)
    }

    /// The first step of each name that is looked for among the installed packages.
    var packages: [String] { source.first.map { [$0] } ?? entries.compactMap(\.first) }

    /// The names that a `from` gives the importing file, unless it has a star.
    var namesFromModule: [String] { source.isEmpty ? [] : entries.compactMap(\.last) }

    /// The module whose names are all imported, if there is a star.
    var wholeModule: String? { entries == [["*"]] ? source.last : nil }

    /// The names of modules and packages in it. Only a package holds further modules.
    func modules(givenPackages packages: Set<String>) -> [String] {
        guard source.last.map(packages.contains) ?? true else { return source }
        return source + entries.flatMap { $0.prefix { $0 != "as" } }
    }
}
