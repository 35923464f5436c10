import LessonModel
import LessonSyntax

extension Rule {
    static let blankWithoutPlaceholder: Rule = Rule(
        name: "blank-without-placeholder", severity: .error,
        summary: "An entry of `blanks` has no placeholder in the template, or there is no blank at all.",
        reason: "The learner has nowhere to type it.",
        examples: [
            .exercise(
                bad: #""kind": "fill", "template": "let n = 1", "blanks": [▸{"answers": ["let"]}]"#,
                good: #""kind": "fill", "template": "{{0}} n = 1", "blanks": [{"answers": ["let"]}]"#)
        ],
        check: .exercise { exercise, findings in
            guard let task = exercise.value.fill, exercise.isIntact("template") else { return }
            let used: Set<Int> = Set(task.placeholders.map(\.blank))
            if used.isEmpty, task.blanks.isEmpty {
                findings.add(
                    "there is no blank to fill", help: "Put {{0}} in the template, and its answers here.",
                    at: exercise["blanks"])
            }
            for index in task.blanks.indices where !used.contains(index) {
                findings.add(
                    "the template has no {{\(index)}} for this blank",
                    help: "Add the placeholder, or remove the blank.",
                    at: exercise["blanks"][index])
            }
        })
}
