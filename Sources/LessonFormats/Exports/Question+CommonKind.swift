import LessonModel
import LessonSyntax

extension Question {
    /// The same, with a kind that only we have put as one that question banks know.
    var asCommonKind: Question {
        var common = self
        if let task = fill {
            common.q = q.escapingPlaceholders + Markup.code(task.template, language: task.language)
            common.task = .cloze(ClozeTask(blanks: task.blanks.map { .init(answers: $0.answers) }))
        } else if let task = spotBug {
            let lines = zip(1..., task.code.lines).filter { !$1.isBlank }
            let options = lines.map { Option(text: "\($0): <code>\($1.trimmed.safeText)</code>") }
            let bugLines = Set(task.bugLines)
            let correct = lines.indices.filter { bugLines.contains(lines[$0].0) }
            common.q = q + Markup.code(ItemMarkup.numberingLines(of: task.code))
            common.task = Question.multiple(q: q, options: options, correct: correct).task
            common.shuffle = false
        }
        // Only as it is asked does a task know whether it stands in code, or is an output.
        common.task = Item(common).task
        return common
    }
}
