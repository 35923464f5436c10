import LessonModel
import LessonSyntax

extension Rule {
    static let severalCorrectWithoutMultiple: Rule = Rule(
        name: "several-correct-without-multiple", severity: .error,
        summary: "`correct` lists several options, and `multiple` is not true.",
        reason: "The learner may pick only one, so every answer is marked wrong.",
        examples: [.choice(bad: #""correct": ▸["a", "b"]"#, good: #""correct": ["a", "b"], "multiple": true"#)],
        check: .exercise { exercise, findings in
            guard let task = exercise.value.choice, !task.multiple, Set(task.correct).count > 1,
                exercise.isIntact("correct"),
                !exercise["multiple"].exists || exercise.isIntact("multiple")
            else { return }
            findings.add(
                "\(Set(task.correct).count) options are correct, but \"multiple\" is not true",
                help: "Add \"multiple\": true, or keep one correct option.", at: exercise["correct"])
        })
}
