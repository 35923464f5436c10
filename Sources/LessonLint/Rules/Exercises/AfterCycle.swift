import LessonModel
import LessonSyntax

extension Rule {
    static let afterCycle: Rule = .init(
        name: "after-cycle",
        severity: .error,
        summary: "The constraints of `after` go round in a circle.",
        reason: "No order is right.",
        examples: [.ordering(bad: #"{"a": [▸"b"], "b": ["a"]}"#, good: #"{"b": ["a"]}"#)],
        check: .problem { problem, item, findings in
            guard case .constraintCycle(let constraint, let cycle) = problem else { return }
            findings.add(
                "\"after\" has a cycle: " + cycle.map(\.quoted).joined(separator: " follows "),
                help: "Remove one of these constraints.",
                at: item.node(of: constraint))
        })
}
