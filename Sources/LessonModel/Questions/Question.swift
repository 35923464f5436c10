/// A question of a quiz, a checkpoint or a final. It is worth 1.
///
/// Without a ``kind`` it has one right option. Of the properties named after a kind, the one for
/// its own kind is set.
public struct Question: Sendable, Hashable {
    /// A claim about a question's Swift block, which the compiler can prove.
    public struct Claim: RawRepresentable, Codable, Sendable, Hashable {
        public let rawValue: String

        public init(rawValue: String) {
            self.rawValue = rawValue
        }

        /// The block prints what the right option, or the first accepted text, says.
        public static let output: Claim = .init(rawValue: "output")
        /// The block does not compile.
        public static let compileError: Claim = .init(rawValue: "compile-error")
        /// The block compiles, and crashes when it runs.
        public static let crash: Claim = .init(rawValue: "crash")
    }

    /// Pins the question's identity for saved progress.
    public var id: String?
    /// The question, as HTML. In a cloze, `{{0}}`, `{{1}}` and so on stand for the blanks.
    public var q: String
    /// What `lesson check --compile` proves of the question's Swift block.
    public var verify: Claim?
    /// HTML to show after any answer.
    public var explanation: String = ""
    /// Inline HTML, from the gentlest to the plainest.
    public var hints: [String] = []
    /// Plain words by which questions can be picked.
    public var tags: [String] = []
    /// `false` keeps the options in the file's order.
    public var shuffle: Bool?

    package var task: Item.Task
    /// What the file says, even if the question is not asked as one of that kind.
    package private(set) var statedKind: Kind?
    // Only the kinds that are exercises too have these.
    package private(set) var title: String = ""
    private var checkLabels: [String: String] = [:]
    /// Set when the file leaves something that scoring needs unreadable or in doubt.
    package var isDamaged: Bool = false
    private var extras: Extras = .init()

    /// Creates a question with one right option.
    ///
    /// - Parameters:
    ///   - id: Keeps a learner's progress on the question when it is reworded.
    ///   - q: The question, as HTML.
    ///   - options: At least two.
    ///   - answer: The index of the right option, from 0.
    ///   - verify: A claim about the question's Swift block.
    public init(
        id: String? = nil, q: String, options: [Option], answer: Int, verify: Claim? = nil
    ) {
        self.id = id
        self.q = q
        self.verify = verify
        task = .singleChoice(SingleChoiceTask(options: options, answer: answer))
    }

    init(_ kind: Kind, _ task: Item.Task, q: String) {
        self.q = q
        self.task = task
        statedKind = kind
    }

    /// How it is asked, or `nil` if it has one right option.
    public var kind: Kind? {
        if case .singleChoice = task { nil } else { statedKind }
    }

    /// The options to pick from. Kinds that have none keep none.
    public var options: [Option] {
        get { task.options }
        set {
            if case .singleChoice = task {
                task = .singleChoice(SingleChoiceTask(options: newValue, answer: answer))
            } else if case .multiple = task {
                task = .multiple(MultipleChoiceTask(options: newValue, correct: correct))
            }
        }
    }

    /// An index into `options`, from 0. It is always -1 in a question that has a ``kind``.
    public var answer: Int {
        get {
            if case .singleChoice(let task) = task { task.answer } else { -1 }
        }
        set {
            guard case .singleChoice = task else { return }
            task = .singleChoice(SingleChoiceTask(options: options, answer: newValue))
        }
    }

    /// The indices of all the right options.
    public var correct: [Int] { task.keyedOptions }

    /// Whether picking only the option at `index` is right. An option that reads the same as the
    /// right one is right too.
    public func isRight(_ index: Int) -> Bool {
        if case .multiple(let task) = task { return task.credit(for: [index]) == 1 }
        return SingleChoiceTask(options: options, answer: answer).isRight(index)
    }

    /// Whether its `Item` has no problems.
    package var isScorable: Bool { Item(self).isScorable }

    /// The exercise that asks the same, for the kinds that are exercises too.
    var asExercise: Exercise? {
        guard let kind, kind.isAlsoExercise else { return nil }
        var exercise = Exercise(
            kind: Exercise.Kind(rawValue: kind.rawValue), task: task, title: title, prompt: q,
            hints: hints, explanation: explanation, checkLabels: checkLabels)
        exercise.isDamaged = isDamaged
        return exercise
    }
}

extension Question: Codable, FieldReadable {
    public init(from decoder: any Decoder) throws {
        try self.init(fieldsOf: decoder)
    }

    init(_ fields: inout FieldReader<some FieldSource>) throws {
        id = try fields.optional("id")
        statedKind = try fields.ifFitting("kind")
        q = try fields.required("q")
        let kind = statedKind?.asked(having: fields.has)
        task = try Item.Task(question: kind, from: &fields)
        if kind?.isAlsoExercise == true {
            title = try fields.orEmpty("title")
            checkLabels = try fields.orEmpty("checkLabels")
        }
        verify = try fields.optional("verify")
        explanation = try fields.orEmptyUnlessFitting("explanation")
        hints = try fields.orEmptyUnlessFitting("hints")
        tags = try fields.orEmptyUnlessFitting("tags")
        shuffle = try fields.ifFitting("shuffle")
        extras = try fields.finish()
    }

    /// - Throws: If it has a ``kind``, and damage in its file would turn into a wrong key.
    public func encode(to encoder: any Encoder) throws {
        // Damage leaves stand-ins. That of an `answer` is out of range, but others look sound.
        if isDamaged, kind != nil, Item(self).problems == [.damaged] {
            let cause = "its file leaves its key in doubt, and `check` says where"
            throw EncodingError.invalidValue(
                self, .init(codingPath: encoder.codingPath, debugDescription: cause))
        }
        var fields = FieldWriter(encoder, extras: extras)
        try fields.write("id", id)
        try fields.write("kind", statedKind)
        try fields.write("title", unlessEmpty: title)
        try fields.write("q", q)
        try task.write(to: &fields)
        try fields.write("checkLabels", unlessEmpty: checkLabels)
        try fields.write("verify", verify)
        try fields.write("explanation", unlessEmpty: explanation)
        try fields.write("hints", unlessEmpty: hints)
        try fields.write("tags", unlessEmpty: tags)
        try fields.write("shuffle", shuffle)
        try fields.finish()
    }
}
