import LessonModel
import LessonSyntax

extension Rule {
    static let duplicateItem: Rule = .init(
        name: "duplicate-item",
        severity: .error,
        summary: "An id is repeated in `items`, `options` or `correct`.",
        reason: "An id stands for one item. Two steps with the same text need two ids.",
        examples: [
            .exercise(
                bad: #"""
                    "kind": "order", "items": ["a", "b", ▸"a"], "itemText": {"a": "Build", \#
                    "b": "Run"}
                    """#,
                good:
                    #""kind": "order", "items": ["a", "b"], "itemText": {"a": "Build", "b": "Run"}"#
            )
        ],
        check: .item { item, findings in
            guard let list = item.idList else { return }
            func report(_ id: String, at index: Int, in key: String) {
                findings.add(
                    "\(id.quoted) is repeated in \"\(key)\"",
                    help: "Remove it, or give it an id of its own.",
                    at: item[key][index])
            }
            for case .repeatedID(let id, let index) in item.problems {
                report(id, at: index, in: list.idKey)
            }
            // A repeat in the key is a slip that leaves the score as it is.
            for (index, _) in list.correct.repeats {
                report(list.correct[index], at: index, in: "correct")
            }
        })
}
