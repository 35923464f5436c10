import LessonModel
import LessonSyntax

extension Rule {
    static let placeholderWithoutBlank: Rule = Rule(
        name: "placeholder-without-blank", severity: .error,
        summary: "The template has a placeholder for which `blanks` has no entry.",
        reason: "No entry can be right there.",
        examples: [
            .exercise(
                bad: #""kind": "fill", "template": "{{0}} n = ▸{{1}}", "blanks": [{"answers": ["let"]}]"#,
                good: #""kind": "fill", "template": "{{0}} n = 1", "blanks": [{"answers": ["let"]}]"#)
        ],
        check: .exercise { exercise, findings in
            guard let task = exercise.value.fill, exercise["blanks"].kind == .array else { return }
            for placeholder in task.placeholders where placeholder.blank >= task.blanks.count {
                findings.add(
                    "{{\(placeholder.blank)}} has no blank: \"blanks\" has \(task.blanks.count.counting("entry", "entries"))",
                    help: "Placeholders are numbered from 0. Renumber it, or add its blank.",
                    at: .inside(exercise["template"], placeholder.range))
            }
        })
}
