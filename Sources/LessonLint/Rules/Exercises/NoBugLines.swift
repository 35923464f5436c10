import LessonModel
import LessonSyntax

extension Rule {
    static let noBugLines: Rule = Rule(
        name: "no-bug-lines", severity: .error,
        summary: "`bugLines` is empty.",
        reason: "Whatever line the learner picks is marked wrong.",
        examples: [.bugLines(bad: "▸[]", good: "[3]")],
        check: .exercise { exercise, findings in
            guard exercise.value.spotBug?.bugLines.isEmpty == true else { return }
            findings.add(
                "\"bugLines\" is empty", help: "List the lines at fault, counted from 1.", at: exercise["bugLines"])
        })
}

extension Example {
    /// Three lines of code, the second of them blank, with the given `bugLines`.
    static func bugLines(bad: String, good: String) -> Example {
        let start: String = #""kind": "spot-bug", "code": "let n = 1\n\nn += 1", "bugLines": "#
        return .exercise(bad: start + bad, good: start + good)
    }
}
