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
            guard !task.isTooLongToCompare else { return }
            let before = task.comparedLines(of: task.code)
            let after = task.comparedLines(of: task.solution)
            guard !Set(task.bugLines.map { before[$0 - 1] }).isDisjoint(with: after) else { return }
            // A line that has moved, or that has twins, may have changed although its text is
            // still there.
            let kept = LineDifference.linesCertainlyKept(from: before, to: after)
            for (index, line) in task.bugLines.enumerated() where kept.contains(line - 1) {
                findings.add(
                    "the solution does not change line \(line)",
                    help: "List the lines that the solution mends, or mend the solution.",
                    at: item["bugLines"][index])
            }
        })
}

extension SpotBugTask {
    /// Without the spaces that mean nothing. In Python, the indent may be the very bug.
    fileprivate func comparedLines(of code: String) -> [String] {
        let keepsIndents = CodeLanguage(named: language).hasMeaningfulIndents
        return code.lines.map { line in
            keepsIndents ? String(line.prefix(while: \.isWhitespace)) + line.trimmed : line.trimmed
        }
    }

    /// Whether it has a solution, and that or its code is past `Limits.comparedLines`.
    var isTooLongToCompare: Bool {
        let limit = Limits.comparedLines
        return !solution.isBlank
            && [code, solution].contains { $0.utf8.count > limit && $0.lines.count > limit }
    }
}
