import LessonSyntax

// The line that names the right ones of lettered options.
extension QuizSection {
    /// A line that names the right options. It is bare if it says nothing else.
    typealias Key = (numbers: [Int], line: Int, isBare: Bool)

    func checkedLetteredKey() throws(Unfit) -> Key {
        let numbers = optionStarts.map { lines[$0].role }
        guard zip(1..., numbers).allSatisfy({ $1 == .lettered(number: $0) }) else {
            throw .broken("its options' letters are not in order")
        }
        guard let key = letteredKey else {
            throw .broken("no line such as \"Answer: B\" names one of its options")
        }
        return key
    }

    /// The label may be in any language, so a word of ours only decides between several lines.
    var letteredKey: Key? {
        guard let last = optionStarts.last else { return nil }
        let options = Dictionary(
            uniqueKeysWithValues: zip(1..., optionStarts.map { lines[$0].reading }))
        let answers = lines[(last + 1)...].compactMap { line in
            Self.answer(in: line).map { (line: line, answer: $0) }
        }
        .filter { $0.answer.hasKnownLabel || !$0.line.hasLabelOfAnotherPart }
        let stated = answers.filter { $0.answer.hasKnownLabel && !$0.answer.key.isEmpty }
        for (line, answer) in stated.isEmpty ? answers : Array(stated.prefix(1)) {
            guard let numbers = answer.numbers(among: options) else { continue }
            return (numbers, line.number, LetteredLine(answer.key)?.text.isEmpty != false)
        }
        return nil
    }

    static func answer(in line: QuizLine) -> AnswerLine? {
        switch line.role {
        case .prose:
            return AnswerLine(line.reading)
        case .heading:
            // A heading such as "Answer B" can do without the colon.
            let words = line.reading.split(separator: " ")
            let withColon = words.count == 2 ? AnswerLine(words.joined(separator: ":")) : nil
            return AnswerLine(line.reading) ?? withColon
        case .blank, .rule, .code, .numbered, .task, .lettered:
            return nil
        }
    }
}

extension QuizLine {
    /// As in `Hint: a`.
    fileprivate var hasLabelOfAnotherPart: Bool {
        Column(String(reading.prefix { $0 != ":" })) != nil
    }
}
