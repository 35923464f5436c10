import LessonModel
import LessonSyntax

extension Rule {
    static let bugLineOutOfRange: Rule = .init(
        name: "bug-line-out-of-range",
        severity: .error,
        summary: "A line of `bugLines` is outside the code.",
        reason: "The learner cannot pick it.",
        examples: [.bugLines(bad: "[▸0]", good: "[1]"), .bugLines(bad: "[▸4]", good: "[3]")],
        check: .problem { problem, item, findings in
            guard case .bugLineOutOfRange(let line, let index, let lineCount) = problem,
                item.isIntact("code")
            else { return }
            findings.add(
                "line \(line) is outside the code, which has \(lineCount.counting("line"))",
                help: "Lines are counted from 1.",
                at: item["bugLines"][index])
        })
}
