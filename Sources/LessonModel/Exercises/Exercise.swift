/// A task: a step of practice, or the scored one at the end of a lesson. Of the properties named
/// after a kind, the one for its own kind is set.
public struct Exercise: Sendable, Hashable {
    /// What the learner has to do. Files may hold other kinds than the ones named here.
    public struct Kind: RawRepresentable, Codable, Sendable, Hashable {
        public let rawValue: String

        public init(rawValue: String) {
            self.rawValue = rawValue
        }

        /// Put steps in order.
        public static let order: Kind = .init(rawValue: "order")
        /// Find the lines at fault.
        public static let spotBug: Kind = .init(rawValue: "spot-bug")
        /// Fill the blanks in code.
        public static let fill: Kind = .init(rawValue: "fill")
        /// Pick one option, or several.
        public static let choice: Kind = .init(rawValue: "choice")
        /// Write Swift that passes checks.
        public static let swift: Kind = .init(rawValue: "swift")
        /// Write a web page. It is shown, and not scored.
        public static let web: Kind = .init(rawValue: "web")
        /// Write a query. It is scored by its grade.
        public static let sql: Kind = .init(rawValue: "sql")
        /// Write Python. It is scored by its grade.
        public static let python: Kind = .init(rawValue: "python")
    }

    public let kind: Kind
    /// Names it within its lesson, for saved progress and files. A step of practice needs one.
    public var id: String?
    /// Plain text, not HTML.
    public var title: String
    /// HTML.
    public var prompt: String
    /// Inline HTML, from the gentlest to the plainest.
    public var hints: [String]
    /// HTML.
    public var explanation: String
    /// Inline HTML by check id.
    public var checkLabels: [String: String]
    package var task: Item.Task
    /// Set when the file leaves something that scoring needs unreadable or in doubt.
    package var isDamaged: Bool = false
    private var extras: Extras = .init()

    init(
        kind: Kind, task: Item.Task, title: String, prompt: String, hints: [String],
        explanation: String, checkLabels: [String: String] = [:]
    ) {
        self.kind = kind
        self.task = task
        self.title = title
        self.prompt = prompt
        self.hints = hints
        self.explanation = explanation
        self.checkLabels = checkLabels
        // The format requires the key.
        if prompt.isEmpty { extras.emptyKeys = ["prompt"] }
    }

    public var order: OrderTask? {
        if case .order(let task) = task { task } else { nil }
    }

    public var spotBug: SpotBugTask? {
        if case .spotBug(let task) = task { task } else { nil }
    }

    public var fill: FillTask? {
        if case .fill(let task) = task { task } else { nil }
    }

    public var choice: ChoiceTask? {
        if case .choice(let task) = task { task } else { nil }
    }

    public var swift: SwiftTask? {
        if case .swift(let task) = task { task } else { nil }
    }

    /// The checks that LessonKit can run.
    package var checks: [Check] { task.checks }

    /// The labels in the order of their checks, and then those of no listed check.
    package var orderedLabels: [String] {
        let listed = task.checkIDs
        let unlisted = Set(checkLabels.keys).subtracting(listed).sorted()
        return (listed + unlisted).compactMap { checkLabels[$0] }
    }
}

extension Exercise: Codable, FieldReadable {
    public init(from decoder: any Decoder) throws {
        try self.init(fieldsOf: decoder)
    }

    init(_ fields: inout FieldReader<some FieldSource>) throws {
        kind = try fields.required("kind")
        id = try fields.ifFitting("id")
        task = try Item.Task(kind, from: &fields)
        title = try fields.orEmpty("title")
        prompt = try fields.orEmpty("prompt")
        hints = try fields.orEmpty("hints")
        explanation = try fields.orEmpty("explanation")
        checkLabels = try fields.orEmpty("checkLabels")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields = FieldWriter(encoder, extras: extras)
        try fields.write("kind", kind)
        try fields.write("id", id)
        try fields.write("title", unlessEmpty: title)
        try fields.write("prompt", unlessEmpty: prompt)
        try task.write(to: &fields)
        try fields.write("hints", unlessEmpty: hints)
        try fields.write("explanation", unlessEmpty: explanation)
        try fields.write("checkLabels", unlessEmpty: checkLabels)
        try fields.finish()
    }
}
