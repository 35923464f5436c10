import LessonModel
import LessonSyntax

extension Rule {
    static let bugLineBlank: Rule = Rule(
        name: "bug-line-blank", severity: .error,
        summary: "A line of `bugLines` is blank.",
        reason: "The code has moved, or the lines were counted from 0, so the right answer is marked wrong.",
        examples: [.bugLines(bad: "[▸2]", good: "[3]")],
        check: .exercise { exercise, findings in
            guard let task = exercise.value.spotBug else { return }
            let lines: [String] = task.code.lines
            for (index, line) in task.bugLines.enumerated()
            where line >= 1 && line <= lines.count && lines[line - 1].isBlank {
                findings.add(
                    "line \(line) of the code is blank", help: "Count again, from 1, with the blank lines.",
                    at: exercise["bugLines"][index])
            }
        })
}
