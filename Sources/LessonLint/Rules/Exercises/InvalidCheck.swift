import LessonModel
import LessonSyntax

extension Rule {
    static let invalidCheck: Rule = .init(
        name: "invalid-check",
        severity: .error,
        summary: """
            A check lacks its `call` or its `returns`, expects what is no value, or has a \
            `tolerance`, `points` or assertion that cannot count.
            """,
        reason: "The exercise cannot be graded.",
        examples: [
            .exercise(
                bad: #"""
                    "kind": "swift", "checks": [{"id": "a", "call": "name()", "returns": "▸Emma"}]
                    """#,
                good: #"""
                    "kind": "swift", "checks": [{"id": "a", "call": "name()", \#
                    "returns": "\"Emma\""}]
                    """#
            ),
            .exercise(
                bad: #"""
                    "kind": "swift", "checks": [{"id": "a", "call": "half()", "returns": "50", \#
                    "tolerance": ▸0.01}]
                    """#,
                good: #"""
                    "kind": "swift", "checks": [{"id": "a", "call": "half()", "returns": "50.0", \#
                    "tolerance": 0.01}]
                    """#
            ),
        ],
        check: .item { item, findings in
            var checks = item.task.checks
            if case .external(let task) = item.task, task.language == .python {
                checks = task.runnableChecks ?? []
            }
            for (check, node) in zip(checks, item["checks"].values) {
                guard let fault = check.fault, item.isIntact(node) else { continue }
                report(fault, ofCheck: check.id.quoted, at: node, to: &findings)
            }
        })
}

private func report(
    _ fault: Check.Fault, ofCheck id: String, at node: JSONNode, to findings: inout Findings
) {
    switch fault {
    case .noSingleKind:
        // This one is `nothing-to-check`.
        break
    case .missingCall:
        findings.add(
            "the check \(id) has no \"call\"",
            help: "Give it the expression whose value is checked.",
            at: node)
    case .callIsNoExpression:
        findings.add(
            "the call of the check \(id) is no expression",
            help: "Move statements to \"setup\", or in a draft to a fence before the call's.",
            at: node["call"])
    case .missingReturns:
        findings.add(
            "the check \(id) does not say what its call \"returns\"",
            help: """
                Give it the value as text, such as "[1, 2]" or "throws ParseError.empty". \
                In a draft, a check's fences are named `returns`, or `input` and `output`.
                """,
            at: node)
    case .unreadableReturns(let error):
        findings.add(
            "what the check \(id) expects is no value: \(error.reason)",
            help: "Write it as a literal, such as 3.0, \"text\", [1, 2], .idle or Book(id: 1).",
            at: .inside(node["returns"], error.offset..<error.offset))
    case .idleTolerance:
        findings.add(
            "the check \(id) has a tolerance, but expects no floating-point number",
            help: "Write 50.0 for 50 if the call gives one. Otherwise remove the tolerance.",
            at: node["tolerance"])
    case .assertion(let word, let key):
        findings.add(
            "\(word) counts for nothing in the \(key) of the check \(id)",
            help: "Make the value part of the call's result, or make the check a \"test\".",
            at: node[key])
    case .outputPastLimit:
        findings.add(
            "the check \(id) expects more output than the limit of \(Limits.printedBytes >> 20) MB",
            help: "No program may print so much. Split the check.",
            at: node["stdout"])
    case .outOfRange(let key):
        findings.add(
            "the \(key) of the check \(id) cannot be \(node[key].literal)",
            help: "Give a number from 0 to \(Int(Check.mostPoints)).",
            at: node[key])
    }
}
