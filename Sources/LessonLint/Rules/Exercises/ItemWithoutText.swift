import LessonModel
import LessonSyntax

extension Rule {
    static let itemWithoutText: Rule = Rule(
        name: "item-without-text", severity: .error,
        summary: "An id in `items` or `options` has no entry in `itemText` or `optionText`.",
        reason: "The learner sees an empty row.",
        examples: [
            .exercise(
                bad: #""kind": "order", "items": ["a", ▸"b"], "itemText": {"a": "Build"}"#,
                good: #""kind": "order", "items": ["a", "b"], "itemText": {"a": "Build", "b": "Run"}"#)
        ],
        check: .exercise { exercise, findings in
            guard let list = exercise.itemList, exercise[list.textKey].kind == .object else { return }
            let known: Set<String> = Set(exercise[list.textKey].values.compactMap(\.key.string))
            for (index, id) in list.ids.enumerated() where !known.contains(id) {
                findings.add(
                    "\(id.quoted) has no text", help: "Add it to \"\(list.textKey)\", or mend the id.",
                    at: exercise[list.idKey][index])
            }
        })
}
