import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import LessonSyntax

// What is said of an answer and of a whole quiz.
extension QuizText {
    func feedback(on judgement: Judgement) -> [Line] {
        verdict(of: judgement) + given(in: judgement) + lines(of: judgement.correction)
    }

    /// What was given for an item whose correction shows only what is right.
    private func given(in judgement: Judgement) -> [Line] {
        let lines: [Line]
        switch (judgement.correction, judgement.response) {
        case (.order(let task), .order(let ids)):
            lines = layout.numbered(ids.compactMap { task.itemText[$0] })
        case (.bugLines, .lines(let numbers)):
            lines = layout.item("  ", html: numbers.map(String.init).joined(separator: ", "))
        default:
            lines = []
        }
        return layout.titled(.yourAnswer, lines)
    }

    func summary(of score: Score) -> [Line] {
        // What a review did not get to is still due, and was not missed.
        let total = attempt.purpose == .review ? attempt.session.judgedCount : score.total
        guard total > 0 else { return layout.say(.nothingScored) }
        let tally = Phrase.score(
            points: score.points.twoDecimals, total: total,
            percent: (score.points / Double(total)).wholePercent)
        guard attempt.purpose == .quiz else { return layout.say(tally, .strong) }
        let verdict: Phrase =
            score.isPassed ? .passed : .passMark(percent: Score.passMark.wholePercent)
        let sentence = "\(tally[layout.language]) \(verdict[layout.language])"
        return layout.say(.verbatim(sentence), score.isPassed ? .good : .bad)
    }

    /// After a failed quiz: what was missed, and the section that teaches each.
    func misses(in score: Score) -> [Line] {
        guard attempt.purpose == .quiz, !attempt.wasLeft, score.total > 0, !score.isPassed else {
            return []
        }
        let bullet = Span("  • ")
        let inner = layout.narrowed(by: bullet.width)
        let rows = attempt.misses(atMost: 20).flatMap { miss in
            let place = miss.section.map { inner.text("↳ " + $0.name, .faint) } ?? []
            return (inner.text(items[miss.index].summary) + place).prefixed(bullet)
        }
        return layout.titled(.toReread, rows)
    }

    private func verdict(of judgement: Judgement) -> [Line] {
        switch judgement.verdict {
        case .right: layout.say(.right, .good)
        case .partlyRight: layout.say(.partlyRight(judgement.points.twoDecimals), .caution)
        case .wrong: layout.say(.wrong, .bad)
        case .skipped: layout.say(.skipped, .strong)
        }
    }

    private func lines(of correction: Judgement.Correction) -> [Line] {
        switch correction {
        case .nothing: []
        case .options(let marks): lines(of: marks)
        case .entry(let mark, let differsInCase):
            lines(of: mark) + (differsInCase ? layout.say(.caseMatters, .caution) : [])
        case .rows(let marks): marks.flatMap(lines(ofRow:))
        case .order(let task): [.blank] + layout.rightOrder(of: task)
        case .bugLines(let numbers): layout.say(.bugLines(numbers))
        }
    }

    private func lines(of mark: EntryMark) -> [Line] {
        let given = layout.titled(.yourAnswer, mark.given.map { layout.item("  ", html: $0) } ?? [])
        if mark.isRight { return given }
        let right = layout.item("  ", html: layout.alternatives(mark.right))
        return given + layout.titled(.rightAnswer, right)
    }

    /// What was given, and under a wrong one what is right.
    private func lines(ofRow mark: EntryMark) -> [Line] {
        let label = Span(mark.side == nil ? "\(mark.index + 1). " : "", .strong)
        func row(_ html: String, behind sign: Span) -> [Line] {
            let whole = mark.side.map { layout.pair($0, html) } ?? html
            let inner = layout.narrowed(by: sign.width + label.width)
            return inner.html(whole, isBlock: false).prefixed(label).prefixed(sign)
        }

        let right = layout.alternatives(mark.right)
        guard let given = mark.given else { return row(right, behind: Span("  ")) }
        let lines = row(given, behind: .mark(isRight: mark.isRight))
        guard !mark.isRight else { return lines }
        let correction = "\(Phrase.rightAnswer[layout.language]): <strong>\(right)</strong>"
        return lines + layout.item("    ↳ ", .faint, html: correction)
    }

    private func lines(of marks: OptionMarks) -> [Line] {
        let listing = marks.listing
        let places = listing.shown.firstPlaces
        func explained(_ indices: [Int], mark: Span) -> [Line] {
            indices.flatMap { index in
                let label = listing.labels.label(at: places[index] ?? 0)
                var option = listing.options[index]
                option.why = option.bareWhy
                return layout.explained(option, label: label, mark: mark)
            }
        }

        var lines = explained(marks.wrong, mark: .mark(isRight: false))
        lines += explained(marks.right, mark: .mark(isRight: true))
        if !marks.missed.isEmpty {
            lines += layout.say(.notMarked, .caution)
            lines += explained(marks.missed, mark: Span("  + ", .caution))
        }
        return lines
    }
}

extension Double {
    /// A share as a percentage. It is rounded down, so that a fail never shows as the pass mark.
    var wholePercent: Int { Int(self * 100 + 1e-6) }
}
