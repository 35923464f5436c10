extension Question {
    /// How a question is asked. Later versions may add kinds.
    public struct Kind: RawRepresentable, Codable, Sendable, Hashable {
        public let rawValue: String

        public init(rawValue: String) {
            self.rawValue = rawValue
        }

        /// Pick every right option.
        public static let multiple: Kind = .init(rawValue: "multiple")
        /// Type a word, a phrase or some code.
        public static let text: Kind = .init(rawValue: "text")
        /// Type a number.
        public static let number: Kind = .init(rawValue: "number")
        /// Give each left side its partner.
        public static let match: Kind = .init(rawValue: "match")
        /// Fill the blanks in a text.
        public static let cloze: Kind = .init(rawValue: "cloze")
        /// Put steps in order.
        public static let order: Kind = .init(rawValue: "order")
        /// Find the lines at fault.
        public static let spotBug: Kind = .init(rawValue: "spot-bug")
        /// Fill the blanks in code.
        public static let fill: Kind = .init(rawValue: "fill")
        /// Answer freely, and then read a sample. It is not scored.
        public static let open: Kind = .init(rawValue: "open")
    }
}

extension Question.Kind {
    private static let definingKeys: [Self: String] = [
        .multiple: "correct", .text: "accept", .number: "value", .match: "pairs",
        .cloze: "blanks", .order: "items", .spotBug: "bugLines", .fill: "template",
        .open: "sample",
    ]

    /// The key that a question of this kind cannot do without, or `nil` if the kind is unknown.
    package var definingKey: String? { Self.definingKeys[self] }

    var isAlsoExercise: Bool { self == .order || self == .spotBug || self == .fill }

    /// The kind that a question with these keys is asked as, or `nil` for one right option.
    ///
    /// A file may use `kind` for a purpose of its own. Its questions have `options` and `answer`.
    package func asked(having hasKey: (String) -> Bool) -> Self? {
        guard let definingKey else { return nil }
        let isSingleChoice = !hasKey(definingKey) && hasKey("options") && hasKey("answer")
        return isSingleChoice ? nil : self
    }
}
