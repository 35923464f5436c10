import LessonModel
import LessonSyntax

extension Rule {
    static let noBugLines: Rule = .init(
        name: "no-bug-lines",
        severity: .error,
        summary: "`bugLines` is empty.",
        reason: "Whatever line the learner picks is marked wrong.",
        examples: [.bugLines(bad: "▸[]", good: "[3]")],
        check: .problem { problem, item, findings in
            guard case .noBugLines = problem else { return }
            findings.add(
                "\"bugLines\" is empty",
                help: "List the lines at fault, counted from 1.",
                at: item["bugLines"])
        })
}

extension Example {
    /// Three lines of code, the second of them blank, with the given `bugLines`.
    static func bugLines(bad: String, good: String) -> Example {
        let start = #""kind": "spot-bug", "code": "let n = 1\n\nn += 1", "bugLines": "#
        return .exercise(bad: start + bad, good: start + good)
    }
}
