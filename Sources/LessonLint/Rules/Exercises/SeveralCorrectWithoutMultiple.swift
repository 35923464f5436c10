import LessonModel
import LessonSyntax

extension Rule {
    static let severalCorrectWithoutMultiple: Rule = .init(
        name: "several-correct-without-multiple",
        severity: .error,
        summary: "`correct` lists several options, and `multiple` is not true.",
        reason: "The learner may pick only one, so every answer is marked wrong.",
        examples: [
            .choice(
                bad: #""correct": ▸["a", "b"]"#, good: #""correct": ["a", "b"], "multiple": true"#)
        ],
        check: .problem { problem, item, findings in
            guard case .severalCorrectWithoutMultiple(let count) = problem,
                item.isIntact("correct"),
                !item["multiple"].exists || item.isIntact("multiple")
            else { return }
            findings.add(
                "\(count) options are correct, but \"multiple\" is not true",
                help: "Add \"multiple\": true, or keep one correct option.",
                at: item["correct"])
        })
}
