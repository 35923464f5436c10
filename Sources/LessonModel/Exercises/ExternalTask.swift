import LessonSyntax

/// A task that needs a browser, a database or Python. LessonKit shows it and does not score it.
package struct ExternalTask: Sendable, Hashable {
    private var starter: JSONValue?
    private var solution: JSONValue?
    private var checks: [JSONValue]

    var checkIDs: [String] { checks.compactMap { $0["id"]?.string } }

    package func starterFiles(language: String) -> [CodeBlock] { Self.files(starter, language: language) }
    package func solutionFiles(language: String) -> [CodeBlock] { Self.files(solution, language: language) }

    /// Code is one text, or texts by the kind of file.
    private static func files(_ code: JSONValue?, language: String) -> [CodeBlock] {
        let members: [JSONValue.Member] =
            if case .object(let members) = code { members } else { [JSONValue.Member(language, code ?? .null)] }
        return members.sorted { $0.key < $1.key }.compactMap { member in
            member.value.string.flatMap { $0.isBlank ? nil : CodeBlock(title: nil, language: member.key, text: $0) }
        }
    }

    init(_ fields: inout FieldReader) throws {
        starter = try fields.optional("starter")
        solution = try fields.optional("solution")
        checks = try fields.orEmpty("checks")
    }

    func write(to fields: inout FieldWriter) throws {
        try fields.write("starter", starter)
        try fields.write("solution", solution)
        try fields.write("checks", unlessEmpty: checks)
    }
}
