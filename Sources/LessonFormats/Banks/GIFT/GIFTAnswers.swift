import LessonSyntax

/// What stands between one pair of braces in GIFT. Its type is told as Moodle tells it.
struct GIFTAnswers {
    let kind: GIFTItem.Kind
    let answers: [GIFTItem.Answer]
    let pairs: [BankQuestion.Pair]
    let generalFeedback: BankText?

    init(_ inside: GIFTText, format: BankText.Format) {
        let parts = inside.splitAtLast("####")
        generalFeedback = parts?.after.value(format)
        let list = (parts?.before ?? inside).trimmed
        let isNumerical = list.starts(withOneOf: "#")
        let listed = isNumerical ? list.dropping(bytes: 1) : list
        // In `~=right`, the first sign starts nothing.
        let pieces = listed.pieces(startingAt: "=~").filter { !$0.withoutMark.isBlank }
        let isChoice = !isNumerical && list.has("~")
        answers = pieces.map { GIFTItem.Answer($0, format: format, unmarkedIsRight: !isChoice) }

        if isNumerical {
            kind = .numerical
        } else if list.isBlank {
            kind = .essay
        } else if isChoice {
            kind = .multipleChoice
        } else if list.has("="), list.has("->"), pieces.count > 1 {
            kind = pieces.allSatisfy { $0.has("->") } ? .matching : .shortAnswer
        } else if !list.starts(withOneOf: "="), answers.count == 1, answers[0].truth != nil {
            kind = .trueFalse
        } else {
            kind = .shortAnswer
        }
        pairs = pieces.compactMap { $0.withoutMark.split(at: "->") }.map { left, right in
            BankQuestion.Pair(left: left.value(format), right: .label(right.value(.plain).text))
        }
    }

    /// As one gap among several, which only some types can be.
    var gap: EmbeddedAnswer? {
        let weighted = answers.map(\.weighted)
        switch kind {
        case .multipleChoice: return EmbeddedAnswer(kind: .pickOne, answers: weighted)
        case .shortAnswer: return EmbeddedAnswer(kind: .typed, answers: weighted)
        case .numerical: return EmbeddedAnswer(kind: .number, answers: weighted)
        case .category, .description, .essay, .matching, .broken, .trueFalse, .cloze: return nil
        }
    }
}

extension GIFTItem {
    /// One of the answers between a question's braces.
    package struct Answer: Sendable {
        package let isMarkedRight: Bool
        /// The percentage of the mark that it earns, where the file says.
        package let weight: Double?
        package let text: BankText
        /// For true or false, that for a wrong answer and then that for a right one.
        package let feedback: [BankText]
    }
}

extension GIFTItem.Answer {
    /// Reads `~%50%text#feedback`.
    fileprivate init(_ piece: GIFTText, format: BankText.Format, unmarkedIsRight: Bool) {
        isMarkedRight =
            piece.starts(withOneOf: "=~") ? piece.starts(withOneOf: "=") : unmarkedIsRight
        var rest = piece.withoutMark.source.trimmed
        // A word processor turns the minus of a weight into a dash.
        if ["%–", "%−"].contains(rest.prefix(2)), rest.dropFirst(2).first?.isNumber == true {
            rest = "%-" + rest.dropFirst(2)
        }
        weight = rest.takeWeight()
        let parts = GIFTText(rest).pieces(startingAt: "#")
        text = parts[0].value(format)
        feedback = parts.dropFirst().map { $0.dropping(bytes: 1).value(format) }
    }

    /// What the answer says, if it is one of the words for true and false.
    var truth: Bool? {
        switch text.text.withoutInvisibleMarks.uppercased() {
        case "T", "TRUE": true
        case "F", "FALSE": false
        default: nil
        }
    }

    var weighted: WeightedAnswer {
        // A second # is part of the feedback.
        let whole = feedback.map(\.text).joined(separator: "#")
        return WeightedAnswer(
            text: text, weight: weight ?? (isMarkedRight ? 100 : 0),
            feedback: BankText(text: whole, format: feedback.first?.format ?? .plain))
    }
}

extension GIFTText {
    fileprivate var withoutMark: GIFTText { dropping(bytes: starts(withOneOf: "=~") ? 1 : 0) }
}
