import LessonSyntax

/// Swift to write, which checks then grade.
public struct SwiftTask: Sendable, Hashable {
    /// What a lesson asks of the grader. It can never widen the sandbox.
    public struct Limits: Sendable, Hashable {
        /// CPU time for each check.
        public var seconds: Double?
        /// Memory for each run.
        public var megabytes: Int?
        private var extras: Extras = .init()

        /// Creates limits. The grader's own stand in for those left out.
        public init(seconds: Double? = nil, megabytes: Int? = nil) {
            self.seconds = seconds
            self.megabytes = megabytes
        }
    }

    /// The code that the learner starts from.
    public var starter: String
    /// Code that passes every check.
    public var solution: String
    public var checks: [Check]
    /// A whole Swift Testing file. Each of its tests is one more check.
    public var tests: String
    public var limits: Limits?
    /// The changes to the solution that mean the same, as `check --mutants` words them.
    package var equivalentChanges: [String] = []

    /// Creates a task. It needs `checks`, `tests` or both.
    ///
    /// - Parameters:
    ///   - starter: The code that the learner starts from.
    ///   - solution: Code that passes every check.
    ///   - checks: What the code must do.
    ///   - tests: A whole Swift Testing file.
    ///   - limits: Time and memory, within the grader's ceilings.
    public init(
        starter: String = "", solution: String = "", checks: [Check] = [], tests: String = "",
        limits: Limits? = nil
    ) {
        self.starter = starter
        self.solution = solution
        self.checks = checks
        self.tests = tests
        self.limits = limits
    }

    var problems: [Item.Problem] {
        if checks.isEmpty, tests.isBlank { return [.noChecks] }
        return Item.Problem.inChecks(checks)
    }
}

extension SwiftTask {
    init(_ fields: inout FieldReader<some FieldSource>) throws {
        starter = try fields.orEmpty("starter")
        solution = try fields.orEmpty("solution")
        checks = try fields.orEmpty("checks")
        tests = try fields.orEmpty("tests")
        limits = try fields.optional("limits")
        equivalentChanges = try fields.orEmpty("equivalentChanges")
    }

    func write(to fields: inout FieldWriter) throws {
        try fields.write("starter", unlessEmpty: starter)
        try fields.write("solution", unlessEmpty: solution)
        try fields.write("checks", unlessEmpty: checks)
        try fields.write("tests", unlessEmpty: tests)
        try fields.write("limits", limits)
        try fields.write("equivalentChanges", unlessEmpty: equivalentChanges)
    }
}

extension SwiftTask.Limits: Codable, FieldReadable {
    public init(from decoder: any Decoder) throws {
        try self.init(fieldsOf: decoder)
    }

    init(_ fields: inout FieldReader<some FieldSource>) throws {
        seconds = try fields.optional("seconds")
        megabytes = try fields.optional("megabytes")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields = FieldWriter(encoder, extras: extras)
        try fields.write("seconds", seconds)
        try fields.write("megabytes", megabytes)
        try fields.finish()
    }
}
