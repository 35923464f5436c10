import LessonModel
import LessonPlatform

/// A learner's Python files, and which of them is run.
struct PythonProject {
    let files: [PythonFile]
    /// The names of the learner's folders.
    private let packages: Set<String>
    /// The modules that another file imports.
    private var imported: Set<String> = []
    /// The names of the files that import another.
    private var importers: Set<String> = []

    init(_ submitted: [Submission.File]) {
        files = submitted.map(PythonFile.init)
        packages = Set(files.flatMap { $0.name.split(separator: "/").dropLast() }.map(String.init))
        guard files.count > 1 else { return }
        let ownModules = Set(files.map(\.module))
        for file in files {
            let imports = file.statements.compactMap(PythonImport.init)
            let modules = Set(imports.flatMap { $0.modules(givenPackages: packages) })
            let others = modules.subtracting([file.module])
            imported.formUnion(others)
            if !others.isDisjoint(with: ownModules) { importers.insert(file.name) }
        }
    }

    func isImported(_ file: PythonFile) -> Bool { imported.contains(file.module) }

    /// Whether another file can take this one's place, and none seems to load it or be run by it.
    func doesWithout(_ file: PythonFile, for tests: [String]) -> Bool {
        guard !isImported(file), !importers.contains(file.name), file.module != "__init__" else {
            return false
        }
        let others = files.filter { $0.name != file.name }
        // As `exec` or `importlib` would name it.
        let mentions = [
            "\"\(file.module)\"", "'\(file.module)'", file.name.fileName + "\"",
            file.name.fileName + "'",
        ]
        guard !others.contains(where: { mentions.contains(where: $0.text.includes) }) else {
            return false
        }
        let names = Self.names(in: tests)
        return others.contains { other in
            tests.isEmpty ? other.prints : !other.definitions(among: names).isEmpty
        }
    }

    /// The file that is run as the program. `nil` if there is no telling.
    var program: PythonFile? {
        guard files.count > 1 else { return files.first }
        let named = files.filter { ["main.py", PythonScript.usualName].contains($0.name.fileName) }
        return named.filter { !isImported($0) }.outermost ?? named.outermost
            ?? (unimported.count == 1 ? unimported[0] : nil)
    }

    var unimported: [PythonFile] { files.filter { $0.module != "__init__" && !isImported($0) } }

    /// The other files that nothing runs, though they print.
    func rivals(ofProgram program: PythonFile) -> [PythonFile] {
        unimported.filter { $0.text != program.text && $0.prints }
    }

    /// The file among whose names these expressions are evaluated.
    ///
    /// A program that only tries the answer out does not have those names.
    func subject(of tests: [String]) -> PythonFile? {
        guard files.count > 1 else { return files.first }
        let names = Self.names(in: tests)
        let definitions = files.map { $0.definitions(among: names, calledIn: tests) }
        let most = definitions.map(\.count).max() ?? 0
        guard most > 0 else { return program }
        if let program {
            let own = program.definitions(among: names, calledIn: tests)
            // The file that was handed out is the answer, unless the program adds to it.
            if let handedOut = files.first(where: { $0.name.fileName == PythonScript.usualName }),
                case let theirs = handedOut.definitions(among: names), theirs.count == most,
                own.isSubset(of: theirs), !names.contains(where: program.definesCallable)
            {
                return handedOut
            }
            let held = self.names(among: Set(definitions.joined()), heldBy: program)
            if !own.isEmpty || held.count >= most { return program }
        }
        let fullest = zip(files, definitions).filter { $1.count == most }.map(\.0)
        // Of `answer.py` and `answer (old).py`, the first is meant.
        return fullest.min { $0.name.count < $1.name.count }
    }

    /// The files that nothing runs, though they define what these expressions use of the subject's.
    func rivals(of subject: PythonFile, for tests: [String]) -> [PythonFile] {
        let used = subject.definitions(among: Self.names(in: tests))
        return files.filter { file in
            file.name != subject.name && !isImported(file) && file.text != subject.text
                && !file.definitions(among: used, calledIn: tests).isEmpty
        }
    }

    static func names(in tests: [String]) -> Set<String> {
        Set(tests.flatMap(PythonStatement.all).flatMap(\.bareWords))
    }

    /// A file that so much as uses a variable at its top level has got it from somewhere.
    ///
    /// A function's name is often used for its result too, or for its module, which is not it.
    private func names(among wanted: Set<String>, heldBy file: PythonFile) -> Set<String> {
        let variables = wanted.filter { name in !files.contains { $0.definesCallable(name) } }
        let ownModules = packages.union(files.map(\.module))
        var held: Set<String> = []
        for statement in file.statements {
            guard !statement.isLocal || statement.tokens.first == "global" else { continue }
            if let name = statement.definedName {
                held.insert(name)
            } else if let line = PythonImport(statement) {
                if let module = line.wholeModule, ownModules.contains(module) { return wanted }
                held.formUnion(line.namesFromModule)
            } else {
                let isFunction = statement.tokens.dropFirst().first == "lambda"
                held.formUnion((isFunction ? wanted : variables).intersection(statement.bareWords))
            }
        }
        return held.intersection(wanted)
    }
}

extension [PythonFile] {
    /// The first of those that lie least deep, since a backup lies in a folder of its own.
    fileprivate var outermost: PythonFile? {
        func depth(of file: PythonFile) -> Int { file.name.count { $0 == "/" } }
        return self.min { depth(of: $0) < depth(of: $1) }
    }
}
