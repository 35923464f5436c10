import LessonModel
import LessonSyntax

extension Rule {
    static let duplicateItem: Rule = Rule(
        name: "duplicate-item", severity: .error,
        summary: "An id is repeated in `items`, `options` or `correct`.",
        reason: "An id stands for one item. Two steps with the same text need two ids.",
        examples: [
            .exercise(
                bad: #""kind": "order", "items": ["a", "b", ▸"a"], "itemText": {"a": "Build", "b": "Run"}"#,
                good: #""kind": "order", "items": ["a", "b"], "itemText": {"a": "Build", "b": "Run"}"#)
        ],
        check: .exercise { exercise, findings in
            guard let list = exercise.itemList else { return }
            for (ids, key) in [(list.ids, list.idKey), (exercise.value.choice?.correct ?? [], "correct")] {
                for (index, _) in ids.repeats {
                    findings.add(
                        "\(ids[index].quoted) is repeated in \"\(key)\"",
                        help: "Remove it, or give it an id of its own.",
                        at: exercise[key][index])
                }
            }
        })
}
