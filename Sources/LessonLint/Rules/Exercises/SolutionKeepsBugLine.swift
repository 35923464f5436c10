import LessonModel
import LessonSyntax

extension Rule {
    static let solutionKeepsBugLine: Rule = .init(
        name: "solution-keeps-bug-line",
        severity: .error,
        summary: "A `spot-bug` solution leaves one of the `bugLines` as it was.",
        reason: "Then that line is not at fault, and whoever picks the real one is marked wrong.",
        examples: [
            .exercise(
                bad: #"""
                    "kind": "spot-bug", "code": "let n = 1\nn += 1", \#
                    "solution": "var n = 1\nn += 1", "bugLines": [▸2]
                    """#,
                good: #"""
                    "kind": "spot-bug", "code": "let n = 1\nn += 1", \#
                    "solution": "var n = 1\nn += 1", "bugLines": [1]
                    """#
            )
        ],
        check: .item { item, findings in
            guard let task = item.bugSearch, item.hasSoundKey, !task.solution.isBlank else {
                return
            }
            let before = task.code.lines.map(\.trimmed)
            let after = task.solution.lines.map(\.trimmed)
            guard max(before.count, after.count) < comparableLineCount else { return }
            // A line that has moved, or that has twins, may have changed although its text is
            // still there. It was kept only if the solution differs more from code without it.
            let edits = after.difference(from: before).count
            for (index, line) in task.bugLines.enumerated() {
                var without = before
                // No line can equal a line feed.
                without[line - 1] = "\n"
                guard after.difference(from: without).count > edits else { continue }
                findings.add(
                    "the solution does not change line \(line)",
                    help: "List the lines that the solution mends, or mend the solution.",
                    at: item["bugLines"][index])
            }
        })
}

/// Comparing takes quadratic time, so longer code is passed over.
private let comparableLineCount: Int = 2000
