import LessonModel
import LessonSyntax

extension Rule {
    static let correctNotAnOption: Rule = Rule(
        name: "correct-not-an-option", severity: .error,
        summary: "An id in `correct` is not in `options`.",
        reason: "The learner cannot pick it, so every answer is marked wrong.",
        examples: [.choice(bad: #""correct": [▸"c"]"#, good: #""correct": ["b"]"#)],
        check: .exercise { exercise, findings in
            guard let task = exercise.value.choice, exercise.isIntact("options") else { return }
            let options: Set<String> = Set(task.options)
            for (index, id) in task.correct.enumerated() where !options.contains(id) {
                findings.add(
                    "\(id.quoted) is not one of the options",
                    help: suggestion(for: id, among: task.options, otherwise: "Use an id from \"options\"."),
                    at: exercise["correct"][index])
            }
        })
}

extension Example {
    /// A choice between `a` and `b` with the given members.
    static func choice(bad: String, good: String) -> Example {
        let start: String =
            #""kind": "choice", "options": ["a", "b"], "optionText": {"a": {"text": "let"}, "b": {"text": "var"}}, "#
        return .exercise(bad: start + bad, good: start + good)
    }
}
