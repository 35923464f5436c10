import LessonModel
import LessonSyntax

/// The parts of questions and exercises that the preview and the quiz both show.
extension Layout {
    /// Inline HTML, numbered from 1.
    package func numbered(_ texts: [String]) -> [Line] {
        let digits: Int = String(texts.count).count
        return texts.enumerated().flatMap { item("\($0 + 1)".leftPadded(to: digits + 2) + ". ", .strong, html: $1) }
    }

    package func bulleted(_ texts: [String]) -> [Line] { texts.flatMap { item("  • ", html: $0) } }

    /// An option behind its number and a mark, with its `why` below.
    package func explained(_ option: Option, number: Int, mark: Span) -> [Line] {
        let label: String = "\(number). "
        let inner: Layout = narrowed(by: mark.width + label.count)
        let why: [Line] = option.why.isBlank ? [] : inner.item("↳ ", .faint, html: option.why)
        return (inner.html(option.text, isBlock: false) + why).prefixed(Span(label, .strong)).prefixed(mark)
    }

    package func titled(_ title: Phrase, _ lines: [Line]) -> [Line] { lines.isEmpty ? [] : say(title, .strong) + lines }

    package func title(of exercise: Exercise) -> String {
        Phrase.exercise[language] + (exercise.title.isBlank ? "" : ": " + exercise.title)
    }

    /// The code that the learner works on, and what it must do. It gives nothing away.
    package func material(of exercise: Exercise) -> [Line] {
        let labels: [Line] = titled(.checks, bulleted(exercise.orderedLabels))
        switch exercise.task {
        case .spotBug(let task):
            return code(CodeBlock(title: nil, language: task.language, text: task.code), numbered: true)
        case .fill(let task):
            return code(CodeBlock(title: nil, language: task.language, text: task.filled { "___\($0 + 1)___" }))
        case .swift(let task): return [files(Self.swiftFile(task.starter), titled: .starter), labels].spaced
        case .external(let task):
            return [files(task.starterFiles(language: exercise.kind.rawValue), titled: .starter), labels].spaced
        case .order, .choice, .unknown: return []
        }
    }

    package func solution(of exercise: Exercise) -> [Line] {
        if case .external(let task) = exercise.task {
            return files(task.solutionFiles(language: exercise.kind.rawValue), titled: .solution)
        }
        if let task = exercise.fill, !task.checks.isEmpty, task.isScorable {
            return files(Self.swiftFile(task.filled { task.blanks[$0].answers[0] }), titled: .solution)
        }
        return files(Self.swiftFile(exercise.swift?.solution ?? exercise.spotBug?.solution ?? ""), titled: .solution)
    }

    package func rightOrder(of task: OrderTask) -> [Line] {
        titled(
            task.hasConstraints ? .oneRightOrder : .rightOrder, numbered(task.items.map { task.itemText[$0] ?? "?" }))
    }

    /// A blank's number and the entries that are right for it.
    package func answers(of task: FillTask, blank: Int) -> [Line] {
        let entries: [[Span]] = task.blanks[blank].answers.map { [Span("`\($0)`", .code)] }
        let label: String = "\(blank + 1). "
        return narrowed(by: label.count).wrap(Array(entries.joined(separator: [Span(" \(Phrase.or[language]) ")])))
            .prefixed(Span(label, .strong))
    }

    private static func swiftFile(_ text: String) -> [CodeBlock] {
        text.isBlank ? [] : [CodeBlock(title: nil, language: "swift", text: text)]
    }

    private func files(_ blocks: [CodeBlock], titled title: Phrase) -> [Line] {
        blocks.map { block in
            let kind: String = blocks.count > 1 ? " · " + (block.language ?? "") : ""
            return code(CodeBlock(title: title[language] + kind, language: block.language, text: block.text))
        }.spaced
    }
}
