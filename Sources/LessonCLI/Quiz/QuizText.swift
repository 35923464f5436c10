import LessonModel
import LessonQuiz
import LessonSyntax
import LessonText

/// What the quiz says.
struct QuizText {
    let layout: Layout
    var hasPassMark: Bool = true

    func opening(_ title: Phrase, isEmpty: Bool) -> [Line] {
        layout.heading(title[layout.language], level: 1) + layout.say(isEmpty ? .nothingToAsk : .commands, .faint)
    }

    func prompt(for challenge: QuizSession.Challenge, of item: QuizItem) -> Line {
        guard case .fill(let entries) = challenge, let count = item.exercise?.fill?.blanks.count else {
            return Line("> ", .strong)
        }
        return Line(Phrase.blank(entries.count + 1, of: count)[layout.language] + " > ", .strong)
    }

    func instructions(for challenge: QuizSession.Challenge, of item: QuizItem) -> [Line] {
        let phrase: Phrase? =
            switch challenge {
            case .pick(let shown, let isMultiple):
                isMultiple ? .pickSeveral(of: shown.count) : .pickOne(of: shown.count)
            case .arrange(let shown): .arrange(shown.count)
            case .findLines(let count):
                .findLines(among: count, isSeveral: Set(item.exercise?.spotBug?.bugLines ?? []).count > 1)
            case .fill: .fillBlanks
            case .study: .study
            case .writeCode: nil
            }
        return phrase.map { layout.say($0, .faint) } ?? []
    }

    func lines(for effect: QuizSession.Effect, among items: [QuizItem]) -> [Line] {
        switch effect {
        case .ask(let index, let challenge):
            if case .writeCode = challenge, let exercise = items[index].exercise, exercise.spotBug != nil {
                return [
                    layout.say(.nowMendIt, .strong), layout.titled(.checks, layout.bulleted(exercise.orderedLabels)),
                ].spaced
            }
            return [
                heading(of: index, among: items), statement(of: items[index]),
                listing(for: challenge, of: items[index]),
                instructions(for: challenge, of: items[index]),
            ].spaced
        case .hint(let hint, let number, let count):
            return layout.titled(.hint(number, of: count), layout.item("  ", html: hint))
        case .noMoreHints: return layout.say(.noMoreHints)
        case .wrongCase: return layout.say(.wrongCase, .caution)
        case .grade: return []
        case .judged(let judgement): return verdict(judgement) + feedback(on: judgement, to: items[judgement.item])
        case .explain(let index, let showsSolution):
            guard let exercise = items[index].exercise else { return [] }
            return [
                showsSolution ? layout.solution(of: exercise) : [],
                layout.titled(.explanation, layout.html(exercise.explanation)),
            ].spaced
        case .faulty(let index): return heading(of: index, among: items) + layout.say(.faultyItem, .caution)
        case .finished(let score):
            return score.total == 0
                ? layout.say(.nothingScored)
                : layout.say(
                    .score(score, hasPassMark: hasPassMark), !hasPassMark ? .strong : score.isPassed ? .good : .bad)
        }
    }

    func heading(of index: Int, among items: [QuizItem]) -> [Line] {
        let question: Phrase = .question(index + 1, of: items.count { $0.exercise == nil })
        return layout.heading(items[index].exercise.map(layout.title) ?? question[layout.language], level: 2)
    }

    func statement(of item: QuizItem) -> [Line] {
        switch item {
        case .question(let question): layout.html(question.q)
        case .exercise(let exercise): [layout.html(exercise.prompt), layout.material(of: exercise)].spaced
        }
    }

    private func listing(for challenge: QuizSession.Challenge, of item: QuizItem) -> [Line] {
        switch challenge {
        case .pick(let shown, _): layout.numbered(shown.map { item.options[$0].text })
        case .arrange(let shown): layout.numbered(shown.compactMap { item.exercise?.order?.itemText[$0] })
        default: []
        }
    }

    private func verdict(_ judgement: QuizSession.Judgement) -> [Line] {
        if judgement.answer == .skipped { return layout.say(.skipped, .strong) }
        if judgement.points == 1 { return layout.say(.right, .good) }
        return judgement.points > 0 ? layout.say(.partlyRight(judgement.points), .caution) : layout.say(.wrong, .bad)
    }

    private func feedback(on judgement: QuizSession.Judgement, to item: QuizItem) -> [Line] {
        if case .pick(let shown, _) = judgement.challenge {
            let picked: [Int] = if case .options(let picked) = judgement.answer.content { picked } else { [] }
            let options: [Option] = item.options
            // A twin of the right option was right, and its own `why` would say otherwise.
            let wrong: [Int] = judgement.points == 1 ? [] : picked.filter { !item.keyedOptions.contains($0) }
            func explained(_ indices: [Int], mark: Span) -> [Line] {
                indices.flatMap {
                    layout.explained(options[$0], number: (shown.firstIndex(of: $0) ?? 0) + 1, mark: mark)
                }
            }
            let right: [Int] = shown.filter(item.keyedOptions.contains)
            let missed: [Int] =
                right.count > 1 && judgement.points < 1 && !picked.isEmpty ? right.filter { !picked.contains($0) } : []
            return explained(wrong, mark: Span("  ✗ ", .bad))
                + explained(right.filter { !missed.contains($0) }, mark: Span("  ✓ ", .good))
                + (missed.isEmpty
                    ? [] : layout.say(.notMarked, .caution) + explained(missed, mark: Span("  + ", .caution)))
        }
        guard judgement.points < 1 else { return [] }
        switch item.exercise?.task {
        case .order(let task): return [.blank] + layout.rightOrder(of: task)
        case .spotBug(let task): return layout.say(.bugLines(Array(Set(task.bugLines))))
        case .fill(let task):
            let entries: [String] = if case .blanks(let entries) = judgement.answer.content { entries } else { [] }
            let marked: [Line] = task.blanks.indices.flatMap { blank in
                let isRight: Bool = blank < entries.count && task.match(entries[blank], inBlank: blank) == .right
                return layout.narrowed(by: 4).answers(of: task, blank: blank)
                    .prefixed(entries.isEmpty ? Span("  ") : isRight ? Span("  ✓ ", .good) : Span("  ✗ ", .bad))
            }
            return [.blank] + layout.titled(.answers, marked)
        default: return []
        }
    }
}
