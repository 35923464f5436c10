import LessonModel
import LessonSyntax

extension Rule {
    static let bugLineBlank: Rule = .init(
        name: "bug-line-blank",
        severity: .error,
        summary: "A line of `bugLines` is blank.",
        reason: """
            The code has moved, or the lines were counted from 0, so the right answer is marked \
            wrong.
            """,
        examples: [.bugLines(bad: "[▸2]", good: "[3]")],
        check: .problem { problem, item, findings in
            guard case .blankBugLine(let line, let index) = problem else { return }
            findings.add(
                "line \(line) of the code is blank",
                help: "Count again, from 1, with the blank lines.",
                at: item["bugLines"][index])
        })
}
