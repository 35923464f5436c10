import LessonSyntax

/// The task at the end of a lesson. Of the properties named after a kind, the one for its own kind is set.
public struct Exercise: Codable, Sendable, Hashable {
    /// What the learner has to do. Files may hold other kinds than the ones named here.
    public struct Kind: RawRepresentable, Codable, Sendable, Hashable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let order: Kind = Kind(rawValue: "order")
        public static let spotBug: Kind = Kind(rawValue: "spot-bug")
        public static let fill: Kind = Kind(rawValue: "fill")
        public static let choice: Kind = Kind(rawValue: "choice")
        public static let swift: Kind = Kind(rawValue: "swift")
        public static let web: Kind = Kind(rawValue: "web")
        public static let sql: Kind = Kind(rawValue: "sql")
        public static let python: Kind = Kind(rawValue: "python")
    }

    /// Not public, so that a new kind breaks no client's `switch`.
    package enum Task: Sendable, Hashable {
        case order(OrderTask)
        case spotBug(SpotBugTask)
        case fill(FillTask)
        case choice(ChoiceTask)
        case swift(SwiftTask)
        case external(ExternalTask)
        case unknown
    }

    public let kind: Kind
    public var title: String
    /// HTML.
    public var prompt: String
    /// Inline HTML, from the gentlest to the plainest.
    public var hints: [String]
    /// HTML.
    public var explanation: String
    /// Inline HTML by check id.
    public var checkLabels: [String: String]
    package var task: Task
    /// Set when the file leaves something that scoring needs unreadable or in doubt.
    package var isDamaged: Bool = false
    private var extras: Extras

    public var order: OrderTask? { if case .order(let task) = task { task } else { nil } }
    public var spotBug: SpotBugTask? { if case .spotBug(let task) = task { task } else { nil } }
    public var fill: FillTask? { if case .fill(let task) = task { task } else { nil } }
    public var choice: ChoiceTask? { if case .choice(let task) = task { task } else { nil } }
    public var swift: SwiftTask? { if case .swift(let task) = task { task } else { nil } }

    /// The checks that LessonKit can run.
    package var checks: [Check] { spotBug?.checks ?? fill?.checks ?? swift?.checks ?? [] }

    /// The labels in the order of their checks.
    package var orderedLabels: [String] {
        var ids: [String] = checks.map(\.id)
        if case .external(let task) = task { ids = task.checkIDs }
        return (ids + Set(checkLabels.keys).subtracting(ids).sorted()).compactMap { checkLabels[$0] }
    }

    /// Whether the exercise has all that it takes to tell a right answer from a wrong one.
    package var isScorable: Bool {
        if isDamaged { return false }
        switch task {
        case .order(let task): return task.isScorable
        case .spotBug(let task): return task.isScorable
        case .fill(let task): return task.isScorable
        case .choice(let task): return task.isScorable
        case .swift(let task): return task.isScorable
        case .external, .unknown: return false
        }
    }

    public init(from decoder: any Decoder) throws {
        var fields: FieldReader = try FieldReader(decoder)
        kind = try fields.required("kind")
        switch kind {
        case .order: task = .order(try OrderTask(&fields))
        case .spotBug: task = .spotBug(try SpotBugTask(&fields))
        case .fill: task = .fill(try FillTask(&fields))
        case .choice: task = .choice(try ChoiceTask(&fields))
        case .swift: task = .swift(try SwiftTask(&fields))
        case .web, .sql, .python: task = .external(try ExternalTask(&fields))
        default: task = .unknown
        }
        title = try fields.orEmpty("title")
        prompt = try fields.orEmpty("prompt")
        hints = try fields.orEmpty("hints")
        explanation = try fields.orEmpty("explanation")
        checkLabels = try fields.orEmpty("checkLabels")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields: FieldWriter = FieldWriter(encoder, extras: extras)
        try fields.write("kind", kind)
        try fields.write("title", unlessEmpty: title)
        try fields.write("prompt", unlessEmpty: prompt)
        switch task {
        case .order(let task): try task.write(to: &fields)
        case .spotBug(let task): try task.write(to: &fields)
        case .fill(let task): try task.write(to: &fields)
        case .choice(let task): try task.write(to: &fields)
        case .swift(let task): try task.write(to: &fields)
        case .external(let task): try task.write(to: &fields)
        case .unknown: break
        }
        try fields.write("hints", unlessEmpty: hints)
        try fields.write("explanation", unlessEmpty: explanation)
        try fields.write("checkLabels", unlessEmpty: checkLabels)
        try fields.finish()
    }
}
