import LessonModel
import LessonSyntax

extension Rule {
    static let afterBrokenByItems: Rule = Rule(
        name: "after-broken-by-items", severity: .error,
        summary: "The order of `items` breaks a constraint of `after`.",
        reason: "`items` is shown as the right order, and would itself be marked wrong.",
        examples: [.ordering(bad: #"{"a": [▸"b"]}"#, good: #"{"b": ["a"]}"#)],
        check: .exercise { exercise, findings in
            for constraint in exercise.brokenConstraints where constraint.cycle == nil {
                findings.add(
                    "\(constraint.item.quoted) must follow \(constraint.earlier.quoted), but comes first in \"items\"",
                    help: "Reorder \"items\", or turn the constraint round.", at: constraint.node)
            }
        })
}
