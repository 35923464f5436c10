import LessonModel
import LessonPlatform
import LessonSyntax

/// One of a learner's Python files.
struct PythonFile {
    let name: String
    let text: String
    /// What the interpreter is given.
    let bytes: [UInt8]
    let imports: [PythonImport]

    init(_ file: Submission.File) {
        let source = SourceText(decoding: file.bytes)
        name = file.name
        text = source.string
        imports = PythonImport.all(in: text)
        let namesEncoding = text.lines.prefix(2).contains { line in
            line.trimmed.hasPrefix("#") && ["coding:", "coding="].contains(where: line.includes)
        }
        // Python itself decodes a file that names its encoding.
        bytes = namesEncoding && source.encoding == .utf8 ? file.bytes : source.bytes
    }

    var module: String { name.fileStem }

    /// How many of these names it defines at its top level.
    func countDefinitions(of names: Set<String>) -> Int {
        let lines = "\n" + text
        return names.count { name in
            ["\ndef \(name)(", "\nclass \(name)", "\n\(name) ="].contains(where: lines.includes)
        }
    }
}

extension [PythonFile] {
    func isImported(_ file: PythonFile) -> Bool {
        contains { other in
            other.name != file.name && other.imports.contains { $0.modules.contains(file.module) }
        }
    }

    /// The file that is run as the program. `nil` if there is no telling.
    var program: PythonFile? {
        guard count > 1 else { return first }
        let named = first { ["main.py", PythonScript.name].contains($0.name.fileName) }
        let unimported = filter { $0.module != "__init__" && !isImported($0) }
        return named ?? (unimported.count == 1 ? unimported[0] : nil)
    }

    /// The file among whose names these expressions are evaluated.
    ///
    /// A program that only tries the answer out does not have those names.
    func subject(of tests: [String]) -> PythonFile? {
        let program = program
        guard count > 1 else { return program }
        let words = tests.flatMap { $0.split { !$0.isLetter && !$0.isNumber && $0 != "_" } }
        let names = Set(words.map(String.init))
        if let program, offers(anyOf: names, in: program) { return program }
        let counts = map { $0.countDefinitions(of: names) }
        guard let most = counts.max(), most > 0 else { return program }
        // Of `answer.py` and `answer (old).py`, the first is meant.
        return indices.filter { counts[$0] == most }.map { self[$0] }
            .min { $0.name.count < $1.name.count }
    }

    /// Whether the file defines one of the names, or may import it from another of these.
    private func offers(anyOf names: Set<String>, in file: PythonFile) -> Bool {
        let folders = flatMap { $0.name.split(separator: "/").dropLast().map(String.init) }
        let ownModules = Set(map(\.module) + folders)
        return file.countDefinitions(of: names) > 0
            || file.imports.contains { statement in
                statement.wholeModule.map(ownModules.contains)
                    ?? !names.isDisjoint(with: statement.boundNames)
            }
    }
}
