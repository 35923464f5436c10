import LessonSyntax

/// A multiple-choice question with one right option.
public struct Question: Codable, Sendable, Hashable {
    /// A claim about a question's Swift block, which the compiler can prove.
    public struct Claim: RawRepresentable, Codable, Sendable, Hashable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let output: Claim = Claim(rawValue: "output")
        public static let compileError: Claim = Claim(rawValue: "compile-error")
        public static let crash: Claim = Claim(rawValue: "crash")
    }

    /// Pins the question's identity for saved progress.
    public var id: String?
    /// The question, as HTML.
    public var q: String
    public var options: [Option]
    /// An index into `options`, from 0.
    public var answer: Int
    public var verify: Claim?
    /// Set when the file leaves something that scoring needs unreadable or in doubt.
    package var isDamaged: Bool = false
    private var extras: Extras

    /// Whether picking the option at `index` is right. An option that reads the same as the right one is right too.
    public func isRight(_ index: Int) -> Bool {
        options.indices.contains(index) && options.indices.contains(answer)
            && options[index].reading == options[answer].reading
    }

    /// The option whose `why` carries the "Correct." marker while that of `answer` does not.
    package var optionContradictingAnswer: Int? {
        guard options.indices.contains(answer), !options[answer].isMarkedCorrect else { return nil }
        return options.firstIndex(where: \.isMarkedCorrect)
    }

    package var isScorable: Bool {
        !isDamaged && !q.isBlank && options.count >= 2 && options.indices.contains(answer)
            && !options[answer].reading.isEmpty && optionContradictingAnswer == nil
    }

    public init(from decoder: any Decoder) throws {
        var fields: FieldReader = try FieldReader(decoder)
        id = try fields.optional("id")
        q = try fields.required("q")
        options = try fields.required("options")
        answer = try fields.required("answer")
        verify = try fields.optional("verify")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields: FieldWriter = FieldWriter(encoder, extras: extras)
        try fields.write("id", id)
        try fields.write("q", q)
        try fields.write("options", options)
        try fields.write("answer", answer)
        try fields.write("verify", verify)
        try fields.finish()
    }
}
