import LessonSyntax

/// Tells a package that this machine lacks from a learner's own faulty import.
enum PythonPackages {
    /// Those that lessons commonly use, and that are slow to load.
    static let large: [String] = [
        "pandas", "numpy", "sklearn", "scipy", "matplotlib", "seaborn", "statsmodels", "polars",
        "sympy",
    ]

    /// What pandas loads when it first needs it, by the words of the code that does.
    private static let companions: [String: [String]] = [
        "openpyxl": ["_excel", "Excel"],
        "xlrd": [".xls'", ".xls\"", "xlrd"],
        "scipy": ["spearman", "kendall", ".interpolate(", ".kde(", ".density("],
        "lxml": ["read_html", "read_xml"],
        "jinja2": [".style"],
        "matplotlib": [".plot", ".hist", ".boxplot"],
        "pyarrow": ["_parquet", "_feather"],
        "tabulate": ["to_markdown"],
    ]

    /// The package for want of which `error` was raised, if `code` needs it.
    ///
    /// - Parameter isSolution: Whether the code is the lesson's. In any other, a name that is not
    ///   well known may be mistyped.
    static func missing(in error: String, usedBy code: String, isSolution: Bool) -> String? {
        let lacking = namesOfMissing(in: error)
        guard !lacking.isEmpty else { return nil }
        let imported = Set(PythonImport.all(in: code).flatMap(\.packages))
        return lacking.first { package in
            if imported.contains(package) { return isSolution || large.contains(package) }
            return imported.contains("pandas")
                && companions[package]?.contains(where: code.includes) == true
        }
    }

    private static func namesOfMissing(in error: String) -> [String] {
        let lead = "ModuleNotFoundError: No module named '"
        if error.hasPrefix(lead) {
            return [String(error.dropFirst(lead.count).prefix { $0 != "'" })]
        }
        // pandas has words of its own for it.
        guard error.hasPrefix("ImportError"), !error.includes("cannot import name") else {
            return []
        }
        let words = error.split { !$0.isLetter && !$0.isNumber }.map(String.init)
        return words.filter(companions.keys.contains)
    }
}
