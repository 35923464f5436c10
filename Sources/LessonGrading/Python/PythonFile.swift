import LessonModel
import LessonPlatform
import LessonSyntax

/// One of a learner's Python files.
struct PythonFile {
    let name: String
    let text: String
    /// What the interpreter is given.
    let bytes: [UInt8]
    let statements: [PythonStatement]
    /// The functions and classes of its top level.
    private let callables: Set<String>

    init(_ file: Submission.File) {
        let source = SourceText(decoding: file.bytes)
        name = file.name
        text = source.string
        let namesLegacyEncoding = text.lines.prefix(2).contains { line in
            line.trimmed.hasPrefix("#") && ["coding:", "coding="].contains(where: line.includes)
                && !line.lowercased().includes("utf")
        }
        // Python itself decodes such a file, unless it has been saved as Unicode since.
        let isUnicode = source.hasByteOrderMark || source.encoding != .utf8
        bytes = namesLegacyEncoding && !isUnicode ? file.bytes : source.bytes
        statements = PythonStatement.all(in: text)
        callables = Set(statements.filter { !$0.isLocal }.compactMap(\.definedName))
    }

    var module: String { name.fileStem }

    /// Those of these names that it plainly defines at its top level.
    func definitions(among names: Set<String>) -> Set<String> {
        names.filter {
            definesCallable($0) || hasLine(starting: "\($0) =") || hasLine(starting: "\($0)=")
        }
    }

    func definesCallable(_ name: String) -> Bool { callables.contains(name) }

    private func hasLine(starting start: String) -> Bool {
        text.hasPrefix(start) || text.includes("\n" + start)
    }
}
