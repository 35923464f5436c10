import LessonLocale
import LessonSyntax

/// The blanks in a question's text.
public struct ClozeTask: Sendable, Hashable {
    /// What may stand in one blank.
    public struct Blank: Sendable, Hashable {
        /// The entries that are right, as plain text. The first is the one that is shown.
        public var answers: [String]
        /// Plain texts to pick from, the right ones included. Without any, the entry is typed.
        public var options: [String]
        /// The language of the block of code that it stands in, while it is asked.
        var language: String = ""
        /// That of the string in the code that it stands in, while it is asked.
        var quote: String?
        /// That of the lesson's language, while it is asked.
        var decimalSign: DecimalSign = .point
        private var extras: Extras = .init()

        /// Creates a blank.
        public init(answers: [String], options: [String] = []) {
            self.answers = answers
            self.options = options
        }
    }

    /// One for each placeholder of the question.
    public var blanks: [Blank]

    /// Creates the blanks of a text.
    public init(blanks: [Blank]) {
        self.blanks = blanks
    }

    /// For each blank, whether its entry is right.
    package func marks(for entries: [String]) -> [Bool] {
        guard entries.count == blanks.count else { return blanks.map { _ in false } }
        return zip(blanks, entries).map { $0.isRight($1) }
    }

    func problems(in text: String) -> [Item.Problem] {
        var problems = Item.Problem.inBlanks(
            blanks.map { $0.answers.filter { !$0.isBlank } }, of: text)
        for (index, blank) in blanks.enumerated() where !blank.options.isEmpty {
            if blank.options.count < 2 { problems.append(.blankWithOneOption(index)) }
            if !blank.answers.isEmpty, !blank.optionMarks.contains(true) {
                problems.append(.answerNotOffered(blank: index))
            }
        }
        return problems
    }
}

extension ClozeTask.Blank {
    /// The answers that are among the options, tidied.
    ///
    /// Options may differ in nothing but their case or their vowel marks, and then that is what is
    /// asked. So if there are any such answers, no other option is right.
    private var offeredAnswers: Set<String> {
        Set(options.map(EntryMatcher.tidied)).intersection(answers.map(EntryMatcher.tidied))
    }

    /// For each option, whether it is right.
    package var optionMarks: [Bool] {
        let keyed = offeredAnswers
        guard !keyed.isEmpty else { return options.map(matchesAnAnswer) }
        return options.map { keyed.contains(EntryMatcher.tidied($0)) }
    }

    package func isRight(_ entry: String) -> Bool {
        let spelling = EntryMatcher.tidied(entry)
        let keyed = offeredAnswers
        if !keyed.isEmpty, options.contains(where: { EntryMatcher.tidied($0) == spelling }) {
            return keyed.contains(spelling)
        }
        return matchesAnAnswer(entry)
    }

    private func matchesAnAnswer(_ entry: String) -> Bool {
        let matcher = EntryMatcher(language: language, quote: quote)
        if matcher.match(entry, against: answers) == .right { return true }
        let typed = TypedNumber(entry, decimalSign: decimalSign)
        guard !matcher.isCode, let number = typed.value else { return false }
        return numbers.contains(number)
    }

    /// Those of the answers that are plain numbers.
    ///
    /// One such as `1.10` or `007` is more than a number, and is not in its shortest form.
    private var numbers: [Double] {
        answers.compactMap { answer in
            let key = String(scalars: answer.unicodeScalars.map(\.asInLatinNumbers))
            let plain = TypedNumber(key).value.flatMap { $0.shortest == key ? $0 : nil }
            return plain ?? value(ofGrouped: key)
        }
    }

    /// What an answer such as `1,00,000`, `1 000` or `2,5` means, unless it is padded with zeros.
    private func value(ofGrouped answer: String) -> Double? {
        let hasGroupingPoint = decimalSign != .point && answer.dropLast(3).last == "."
        guard hasGroupingPoint || answer.contains(where: ", ，\u{66C}".contains),
            !answer.hasPrefix("00")
        else { return nil }
        // Nobody pads the decimals of `1,000`, so those digits are a group in any language.
        let isPadded = answer.hasSuffix("0")
        switch TypedNumber(answer, decimalSign: isPadded ? .either : decimalSign) {
        case .ambiguous(_, let whole): return Double(whole)
        case .number(let value): return isPadded && value != value.rounded() ? nil : value
        case .noNumber: return nil
        }
    }

    /// Whether a number is to be typed into it, which may then be written in any way.
    package var takesNumber: Bool {
        options.isEmpty && !EntryMatcher(language: language).isCode && !numbers.isEmpty
    }

    /// Whether the case of each letter counts in what is typed into it.
    package var caseCounts: Bool {
        guard caseCountsInPart else { return false }
        let matcher = EntryMatcher(language: language, quote: quote)
        if matcher.match("a", against: ["A"]) == .wrongCase { return true }
        return answers.allSatisfy { answer in
            let tokens = CodeToken.tokens(of: answer, language: CodeLanguage(named: language))
            return tokens.map(\.kind) == [.string]
        }
    }

    /// Whether that of any letter does, such as those of a string among SQL's keywords.
    package var caseCountsInPart: Bool {
        options.isEmpty && EntryMatcher(language: language).isCode
            && answers.contains { !isRight($0.uppercased()) || !isRight($0.lowercased()) }
    }

    /// What is unclear about an entry such as `1,500` or `25 m`, if it has to be asked for again.
    package func unclearNumber(in entry: String) -> TypedNumber? {
        guard options.isEmpty, !isRight(entry) else { return nil }
        let number = TypedNumber(entry, decimalSign: decimalSign)
        switch number {
        case .ambiguous: return answers.contains { TypedNumber($0) != .noNumber } ? number : nil
        case .noNumber: return takesNumber && entry.contains(where: \.isNumber) ? number : nil
        case .number: return nil
        }
    }
}

extension ClozeTask.Blank: Codable, FieldReadable {
    public init(from decoder: any Decoder) throws {
        try self.init(fieldsOf: decoder)
    }

    init(_ fields: inout FieldReader<some FieldSource>) throws {
        answers = try fields.required("answers")
        options = try fields.orEmpty("options")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields = FieldWriter(encoder, extras: extras)
        try fields.write("answers", answers)
        try fields.write("options", unlessEmpty: options)
        try fields.finish()
    }
}
