import LessonModel
import LessonSyntax

extension Rule {
    static let duplicateCheckID: Rule = .init(
        name: "duplicate-check-id",
        severity: .error,
        summary: "Two checks have the same id.",
        reason: "Their labels and results are mixed up.",
        examples: [
            .exercise(
                bad: #"""
                    "kind": "swift", "checks": [{"id": "a", "stdout": "1"}, {"id": ▸"a", \#
                    "stdout": "2"}]
                    """#,
                good: #"""
                    "kind": "swift", "checks": [{"id": "a", "stdout": "1"}, {"id": "b", \#
                    "stdout": "2"}]
                    """#
            )
        ],
        check: .item { item, findings in
            guard item.mayHaveChecks else { return }
            let nodes = item["checks"].values.map { $0["id"] }.filter { $0.kind == .string }
            let ids = nodes.compactMap(\.string)
            for (index, _) in ids.repeats {
                findings.add(
                    "the check id \(ids[index].quoted) is repeated",
                    help: "Give each check its own id.",
                    at: nodes[index])
            }
        })
}
