import LessonSyntax

/// The lines up to an `ANSWER: A` of the Aiken format: a question, and its options as `A.` or `A)`.
struct AikenQuestion {
    typealias Line = (number: Int, text: String)

    let stem: [Line]
    /// By their letter's number.
    private(set) var options: [(number: Int, text: String)] = []
    /// Where earlier questions start whose own answer is missing.
    private(set) var unanswered: [Int] = []

    /// Whether a file with these lines has an answer, and options that are no list of Markdown's.
    static func areAiken(_ lines: [String]) -> Bool {
        lines.contains { AnswerLine($0)?.hasKnownLabel == true }
            && lines.contains { LetteredLine($0)?.number == 1 }
    }

    init(_ lines: [Line]) {
        let lettered = lines.map { LetteredLine($0.text) }
        let starts = Self.listStarts(in: lettered)
        guard let start = starts.last, let style = lettered[start]?.style else {
            stem = lines
            return
        }
        // Lettered in another style, an earlier list is a part of the stem.
        var stemStart = 0
        for earlier in starts.dropLast() where lettered[earlier]?.style == style {
            guard let end = lettered[earlier..<start].firstIndex(where: { $0 == nil }),
                end > stemStart
            else { continue }
            unanswered.append(lines[stemStart].number)
            stemStart = end
        }
        stem = Array(lines[stemStart..<start])
        for (line, option) in zip(lines, lettered).dropFirst(start) {
            let expected = (options.last?.number ?? 0) + 1
            if let option, !option.isTight || option.number == expected {
                options.append((option.number, option.text))
            } else {
                options[options.count - 1].text += "\n" + line.text
            }
        }
    }

    /// Each A that a B follows. The first line is the question's, whatever it looks like.
    private static func listStarts(in lettered: [LetteredLine?]) -> [Int] {
        var starts: [Int] = []
        var candidate: Int?
        for (index, line) in lettered.enumerated().dropFirst() {
            if line?.number == 1 {
                // "a.m." among the options starts no list.
                if candidate == nil || line?.isTight == false { candidate = index }
            } else if line?.number == 2, let start = candidate {
                starts.append(start)
                candidate = nil
            }
        }
        return starts
    }

    func question(answeredBy answer: AnswerLine) throws(Unfit) -> BankQuestion {
        guard !options.isEmpty else { throw .broken("it has no options that start at A and B") }
        let texts = Dictionary(options) { first, _ in first }
        guard texts.count == options.count else { throw .broken("two options have one letter") }
        guard let right = answer.numbers(among: texts) else {
            throw .broken("the answer \(answer.key.quoted) is no option's letter")
        }
        let choices = options.map { number, text in
            BankQuestion.Choice(
                text: BankText(text: text, format: .plain), isRight: right.contains(number))
        }
        return BankQuestion(
            prompt: BankText(text: stem.map(\.text).joined(separator: "\n"), format: .plain),
            task: .picking(choices))
    }
}

extension QuestionBank {
    mutating func addAiken(_ text: String) {
        var lines: [AikenQuestion.Line] = []
        let numbered = zip(1..., text.lines).map { (number: $0, text: $1) }
        var unread = numbered.filter { !$0.text.isBlank }[...]
        while let (number, line) = unread.popFirst() {
            guard let answer = AnswerLine(line), answer.hasKnownLabel else {
                lines.append((number, line))
                continue
            }
            let early = Self.takeEarlyExplanation(from: &lines)
            let question = AikenQuestion(lines)
            for start in question.unanswered {
                leaveOut(.broken("no ANSWER line follows its options"), at: start)
            }
            let explanation = (early + "\n" + Self.takeExplanation(from: &unread)).trimmed
            add(at: question.stem.first?.number ?? number) { () throws(Unfit) in
                var read = try question.question(answeredBy: answer)
                read.explanation = BankText(text: explanation, format: .plain)
                return read
            }
            lines = []
        }
        if let first = lines.first {
            leaveOut(.broken("it has no ANSWER line"), at: first.number)
        }
    }

    /// One between the options and the answer, which would join the last option and give it away.
    private static func takeEarlyExplanation(from lines: inout [AikenQuestion.Line]) -> String {
        // An option B has come by then, and no later question's option A.
        let numbers = lines.map { LetteredLine($0.text)?.number }
        guard let first = numbers.lastIndex(of: 1), let second = numbers[first...].firstIndex(of: 2)
        else { return "" }
        // It has to follow the last option, or it would take the others with it.
        var lastOption = second
        for place in lines.indices.dropFirst(second + 1)
        where numbers[place] == numbers[lastOption].map({ $0 + 1 }) {
            lastOption = place
        }
        for place in lines.indices.dropFirst(lastOption + 1) {
            guard let opening = QuizSection.withoutExplanationLabel(lines[place].text) else {
                continue
            }
            defer { lines.removeSubrange(place...) }
            return ([opening] + lines[(place + 1)...].map(\.text)).joined(separator: "\n")
        }
        return ""
    }

    /// The format has none, but people add them. One ends at a blank line, or with its first line
    /// where the next question follows at once.
    private static func takeExplanation(from unread: inout ArraySlice<AikenQuestion.Line>) -> String
    {
        guard let first = unread.first,
            let opening = QuizSection.withoutExplanationLabel(first.text),
            unread.dropFirst().first.flatMap({ LetteredLine($0.text) }) == nil
        else { return "" }
        let adjoining = zip((first.number + 1)..., unread.dropFirst()).prefix {
            $0 == $1.number && AnswerLine($1.text)?.hasKnownLabel != true
        }
        let texts = adjoining.map(\.1.text)
        // A blank line may stand between the next question and its options.
        let reachesOptions = unread.prefix(texts.count + 2).contains {
            LetteredLine($0.text)?.number == 1
        }
        let further = reachesOptions ? [] : texts
        unread.removeFirst(1 + further.count)
        return ([opening] + further).joined(separator: "\n")
    }
}
