import LessonModel
import LessonSyntax

extension Rule {
    static let noRightAnswer: Rule = Rule(
        name: "no-right-answer", severity: .error,
        summary: "A blank's `answers`, or a `choice` exercise's `correct`, is empty.",
        reason: "Every answer is marked wrong.",
        examples: [
            .exercise(
                bad: #""kind": "fill", "template": "{{0}} n = 1", "blanks": [{"answers": ▸[]}]"#,
                good: #""kind": "fill", "template": "{{0}} n = 1", "blanks": [{"answers": ["let", "var"]}]"#)
        ],
        check: .exercise { exercise, findings in
            var lists: [JSONNode] = exercise.value.choice == nil ? [] : [exercise["correct"]]
            if exercise.value.fill != nil { lists = exercise["blanks"].values.map { $0["answers"] } }
            for list in lists where list.count == 0 {
                findings.add("\(list.placeName) is empty", help: "List at least one right answer.", at: list)
            }
        })
}
