import LessonModel
import LessonSyntax

extension Rule {
    static let correctNotAnOption: Rule = .init(
        name: "correct-not-an-option",
        severity: .error,
        summary: "An id in `correct` is not in `options`.",
        reason: "The learner cannot pick it, so every answer is marked wrong.",
        examples: [.choice(bad: #""correct": [▸"c"]"#, good: #""correct": ["b"]"#)],
        check: .problem { problem, item, findings in
            guard case .correctNotAnOption(let id, let index, let options) = problem,
                item.isIntact("options")
            else { return }
            findings.add(
                "\(id.quoted) is not one of the options",
                help: suggestion(for: id, among: options, otherwise: "Use an id from \"options\"."),
                at: item["correct"][index])
        })
}

extension Example {
    /// A choice between `a` and `b` with the given members.
    static func choice(bad: String, good: String) -> Example {
        let ids = #""kind": "choice", "options": ["a", "b"], "#
        let start = ids + #""optionText": {"a": {"text": "let"}, "b": {"text": "var"}}, "#
        return .exercise(bad: start + bad, good: start + good)
    }
}
