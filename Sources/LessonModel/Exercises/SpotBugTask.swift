import LessonSyntax

/// Code in which to find the lines at fault.
public struct SpotBugTask: Sendable, Hashable {
    public var language: String
    public var code: String
    /// Line numbers, from 1.
    public var bugLines: [Int]
    public var solution: String
    public var checks: [Check]

    /// Whether exactly the lines at fault were picked.
    public func isRight(_ lines: some Sequence<Int>) -> Bool { Set(lines) == Set(bugLines) }

    package var isScorable: Bool {
        let lines: [String] = code.lines
        return !bugLines.isEmpty && bugLines.allSatisfy { $0 >= 1 && $0 <= lines.count && !lines[$0 - 1].isBlank }
    }

    init(_ fields: inout FieldReader) throws {
        language = try fields.orEmpty("language")
        code = try fields.required("code")
        bugLines = try fields.required("bugLines")
        solution = try fields.orEmpty("solution")
        checks = try fields.orEmpty("checks")
    }

    func write(to fields: inout FieldWriter) throws {
        try fields.write("language", unlessEmpty: language)
        try fields.write("code", code)
        try fields.write("bugLines", bugLines)
        try fields.write("solution", unlessEmpty: solution)
        try fields.write("checks", unlessEmpty: checks)
    }
}
