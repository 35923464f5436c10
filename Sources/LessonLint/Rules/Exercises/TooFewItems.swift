import LessonModel
import LessonSyntax

extension Rule {
    static let tooFewItems: Rule = .init(
        name: "too-few-items",
        severity: .error,
        summary: "An `order` exercise has fewer than two items that read differently.",
        reason: "There is nothing to put in order.",
        examples: [
            .exercise(
                bad: #""kind": "order", "items": ▸["a"], "itemText": {"a": "Build"}"#,
                good:
                    #""kind": "order", "items": ["a", "b"], "itemText": {"a": "Build", "b": "Run"}"#
            )
        ],
        check: .problem { problem, item, findings in
            if case .tooFewSteps(let count) = problem {
                findings.add(
                    "an ordering needs at least two items, and this has \(count)",
                    help: "Add more steps.",
                    at: item["items"])
            }
            if case .stepsReadTheSame = problem {
                findings.add(
                    "all the items read the same",
                    help: "Give each step its own text.",
                    at: item["items"])
            }
            if case .constraintsOrderNothing = problem {
                findings.add(
                    "\"after\" only orders items that read the same, so any order is right",
                    help: "Give each step its own text, or add a constraint.",
                    at: item["after"])
            }
        })
}
