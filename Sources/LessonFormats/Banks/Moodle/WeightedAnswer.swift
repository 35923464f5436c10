import LessonModel
import LessonSyntax

/// An answer as Moodle holds it, whether it came from GIFT, from XML or from a cloze's text.
struct WeightedAnswer: Sendable {
    var text: BankText
    /// The percentage of the mark that it earns.
    let weight: Double
    var feedback: BankText = .empty

    var isRight: Bool { weight >= 100 }

    var choice: BankQuestion.Choice { .init(text: text, why: feedback, isRight: isRight) }
}

extension Double {
    /// Reads a percentage, which may have a decimal comma.
    init?(weight text: String) {
        self.init(text.trimmed.replacing(bytes: ",", with: "."))
    }
}

// Moodle's types of question, as the kinds of a lesson.
extension BankQuestion {
    /// One option is picked. With several that earn the full mark, all of them are asked for.
    mutating func askToPickOne(of answers: [WeightedAnswer]) throws(Unfit) {
        let right = try rightAnswers(among: answers)
        if Set(right.map(\.text.text)).count == 1 {
            task = .singleChoice(answers.map(\.choice))
        } else {
            changes.append("several options earn the full mark, so all of them are asked for")
            task = .multiple(answers.map(\.choice))
        }
    }

    mutating func askToPickSeveral(of answers: [WeightedAnswer]) throws(Unfit) {
        let weights = answers.map(\.weight).filter { $0 > 0 }
        guard let least = weights.min(), let most = weights.max() else {
            throw .broken("no answer is right")
        }
        // A third is written as 33 or as 34.
        if most - least > 1 { changes.append("the right options all count the same") }
        task = .multiple(
            answers.map { Choice(text: $0.text, why: $0.feedback, isRight: $0.weight > 0) })
    }

    mutating func askToType(_ answers: [WeightedAnswer], caseCounts: Bool) throws(Unfit) {
        let accepted = try accepted(among: answers)
        task = .text(TextTask(accept: accepted, caseSensitive: caseCounts ? true : nil))
    }

    /// Each answer's text is a number, `value:tolerance` or `least..most`.
    mutating func askForNumber(_ answers: [WeightedAnswer]) throws(Unfit) {
        let numbers = try numbers(among: answers)
        let covering = numbers.first { wide in
            numbers.allSatisfy {
                wide.isRight($0.value - $0.tolerance) && wide.isRight($0.value + $0.tolerance)
            }
        }
        if let covering {
            task = .number(covering)
        } else if numbers.allSatisfy({ $0.tolerance == 0 }) {
            changes.append("several numbers are right, so they are compared as text")
            task = .text(TextTask(accept: numbers.map(\.value.shortest)))
        } else {
            throw Unfit("a question with several ranges of right numbers")
        }
    }

    mutating func typedBlank(_ answers: [WeightedAnswer]) throws(Unfit) -> Blank {
        .typed(try accepted(among: answers))
    }

    mutating func pickedBlank(_ answers: [WeightedAnswer]) throws(Unfit) -> Blank {
        _ = try rightAnswers(among: answers)
        comments += answers.map { Comment(answer: $0.text, feedback: $0.feedback) }
        return .picked(answers.map { Choice(text: $0.text, isRight: $0.isRight) })
    }

    mutating func numberBlank(_ answers: [WeightedAnswer]) throws(Unfit) -> Blank {
        let numbers = try numbers(among: answers)
        for number in numbers where number.tolerance > 0 {
            changes.append(
                "a blank has no tolerance, so of \(number.written) it takes \(number.value.shortest)"
            )
        }
        return .typed(numbers.map(\.value.shortest))
    }

    private mutating func rightAnswers(among answers: [WeightedAnswer]) throws(Unfit)
        -> [WeightedAnswer]
    {
        let right = answers.filter(\.isRight)
        guard !right.isEmpty else { throw .broken("no answer is right") }
        if answers.contains(where: { $0.weight > 0 && !$0.isRight }) {
            changes.append("an answer with partial credit counts as wrong")
        }
        return right
    }

    private mutating func keepFeedback(ofTyped answers: [WeightedAnswer]) {
        comments += answers.map { answer in
            // A lone star stands for any other answer.
            let isAnyOther = !answer.isRight && ["*", ""].contains(answer.text.text)
            let text = isAnyOther ? "…" : answer.text.text
            return Comment(answer: BankText(text: text, format: .plain), feedback: answer.feedback)
        }
    }

    /// A typed answer is plain text in any format, in which `*` stands for anything and `\*` for itself.
    private mutating func accepted(among answers: [WeightedAnswer]) throws(Unfit) -> [String] {
        keepFeedback(ofTyped: answers)
        var accepted: [String] = []
        _ = try rightAnswers(among: answers)
        // Moodle takes the first answer that fits, so a wrong one overrules later patterns.
        var excepted: Set<String> = []
        for answer in answers {
            let pattern = answer.text.text
            guard answer.isRight else {
                excepted.insert(pattern.lowercased())
                continue
            }
            let literal = pattern.replacing(bytes: "\\*", with: "*")
            if pattern.replacing(bytes: "\\*", with: "").includes("*") {
                changes.append("the * in \(pattern.quoted) does not stand for any text in a lesson")
                let words = literal.split(separator: "*")
                if words.count == 1, !excepted.contains(words[0].trimmed.lowercased()) {
                    accepted.append(words[0].trimmed)
                }
            }
            accepted.append(literal)
        }
        return accepted.distinct
    }

    private mutating func numbers(among answers: [WeightedAnswer]) throws(Unfit) -> [NumberTask] {
        keepFeedback(ofTyped: answers)
        let numbers = try rightAnswers(among: answers).map { answer throws(Unfit) in
            try NumberTask(written: answer.text.text)
        }
        // Moodle takes the first answer that fits, so an earlier one is an exception to the range.
        for wrong in answers.prefix(while: { !$0.isRight }) {
            guard let number = try? NumberTask(written: wrong.text.text),
                numbers.contains(where: { $0.isRight(number.value) })
            else { continue }
            changes.append(
                "\(number.value.shortest) lies in the right range, and now counts as right")
        }
        return numbers
    }
}

extension NumberTask {
    /// Reads `3`, `3:0.5` or `2.5..3.5`.
    init(written text: String) throws(Unfit) {
        let isRange = text.includes("..")
        let parts = text.replacing(bytes: "..", with: ":").split(separator: ":").map(\.trimmed)
        let numbers = parts.compactMap { TypedNumber($0).value }
        guard numbers.count == parts.count, (isRange ? 2...2 : 1...2).contains(numbers.count) else {
            throw .broken("\(text.quoted) is not one clear number")
        }
        guard isRange else {
            self.init(value: numbers[0], tolerance: numbers.count > 1 ? abs(numbers[1]) : 0)
            return
        }
        self.init(
            value: Self.tidied(numbers[0] / 2 + numbers[1] / 2, from: parts),
            tolerance: Self.tidied(abs(numbers[1] / 2 - numbers[0] / 2), from: parts))
    }

    /// Half a sum of decimals has one place more than they have. Any further ones are binary's.
    private static func tidied(_ half: Double, from ends: [String]) -> Double {
        let places = ends.map { $0.drop { $0 != "." && $0 != "," }.count }.max() ?? 0
        let isPlain = ends.allSatisfy { $0.count < 14 && !$0.lowercased().contains("e") }
        guard isPlain, let scale = Double("1e\(max(places, 1))") else { return half }
        return (half * scale).rounded() / scale
    }
}
