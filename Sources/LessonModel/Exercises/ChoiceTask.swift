/// Options of which one, or with `multiple` several, are right.
public struct ChoiceTask: Sendable, Hashable {
    /// Ids, in the order shown.
    public var options: [String]
    /// The ids of the right options.
    public var correct: [String]
    /// Each option, by id.
    public var optionText: [String: Option]
    private var storedMultiple: Bool?

    /// Creates a choice.
    ///
    /// - Parameters:
    ///   - options: At least two ids, in the order shown.
    ///   - correct: The ids of the right options.
    ///   - optionText: Each option, by id.
    ///   - multiple: Whether several may be picked. Without it, whether several are right.
    public init(
        options: [String], correct: [String], optionText: [String: Option], multiple: Bool? = nil
    ) {
        self.options = options
        self.correct = correct
        self.optionText = optionText
        storedMultiple = multiple ?? (correct.count > 1)
    }

    /// Whether several options may be picked.
    public var multiple: Bool { storedMultiple ?? false }

    /// Whether exactly the right ids were picked. Options that read the same count as one.
    public func isRight(_ picked: some Sequence<String>) -> Bool {
        let given = Set(picked.map { optionText[$0]?.look })
        let expected = Set<String?>(correct.map { optionText[$0]?.look ?? $0 })
        return given == expected
    }
}

extension ChoiceTask {
    /// The indices of the options that `correct` names.
    var keyedOptions: [Int] {
        let keyed = Set(correct)
        return options.indices.filter { keyed.contains(options[$0]) }
    }

    var problems: [Item.Problem] {
        var problems = Item.Problem.inList(options) { optionText[$0] != nil }
        if options.count < 2 { problems.append(.tooFewOptions(count: options.count)) }
        if correct.isEmpty { problems.append(.noCorrectOption) }
        let keyed = Set(correct)
        if !multiple, keyed.count > 1 {
            problems.append(.severalCorrectWithoutMultiple(count: keyed.count))
        }
        let listed = Set(options)
        for (index, id) in correct.enumerated() where !listed.contains(id) {
            problems.append(.correctNotAnOption(id, index: index, options: options))
        }
        for (index, id) in options.enumerated()
        where keyed.contains(id) && optionText[id]?.hasReading == false {
            problems.append(.unreadableAnswer(index: index))
        }
        if let id = optionContradictingKey { problems.append(.correctContradictsWhy(marked: id)) }
        return problems
    }

    /// An option that is marked correct and is not in `correct`, while one that is lacks the mark.
    private var optionContradictingKey: String? {
        let hasUnmarkedKey = correct.contains { optionText[$0]?.isMarkedCorrect == false }
        guard hasUnmarkedKey else { return nil }
        let keyed = Set(correct)
        return options.first { !keyed.contains($0) && optionText[$0]?.isMarkedCorrect == true }
    }
}

extension ChoiceTask {
    init(_ fields: inout FieldReader<some FieldSource>) throws {
        options = try fields.required("options")
        correct = try fields.required("correct")
        storedMultiple = try fields.optional("multiple")
        optionText = try fields.required("optionText")
    }

    func write(to fields: inout FieldWriter) throws {
        try fields.write("options", options)
        try fields.write("correct", correct)
        try fields.write("multiple", storedMultiple)
        try fields.write("optionText", optionText)
    }
}
