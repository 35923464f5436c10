import LessonLocale
import LessonModel
import LessonSyntax

/// Questions and exercises. Unless it `showsAnswers`, a preview gives nothing away.
extension Preview {
    package func questions(_ questions: [Question]) -> [Line] {
        questions.enumerated().map { index, question in
            let item = Item(question)
            let title = layout.say(.question(index + 1, of: questions.count), .strong)
            var parts = [
                title + layout.prompt(of: item), layout.material(of: item), offer(of: item),
            ]
            if showsAnswers {
                parts.append(item.problems.isEmpty ? key(of: item) : layout.say(.noKey, .bad))
                parts += help(with: item)
            }
            return parts.spaced
        }.spaced
    }

    func lines(of named: NamedExercise) -> [Line] {
        let item = Item(named.exercise)
        var parts = [
            layout.heading(named.heading[layout.language], level: 2),
            layout.html(item.prompt),
            layout.material(of: item),
            offer(of: item),
        ]
        if showsAnswers { parts += [key(of: item)] + help(with: item) }
        return parts.spaced
    }

    private func help(with item: Item) -> [[Line]] {
        [
            layout.solution(of: item),
            layout.titled(.hints, layout.numbered(item.hints)),
            layout.titled(.explanation, layout.html(item.explanation)),
        ]
    }

    /// What the learner picks from or arranges.
    private func offer(of item: Item) -> [Line] {
        switch item.task {
        case .singleChoice(let task):
            return options(task.options) { $0 == task.answer }
        case .multiple(let task):
            return layout.say(.markSeveral, .faint)
                + options(task.options, isKeyed: Set(task.correct).contains)
        case .match(let task):
            let partners = layout.numbered(task.offeredTexts)
            let lefts = layout.bulleted(task.pairs.map(\.left))
            return [lefts, layout.titled(.partners, partners)].spaced
        case .cloze(let task):
            // Sorted, since authors tend to list the right one first.
            return zip(1..., task.blanks).filter { !$1.options.isEmpty }.flatMap { number, blank in
                let choices = blank.options.sorted().map(\.escapedForHTML)
                return layout.item("  \(number). ", .strong, html: choices.joined(separator: " / "))
            }
        case .text, .number, .open:
            return []
        case .choice(let task):
            let ids = task.options.filter { task.optionText[$0] != nil }
            let keyed = Set(task.correct)
            return (task.multiple ? layout.say(.markSeveral, .faint) : [])
                + options(item.options) { keyed.contains(ids[$0]) }
        case .order(let task):
            return layout.bulleted(task.scrambled.compactMap { task.itemText[$0] })
        case .spotBug, .fill, .swift, .external, .unknown:
            return []
        }
    }

    /// The right answer, where neither the marks on the options nor the solution show it.
    private func key(of item: Item) -> [Line] {
        // The labels of checks would give a bug or a blank away, so they come with the answer.
        var checks: [Line] { item.asExercise.map(layout.checks) ?? [] }
        func accepted(_ texts: [String]) -> String {
            layout.alternatives(texts.map { $0.collapsingSpaces.escapedForHTML })
        }
        switch item.task {
        case .text(let task):
            return layout.titled(.rightAnswer, layout.item("  ", html: accepted(task.accept)))
        case .number(let task):
            return layout.titled(.rightAnswer, layout.item("  ", html: task.writtenInHTML))
        case .match(let task):
            let pairs = task.pairs.map { layout.pair($0.left, $0.right) }
            return layout.titled(.answers, layout.bulleted(pairs))
        case .cloze(let task):
            return layout.titled(
                .answers, layout.numbered(task.blanks.map { accepted($0.answers) }))
        case .order(let task):
            return layout.rightOrder(of: task)
        case .spotBug(let task):
            return [layout.say(.bugLines(task.bugLines), .good), checks].spaced
        case .fill(let task):
            let inner = layout.narrowed(by: 2)
            let answers = task.blanks.indices.flatMap { inner.answers(of: task, blank: $0) }
            return [layout.titled(.answers, answers.indented(by: 2)), checks].spaced
        case .singleChoice, .multiple, .open, .choice, .swift, .external, .unknown:
            return []
        }
    }

    private func options(_ options: [Option], isKeyed: (_ index: Int) -> Bool) -> [Line] {
        let labels = OptionLabels(namedIn: options) ?? .numbers
        guard showsAnswers else { return layout.numbered(options.map(\.text), labels: labels) }
        return options.enumerated().flatMap { index, option in
            let mark = isKeyed(index) ? Span("✓ ", .good) : Span("  ")
            return layout.explained(option, label: labels.label(at: index), mark: mark)
        }
    }
}
