import LessonSyntax

/// Swift to write, which checks then grade.
public struct SwiftTask: Sendable, Hashable {
    /// What a lesson asks of the grader. It can never widen the sandbox.
    public struct Limits: Codable, Sendable, Hashable {
        public var seconds: Double?
        public var megabytes: Int?
        private var extras: Extras

        public init(from decoder: any Decoder) throws {
            var fields: FieldReader = try FieldReader(decoder)
            seconds = try fields.optional("seconds")
            megabytes = try fields.optional("megabytes")
            extras = try fields.finish()
        }

        public func encode(to encoder: any Encoder) throws {
            var fields: FieldWriter = FieldWriter(encoder, extras: extras)
            try fields.write("seconds", seconds)
            try fields.write("megabytes", megabytes)
            try fields.finish()
        }
    }

    public var starter: String
    public var solution: String
    public var checks: [Check]
    /// A whole Swift Testing file. Each of its tests is one more check.
    public var tests: String
    public var limits: Limits?

    package var isScorable: Bool { (!checks.isEmpty || !tests.isBlank) && checks.allSatisfy(\.isRunnable) }

    init(_ fields: inout FieldReader) throws {
        starter = try fields.orEmpty("starter")
        solution = try fields.orEmpty("solution")
        checks = try fields.orEmpty("checks")
        tests = try fields.orEmpty("tests")
        limits = try fields.optional("limits")
    }

    func write(to fields: inout FieldWriter) throws {
        try fields.write("starter", unlessEmpty: starter)
        try fields.write("solution", unlessEmpty: solution)
        try fields.write("checks", unlessEmpty: checks)
        try fields.write("tests", unlessEmpty: tests)
        try fields.write("limits", limits)
    }
}
