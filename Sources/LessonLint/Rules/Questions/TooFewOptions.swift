import LessonModel
import LessonSyntax

extension Rule {
    static let tooFewOptions: Rule = .init(
        name: "too-few-options",
        severity: .error,
        summary:
            "A question, a `choice` exercise or a blank that is picked has fewer than two options.",
        reason: "There is nothing to choose.",
        examples: [
            .question(
                bad: #""options": ▸[{"text": "let"}], "answer": 0"#,
                good: #""options": [{"text": "let"}, {"text": "var"}], "answer": 0"#)
        ],
        check: .problem { problem, item, findings in
            if case .blankWithOneOption(let index) = problem {
                findings.add(
                    "there is only one option",
                    help: "Give at least two, or none for a blank that is typed.",
                    at: item["blanks"][index]["options"])
            }
            guard case .tooFewOptions(let count) = problem else { return }
            findings.add(
                count == 0 ? "there are no options" : "there is only one option",
                help: "Give at least two.",
                at: item["options"])
        })
}
