import LessonModel
import LessonSyntax

extension Rule {
    static let nothingToCheck: Rule = .init(
        name: "nothing-to-check",
        severity: .error,
        summary: """
            A `swift` exercise has no check, or a check has not exactly one of `call`, `test` and \
            `stdout`.
            """,
        reason: "An exercise that runs no check never passes.",
        examples: [
            .exercise(
                bad: #""kind": "swift", "checks": [▸{"id": "sum"}]"#,
                good: ##"""
                    "kind": "swift", "checks": [{"id": "sum", "test": "#expect(sum(1, 2) == 3)"}]
                    """##
            )
        ],
        check: .item { item, findings in
            let checks = item["checks"]
            // Also the checks of a kind that can be scored without them.
            for case .unrunnableCheck(let id, let index) in Item.Problem.inChecks(item.task.checks)
            where item.isIntact(checks[index]) && item.task.checks[index].fault == .noSingleKind {
                let keys = ["call", "returns", "setup", "tolerance", "test", "stdin", "stdout"]
                    .filter { checks[index][$0].exists }
                let fault =
                    keys.count > 1
                    ? "has keys of several kinds: \(keys.map(\.quoted).joined(separator: ", "))"
                    : "needs one of \"call\", \"test\" and \"stdout\""
                findings.add(
                    "the check \(id.quoted) \(fault)",
                    help: """
                        Give it a call and what that "returns", or a test, or the output to expect \
                        with an optional "stdin", and only one of these.
                        """,
                    at: checks[index])
            }
            guard item.problems == [.noChecks] else { return }
            findings.add(
                "the exercise has no check",
                help: "Add \"checks\", or a \"tests\" file.",
                at: checks.exists ? checks : item.node)
        })
}
