import LessonSyntax

/// One thing that a learner's code must do.
///
/// It is of one of three kinds: `call` must give what `returns` says, `test` must pass, or the program
/// must print `stdout` when given `stdin`.
public struct Check: Sendable, Hashable, Identifiable {
    /// Names the check in the exercise's `checkLabels` and in a grade.
    public var id: String
    /// The body of an `async throws` Swift Testing test.
    public var test: String?
    /// The program's input.
    public var stdin: String?
    /// What the program must print.
    public var stdout: String?
    /// Statements that run before `call`.
    public var setup: String?
    /// An expression, which may throw and await.
    public var call: String?
    /// The value that `call` must give, such as `[1, 2]` or `throws ParseError.empty`.
    public var returns: String?
    /// How far a floating-point number may be from the one in `returns`.
    public var tolerance: Double?
    /// What passing earns. It is 1 if this is `nil`.
    public var points: Double?
    /// Whether a learner sees only the label, and whether the check passed.
    public var hidden: Bool?
    private var extras: Extras = .init()

    /// Creates a check that runs a test.
    ///
    /// - Parameters:
    ///   - id: Unique within the exercise.
    ///   - test: The body of an `async throws` Swift Testing test.
    public init(id: String, test: String) {
        self.id = id
        self.test = test
    }

    /// Creates a check that runs the code as a program.
    ///
    /// - Parameters:
    ///   - id: Unique within the exercise.
    ///   - stdin: The program's input.
    ///   - stdout: What it must print.
    public init(id: String, stdin: String? = nil, stdout: String) {
        self.id = id
        self.stdin = stdin
        self.stdout = stdout
    }

    /// Creates a check on the value of a call.
    ///
    /// - Parameters:
    ///   - id: Unique within the exercise.
    ///   - setup: Statements that run before the call.
    ///   - call: An expression, which may throw and await.
    ///   - returns: The value that it must give, such as `[1, 2]` or `throws ParseError.empty`.
    ///   - tolerance: How far a floating-point number may be from the one in `returns`.
    public init(
        id: String, setup: String? = nil, call: String, returns: String, tolerance: Double? = nil
    ) {
        self.id = id
        self.setup = setup
        self.call = call
        self.returns = returns
        self.tolerance = tolerance
    }

    package var isHidden: Bool { hidden == true }
}

extension Check: Codable, FieldReadable {
    public init(from decoder: any Decoder) throws {
        try self.init(fieldsOf: decoder)
    }

    init(_ fields: inout FieldReader<some FieldSource>) throws {
        id = try fields.required("id")
        test = try fields.optional("test")
        stdin = try fields.optional("stdin")
        stdout = try fields.optional("stdout")
        setup = try fields.optional("setup")
        call = try fields.optional("call")
        returns = try fields.optional("returns")
        tolerance = try fields.optional("tolerance")
        points = try fields.optional("points")
        hidden = try fields.optional("hidden")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields = FieldWriter(encoder, extras: extras)
        try fields.write("id", id)
        try fields.write("test", test)
        try fields.write("stdin", stdin)
        try fields.write("stdout", stdout)
        try fields.write("setup", setup)
        try fields.write("call", call)
        try fields.write("returns", returns)
        try fields.write("tolerance", tolerance)
        try fields.write("points", points)
        try fields.write("hidden", hidden)
        try fields.finish()
    }
}
