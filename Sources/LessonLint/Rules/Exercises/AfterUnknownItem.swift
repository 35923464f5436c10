import LessonModel
import LessonSyntax

extension Rule {
    static let afterUnknownItem: Rule = Rule(
        name: "after-unknown-item", severity: .error,
        summary: "`after` names an id that is not in `items`.",
        reason: "The constraint can never be met, or never applies.",
        examples: [.ordering(bad: #"{"b": [▸"z"]}"#, good: #"{"b": ["a"]}"#)],
        check: .exercise { exercise, findings in
            guard let task = exercise.value.order, !task.after.isEmpty, exercise.isIntact("items") else { return }
            let known: Set<String> = Set(task.items)
            for node in exercise["after"].values.flatMap({ [$0.key] + $0.values }) {
                guard let id = node.string, !known.contains(id) else { continue }
                findings.add(
                    "\"after\" names the unknown item \(id.quoted)",
                    help: suggestion(for: id, among: task.items, otherwise: "Use an id from \"items\"."), at: node)
            }
        })
}

extension Example {
    /// An ordering of `a` and `b` with the given `after`.
    static func ordering(bad: String, good: String) -> Example {
        let start: String = #""kind": "order", "items": ["a", "b"], "itemText": {"a": "Build", "b": "Run"}, "after": "#
        return .exercise(bad: start + bad, good: start + good)
    }
}
