import LessonModel
import LessonSyntax

extension Rule {
    static let bugLineOutOfRange: Rule = Rule(
        name: "bug-line-out-of-range", severity: .error,
        summary: "A line of `bugLines` is outside the code.",
        reason: "The learner cannot pick it.",
        examples: [.bugLines(bad: "[▸0]", good: "[1]"), .bugLines(bad: "[▸4]", good: "[3]")],
        check: .exercise { exercise, findings in
            guard let task = exercise.value.spotBug, exercise.isIntact("code") else { return }
            let count: Int = task.code.lines.count
            for (index, line) in task.bugLines.enumerated() where line < 1 || line > count {
                findings.add(
                    "line \(line) is outside the code, which has \(count.counting("line"))",
                    help: "Lines are counted from 1.",
                    at: exercise["bugLines"][index])
            }
        })
}
