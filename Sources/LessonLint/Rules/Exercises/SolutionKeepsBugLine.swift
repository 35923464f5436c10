import LessonModel
import LessonSyntax

extension Rule {
    static let solutionKeepsBugLine: Rule = Rule(
        name: "solution-keeps-bug-line", severity: .error,
        summary: "A `spot-bug` solution leaves one of the `bugLines` as it was.",
        reason: "Then that line is not at fault, and whoever picks the real one is marked wrong.",
        examples: [
            .exercise(
                bad:
                    #""kind": "spot-bug", "code": "let n = 1\nn += 1", "solution": "var n = 1\nn += 1", "bugLines": [▸2]"#,
                good:
                    #""kind": "spot-bug", "code": "let n = 1\nn += 1", "solution": "var n = 1\nn += 1", "bugLines": [1]"#
            )
        ],
        check: .exercise { exercise, findings in
            guard let task = exercise.value.spotBug, task.isScorable, !task.solution.isBlank else { return }
            let (before, after): ([String], [String]) = (
                task.code.lines.map(\.trimmed), task.solution.lines.map(\.trimmed)
            )
            // A line that has moved, or that has twins, may have changed although its text is still there.
            for (index, line) in task.bugLines.enumerated() where before.count < 2000 && after.count < 2000 {
                var without: [String] = before
                without[line - 1] = "\n"
                guard after.difference(from: without).count > after.difference(from: before).count else { continue }
                findings.add(
                    "the solution does not change line \(line)",
                    help: "List the lines that the solution mends, or mend the solution.",
                    at: exercise["bugLines"][index])
            }
        })
}
