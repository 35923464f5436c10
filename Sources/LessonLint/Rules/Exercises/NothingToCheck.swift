import LessonModel
import LessonSyntax

extension Rule {
    static let nothingToCheck: Rule = Rule(
        name: "nothing-to-check", severity: .error,
        summary: "A `swift` exercise has no check, or a check has not exactly one of `test` and `stdout`.",
        reason: "An exercise that runs no check never passes.",
        examples: [
            .exercise(
                bad: #""kind": "swift", "checks": [▸{"id": "sum"}]"#,
                good: ##""kind": "swift", "checks": [{"id": "sum", "test": "#expect(sum(1, 2) == 3)"}]"##)
        ],
        check: .exercise { exercise, findings in
            for (index, check) in exercise.value.checks.enumerated()
            where !check.isRunnable && exercise.file.isIntact(exercise["checks"][index]) {
                findings.add(
                    "the check \(check.id.quoted) needs either a \"test\" or a \"stdout\"",
                    help: "Give it a test, or the output to expect with an optional \"stdin\", and not both.",
                    at: exercise["checks"][index])
            }
            guard let task = exercise.value.swift, task.checks.isEmpty, task.tests.isBlank, !exercise.value.isDamaged
            else { return }
            findings.add(
                "the exercise has no check", help: "Add \"checks\", or a \"tests\" file.",
                at: exercise["checks"].exists ? exercise["checks"] : exercise.node)
        })
}
