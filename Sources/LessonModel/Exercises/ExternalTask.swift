import LessonSyntax

/// A task that needs a browser, a database or Python. LessonKit shows it and does not score it.
package struct ExternalTask: Sendable, Hashable {
    private var starter: JSONValue?
    private var solution: JSONValue?
    private var checks: [JSONValue]

    var checkIDs: [String] { checks.compactMap { $0["id"]?.string } }

    /// The code to start from. `language` is that of a file that does not name its own.
    package func starterFiles(language: String) -> [CodeBlock] {
        Self.files(starter, language: language)
    }

    /// The code that solves the task. `language` is that of a file that does not name its own.
    package func solutionFiles(language: String) -> [CodeBlock] {
        Self.files(solution, language: language)
    }

    /// Code is one text, or texts by the kind of file.
    private static func files(_ code: JSONValue?, language: String) -> [CodeBlock] {
        guard case .object(let members) = code else {
            return file(code, language: language).map { [$0] } ?? []
        }
        return members.sorted { $0.key < $1.key }.compactMap { file($0.value, language: $0.key) }
    }

    private static func file(_ code: JSONValue?, language: String) -> CodeBlock? {
        guard let text = code?.string, !text.isBlank else { return nil }
        return CodeBlock(title: nil, language: language, text: text)
    }
}

extension ExternalTask {
    init(_ fields: inout FieldReader) throws {
        // Two tasks that differ only in the order of their keys are equal.
        starter = (try fields.optional("starter") as JSONValue?)?.sortingKeys
        solution = (try fields.optional("solution") as JSONValue?)?.sortingKeys
        checks = (try fields.orEmpty("checks") as [JSONValue]).map(\.sortingKeys)
    }

    func write(to fields: inout FieldWriter) throws {
        try fields.write("starter", starter)
        try fields.write("solution", solution)
        try fields.write("checks", unlessEmpty: checks)
    }
}
