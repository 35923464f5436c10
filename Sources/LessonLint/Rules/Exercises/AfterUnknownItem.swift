import LessonModel
import LessonSyntax

extension Rule {
    static let afterUnknownItem: Rule = .init(
        name: "after-unknown-item",
        severity: .error,
        summary: "`after` names an id that is not in `items`.",
        reason: "The constraint can never be met, or never applies.",
        examples: [.ordering(bad: #"{"b": [▸"z"]}"#, good: #"{"b": ["a"]}"#)],
        check: .problem { problem, item, findings in
            guard item.isIntact("items") else { return }
            func report(_ id: String, among steps: [String], at node: JSONNode) {
                findings.add(
                    "\"after\" names the unknown item \(id.quoted)",
                    help: suggestion(for: id, among: steps, otherwise: "Use an id from \"items\"."),
                    at: node)
            }
            if case .unknownLaterStep(let id, let steps) = problem {
                report(id, among: steps, at: item["after"][id].key)
            }
            if case .unknownEarlierStep(let constraint, let steps) = problem {
                report(constraint.earlier, among: steps, at: item.node(of: constraint))
            }
        })
}

extension Example {
    /// An ordering of `a` and `b` with the given `after`.
    static func ordering(bad: String, good: String) -> Example {
        let ids = #""kind": "order", "items": ["a", "b"], "#
        let start = ids + #""itemText": {"a": "Build", "b": "Run"}, "after": "#
        return .exercise(bad: start + bad, good: start + good)
    }
}
