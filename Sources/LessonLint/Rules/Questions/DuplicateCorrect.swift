import LessonModel

extension Rule {
    static let duplicateCorrect: Rule = .init(
        name: "duplicate-correct",
        severity: .warning,
        summary: "A `multiple` question's `correct` names an option twice.",
        reason: "Another option was probably meant, and picking it is marked wrong.",
        examples: [
            .multiple(bad: #""correct": [0, ▸0]"#, good: #""correct": [0, 1]"#)
        ],
        check: .item { item, findings in
            guard case .multiple(let task) = item.task, item.isIntact("correct") else { return }
            for (index, _) in task.correct.map(String.init).repeats {
                findings.add(
                    "option \(task.correct[index]) is listed twice",
                    help: "Name the other right option, or remove this.",
                    at: item["correct"][index])
            }
        })
}

extension Example {
    /// A question with three options, of which several are right, and the given members.
    static func multiple(bad: String, good: String) -> Example {
        let options = #""options": [{"text": "Int"}, {"text": "Bool"}, {"text": "func"}], "#
        let start = #""kind": "multiple", "# + options
        return .question(bad: start + bad, good: start + good)
    }
}
