import LessonModel
import LessonSyntax

extension Rule {
    static let noRightAnswer: Rule = .init(
        name: "no-right-answer",
        severity: .error,
        summary: "A blank's `answers`, an item's `correct` or a question's `accept` is empty.",
        reason: "Every answer is marked wrong.",
        examples: [
            .exercise(
                bad: #""kind": "fill", "template": "{{0}} n = 1", "blanks": [{"answers": ▸[]}]"#,
                good: #"""
                    "kind": "fill", "template": "{{0}} n = 1", "blanks": [{"answers": ["let", \#
                    "var"]}]
                    """#
            )
        ],
        check: .problem { problem, item, findings in
            func report(_ list: JSONNode) {
                findings.add(
                    "\(list.placeName) is empty", help: "List at least one right answer.", at: list)
            }
            if case .noCorrectOption = problem {
                report(item["correct"])
            }
            if case .nothingAccepted = problem {
                report(item["accept"])
            }
            if case .blankWithoutAnswers(let index) = problem {
                report(item["blanks"][index]["answers"])
            }
        })
}
