import LessonModel
import LessonSyntax

extension Rule {
    static let afterBrokenByItems: Rule = .init(
        name: "after-broken-by-items",
        severity: .error,
        summary: "The order of `items` breaks a constraint of `after`.",
        reason: "`items` is shown as the right order, and would itself be marked wrong.",
        examples: [.ordering(bad: #"{"a": [▸"b"]}"#, good: #"{"b": ["a"]}"#)],
        check: .problem { problem, item, findings in
            guard case .brokenConstraint(let constraint) = problem else { return }
            findings.add(
                """
                \(constraint.later.quoted) must follow \(constraint.earlier.quoted), but comes \
                first in "items"
                """,
                help: "Reorder \"items\", or turn the constraint round.",
                at: item.node(of: constraint))
        })
}
