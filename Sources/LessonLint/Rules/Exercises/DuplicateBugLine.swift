import LessonModel
import LessonSyntax

extension Rule {
    static let duplicateBugLine: Rule = .init(
        name: "duplicate-bug-line",
        severity: .error,
        summary: "A line is repeated in `bugLines`.",
        reason: "A site that compares the number of lines picked accepts no answer.",
        examples: [.bugLines(bad: "[3, ▸3]", good: "[3]")],
        check: .item { item, findings in
            guard let lines = item.bugSearch?.bugLines else { return }
            for (index, _) in lines.repeats {
                findings.add(
                    "line \(lines[index]) is repeated in \"bugLines\"",
                    help: "List each line once.",
                    at: item["bugLines"][index])
            }
        })
}
