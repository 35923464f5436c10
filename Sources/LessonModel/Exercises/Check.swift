import LessonSyntax

/// One thing that a learner's code must do: pass `test`, or print `stdout` when given `stdin`.
public struct Check: Codable, Sendable, Hashable, Identifiable {
    public var id: String
    /// The body of an `async throws` Swift Testing test.
    public var test: String?
    public var stdin: String?
    public var stdout: String?
    private var extras: Extras

    package var isRunnable: Bool { test.map { !$0.isBlank && stdout == nil && stdin == nil } ?? (stdout != nil) }

    public init(from decoder: any Decoder) throws {
        var fields: FieldReader = try FieldReader(decoder)
        id = try fields.required("id")
        test = try fields.optional("test")
        stdin = try fields.optional("stdin")
        stdout = try fields.optional("stdout")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields: FieldWriter = FieldWriter(encoder, extras: extras)
        try fields.write("id", id)
        try fields.write("test", test)
        try fields.write("stdin", stdin)
        try fields.write("stdout", stdout)
        try fields.finish()
    }
}
