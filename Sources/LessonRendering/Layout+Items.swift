import LessonLocale
import LessonModel
import LessonSyntax

/// The parts of questions and exercises that the preview and the quiz both show.
extension Layout {
    /// Inline HTML, numbered from 1 unless there are other `labels`.
    package func numbered(_ texts: [String], labels: OptionLabels = .numbers) -> [Line] {
        let widest = labels.label(at: texts.count - 1).displayWidth
        return texts.enumerated().flatMap { index, text in
            item(labels.label(at: index).leftPadded(to: widest + 2) + ". ", .strong, html: text)
        }
    }

    /// The HTML of two sides, with an arrow that points the way in which the text runs.
    package func pair(_ left: String, _ right: String) -> String {
        "\(left) \(isRightToLeft ? "←" : "→") \(right)"
    }

    /// The HTML of several answers that are each right.
    package func alternatives(_ answers: [String]) -> String {
        answers.joined(separator: " \(Phrase.or[language]) ")
    }

    /// Inline HTML, each behind a bullet.
    package func bulleted(_ texts: [String]) -> [Line] {
        texts.flatMap { item("  • ", html: $0) }
    }

    /// An option behind its label and a mark, with its `why` below.
    package func explained(_ option: Option, label name: String, mark: Span) -> [Line] {
        let label = "\(name). "
        let inner = narrowed(by: mark.width + label.count)
        let why: [Line] = option.why.isBlank ? [] : inner.item("↳ ", .faint, html: option.why)
        return (inner.html(option.text, isBlock: false) + why).prefixed(Span(label, .strong))
            .prefixed(mark)
    }

    /// Lines under a title, or nothing if there are none.
    package func titled(_ title: Phrase, _ lines: [Line]) -> [Line] {
        lines.isEmpty ? [] : say(title, .strong) + lines
    }

    /// The question or the task, under its title if it is a question that has one.
    package func prompt(of item: Item) -> [Line] {
        text(item.question?.title ?? "", .strong) + html(item.shownPrompt)
    }

    /// The names of the files that the learner's code can read, if there are any.
    package func dataFiles(of item: Item) -> [Line] {
        guard case .external(let task) = item.task, !task.dataFiles.isEmpty else { return [] }
        return say(.dataFiles(task.dataFiles.joined(separator: ", ")))
    }

    /// The code that the learner works on, and what it must do. It gives nothing away.
    package func material(of item: Item) -> [Line] {
        guard let exercise = item.asExercise else { return [] }
        switch exercise.task {
        case .spotBug(let task):
            let block = CodeBlock(title: nil, language: task.language, text: task.code)
            return code(block, numbered: true)
        case .fill(let task):
            let text = task.template.showingBlanks
            return code(CodeBlock(title: nil, language: task.language, text: text))
        case .swift(let task):
            let starter = Self.swiftFile(task.starter)
            return [files(starter, titled: .starter), checks(of: exercise)].spaced
        case .external(let task):
            let starter = task.starterFiles(language: exercise.kind.rawValue)
            let subject = task.subject.map { [CodeBlock(title: nil, language: "js", text: $0)] }
            return [
                files(subject ?? [], titled: .codeUnderTest),
                dataFiles(of: item),
                files(starter, titled: .starter),
                checks(of: exercise),
            ].spaced
        case .singleChoice, .multiple, .text, .number, .match, .cloze, .open:
            return []
        case .order, .choice, .unknown:
            return []
        }
    }

    /// What the exercise's checks ask.
    package func checks(of exercise: Exercise) -> [Line] {
        titled(.checks, bulleted(exercise.orderedLabels))
    }

    /// The code that solves the item, or an open question's sample.
    package func solution(of item: Item) -> [Line] {
        if let sample = item.question?.sample { return titled(.sample, html(sample)) }
        return files(item.asExercise.map(Self.solutionFiles) ?? [], titled: .solution)
    }

    package static func solutionFiles(of exercise: Exercise) -> [CodeBlock] {
        switch exercise.task {
        case .spotBug(let task):
            return swiftFile(task.solution)
        case .swift(let task):
            return swiftFile(task.solution)
        case .fill(let task):
            // Without checks, the listed answers say it all.
            guard !task.checks.isEmpty, task.problems.isEmpty else { return [] }
            return swiftFile(task.filled { task.blanks[$0].answers[0] })
        case .external(let task):
            return task.solutionFiles(language: exercise.kind.rawValue)
        case .singleChoice, .multiple, .text, .number, .match, .cloze, .open:
            return []
        case .order, .choice, .unknown:
            return []
        }
    }

    package func rightOrder(of task: OrderTask) -> [Line] {
        let steps = task.items.map { task.itemText[$0] ?? "?" }
        return titled(task.hasConstraints ? .oneRightOrder : .rightOrder, numbered(steps))
    }

    /// A blank's number and the entries that are right for it.
    package func answers(of task: FillTask, blank: Int) -> [Line] {
        let entries = task.blanks[blank].answers.map {
            spans(of: [Run(text: $0, style: .code)]).flatMap { $0 }
        }
        let label = "\(blank + 1). "
        let joined = entries.joined(separator: [Span(" \(Phrase.or[language]) ")])
        return narrowed(by: label.count).wrap(Array(joined)).prefixed(Span(label, .strong))
    }

    private static func swiftFile(_ text: String) -> [CodeBlock] {
        text.isBlank ? [] : [CodeBlock(title: nil, language: "swift", text: text)]
    }

    private func files(_ blocks: [CodeBlock], titled title: Phrase) -> [Line] {
        blocks.map { block in
            let kind = blocks.count > 1 ? " · " + (block.language ?? "") : ""
            var titled = block
            titled.title = title[language] + kind
            return code(titled)
        }.spaced
    }
}
