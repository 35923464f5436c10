import LessonModel
import LessonSyntax

extension BankQuestion {
    /// As an element of a lesson's `quiz`.
    func json(using converter: inout TextConverter) throws(Unfit) -> JSONValue {
        var text = converter.block(prompt)
        if case .cloze = task { text = Self.numberingBlanks(in: text) }
        let shown = task.shownTexts
        // What is asked cannot do without its picture, but feedback can.
        var probe = converter
        for text in shown { _ = probe.inline(text) }
        guard !probe.hasLostMedia else { throw Unfit("a question with an image or other media") }
        guard !probe.hasFlattenedFormula else {
            throw Unfit("a question with a formula that does not fit on a line")
        }

        let opening = JSONValue.members([
            "id": id.map(JSONValue.string),
            "kind": task.kind.map { .string($0.rawValue) },
            "q": .string(text),
        ])
        let key = task.key(using: &converter)
        let closing = JSONValue.members([
            "explanation": .string(wholeExplanation(using: &converter)),
            "hints": .strings(hints.map { converter.inline($0) }.filter { !$0.look.isEmpty }),
            "tags": .strings(tags),
            "shuffle": keepsOrder ? .boolean(false) : nil,
        ])
        if converter.hasLostMedia {
            converter.note("a picture or other media in the feedback is left out")
        }
        return .object(opening.members + (key.members + closing.members).filter(\.isWorthWriting))
    }

    private func wholeExplanation(using converter: inout TextConverter) -> String {
        var blocks = [converter.block(explanation)]
        for comment in comments {
            let feedback = converter.inline(comment.feedback)
            guard !feedback.look.isEmpty else { continue }
            let place = comment.blank.map { "(\($0)) " } ?? ""
            blocks.append(
                "<p>\(place)<strong>\(converter.inline(comment.answer))</strong>: \(feedback)</p>")
        }
        return blocks.filter { !$0.isEmpty }.joined(separator: "\n")
    }

    private static func numberingBlanks(in html: String) -> String {
        // Braces that are only text must not read as a blank.
        let literal = html.escapingPlaceholders
        let mark = BankText.blankMark.unicodeScalars.first
        let parts = literal.unicodeScalars.split(omittingEmptySubsequences: false) { $0 == mark }
        let texts = parts.map { String($0) }
        return texts[0] + texts.dropFirst().enumerated().map { "{{\($0)}}\($1)" }.joined()
    }
}

extension BankQuestion.Task {
    fileprivate var kind: Question.Kind? {
        switch self {
        case .singleChoice: nil
        case .multiple: .multiple
        case .text: .text
        case .number: .number
        case .match: .match
        case .cloze: .cloze
        case .order: .order
        case .open: .open
        }
    }

    /// What the learner sees before answering.
    fileprivate var shownTexts: [BankText] {
        switch self {
        case .singleChoice(let choices), .multiple(let choices): choices.map(\.text)
        case .match(let pairs): pairs.flatMap { [$0.left, $0.right] }
        case .order(let steps): steps
        case .cloze(let blanks): blanks.flatMap(\.choices).map(\.text)
        case .text, .number, .open: []
        }
    }

    /// The keys that belong to the kind.
    fileprivate func key(using converter: inout TextConverter) -> JSONValue {
        switch self {
        case .singleChoice(let choices):
            let options = OptionList(choices, using: &converter)
            return .members(["options": options.json, "answer": options.rightIndices.first])
        case .multiple(let choices):
            let options = OptionList(choices, using: &converter)
            return .members(["options": options.json, "correct": .array(options.rightIndices)])
        case .text(let task):
            return .members([
                "accept": .strings(task.accept),
                "language": .string(task.language),
                "caseSensitive": task.caseSensitive.map(JSONValue.boolean),
            ])
        case .number(let task):
            return .members([
                "value": .number(task.value.shortest),
                "tolerance": task.tolerance > 0 ? .number(task.tolerance.shortest) : nil,
            ])
        case .match(let pairs):
            return Self.key(of: pairs, using: &converter)
        case .cloze(let blanks):
            return .members(["blanks": .array(blanks.map { $0.json(using: &converter) })])
        case .order(let steps):
            let texts = zip(1..., steps).map { number, step in
                JSONValue.Member("step-\(number)", .string(converter.inline(step)))
            }
            return .members(["items": .strings(texts.map(\.key)), "itemText": .object(texts)])
        case .open(let sample):
            return .members(["sample": .string(converter.block(sample))])
        }
    }

    private static func key(of pairs: [BankQuestion.Pair], using converter: inout TextConverter)
        -> JSONValue
    {
        var whole: [JSONValue] = []
        var distractors: [String] = []
        for pair in pairs {
            let left = converter.inline(pair.left)
            let right = converter.inline(pair.right)
            if left.look.isEmpty {
                distractors.append(right)
            } else {
                whole.append(.members(["left": .string(left), "right": .string(right)]))
            }
        }
        return .members([
            "pairs": .array(whole),
            "distractors": .strings(distractors.filter { !$0.look.isEmpty }),
        ])
    }
}

extension BankQuestion.Blank {
    fileprivate var choices: [BankQuestion.Choice] {
        if case .picked(let choices) = self { choices } else { [] }
    }

    fileprivate func json(using converter: inout TextConverter) -> JSONValue {
        switch self {
        case .typed(let answers):
            return .members(["answers": .strings(answers)])
        case .picked(let choices):
            let texts = choices.map { converter.reading($0.text) }
            let answers = zip(texts, choices).filter { $1.isRight }.map { text, _ in text }
            return .members([
                "answers": .strings(answers.distinct), "options": .strings(texts.distinct),
            ])
        }
    }
}

extension JSONValue.Member {
    /// An empty list of options stays, so that the check names the cause.
    fileprivate var isWorthWriting: Bool { !value.isEmpty || ["options", "pairs"].contains(key) }
}

extension JSONValue {
    fileprivate static func strings(_ texts: [String]) -> JSONValue { .array(texts.map(string)) }
}

extension [String] {
    /// Without repeats, and without blank texts.
    var distinct: [String] { filter { !$0.isBlank }.withoutRepeats }
}
