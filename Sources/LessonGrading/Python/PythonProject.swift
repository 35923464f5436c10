import LessonModel
import LessonPlatform

/// A learner's Python files, and which of them is run.
struct PythonProject {
    let files: [PythonFile]
    /// The names of the learner's folders.
    private let packages: Set<String>
    /// The modules that another file imports.
    private var imported: Set<String> = []

    init(_ submitted: [Submission.File]) {
        files = submitted.map(PythonFile.init)
        packages = Set(files.flatMap { $0.name.split(separator: "/").dropLast() }.map(String.init))
        guard files.count > 1 else { return }
        for file in files {
            let imports = PythonStatement.all(in: file.text).compactMap(PythonImport.init)
            let modules = Set(imports.flatMap { $0.modules(givenPackages: packages) })
            imported.formUnion(modules.subtracting([file.module]))
        }
    }

    func isImported(_ file: PythonFile) -> Bool { imported.contains(file.module) }

    /// The file that is run as the program. `nil` if there is no telling.
    var program: PythonFile? {
        guard files.count > 1 else { return files.first }
        let named = files.first { ["main.py", PythonScript.name].contains($0.name.fileName) }
        let unimported = files.filter { $0.module != "__init__" && !isImported($0) }
        return named ?? (unimported.count == 1 ? unimported[0] : nil)
    }

    /// The file among whose names these expressions are evaluated.
    ///
    /// A program that only tries the answer out does not have those names.
    func subject(of tests: [String]) -> PythonFile? {
        guard files.count > 1 else { return files.first }
        let names = Set(tests.flatMap(PythonStatement.all).flatMap(\.bareWords))
        let definitions = files.map { $0.definitions(among: names) }
        let defined = Set(definitions.joined())
        guard !defined.isEmpty else { return program }
        if let program, mayHave(anyOf: defined, program) { return program }
        let most = definitions.map(\.count).max()
        let fullest = zip(files, definitions).filter { $1.count == most }.map(\.0)
        // Of `answer.py` and `answer (old).py`, the first is meant.
        return fullest.min { $0.name.count < $1.name.count }
    }

    /// A file that so much as uses a name at its top level has got it from somewhere.
    private func mayHave(anyOf names: Set<String>, _ file: PythonFile) -> Bool {
        let ownModules = packages.union(files.map(\.module))
        return PythonStatement.all(in: file.text).contains { statement in
            guard !statement.isLocal || statement.tokens.first == "global" else { return false }
            if let name = statement.definedName { return names.contains(name) }
            guard let line = PythonImport(statement) else {
                return !names.isDisjoint(with: statement.bareWords)
            }
            if let module = line.wholeModule { return ownModules.contains(module) }
            return !names.isDisjoint(with: line.boundNames)
        }
    }
}
