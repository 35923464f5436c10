import LessonSyntax

/// Options of which one, or with `multiple` several, are right.
public struct ChoiceTask: Sendable, Hashable {
    /// Ids, in the order shown.
    public var options: [String]
    /// The ids of the right options.
    public var correct: [String]
    public var optionText: [String: Option]
    private var storedMultiple: Bool?

    public var multiple: Bool { storedMultiple ?? false }

    /// Whether exactly the right ids were picked. Options that read the same count as one.
    public func isRight(_ picked: some Sequence<String>) -> Bool {
        Set(picked.map { optionText[$0]?.reading }) == Set(correct.map { optionText[$0]?.reading ?? $0 })
    }

    /// An option whose `why` carries the "Correct." marker while it is not keyed and a keyed one lacks the marker.
    package var optionContradictingAnswer: String? {
        guard correct.contains(where: { optionText[$0]?.isMarkedCorrect == false }) else { return nil }
        return options.first { !correct.contains($0) && optionText[$0]?.isMarkedCorrect == true }
    }

    package var isScorable: Bool {
        options.count >= 2 && Set(options).count == options.count && options.allSatisfy { optionText[$0] != nil }
            && !correct.isEmpty && Set(correct).isSubset(of: options) && (multiple || Set(correct).count == 1)
            && correct.allSatisfy { optionText[$0]?.reading.isEmpty == false } && optionContradictingAnswer == nil
    }

    init(_ fields: inout FieldReader) throws {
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
