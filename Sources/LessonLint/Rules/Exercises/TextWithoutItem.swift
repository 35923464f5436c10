import LessonModel
import LessonSyntax

extension Rule {
    static let textWithoutItem: Rule = Rule(
        name: "text-without-item", severity: .error,
        summary: "An entry of `itemText` or `optionText` belongs to no listed id.",
        reason: "A step or an option that the author wrote is never shown.",
        examples: [
            .exercise(
                bad: #""kind": "order", "items": ["a", "b"], "itemText": {"a": "Build", "b": "Run", ▸"c": "Ship"}"#,
                good: #""kind": "order", "items": ["a", "b", "c"], "itemText": {"a": "Build", "b": "Run", "c": "Ship"}"#
            )
        ],
        check: .exercise { exercise, findings in
            guard let list = exercise.itemList, exercise.isIntact(list.idKey) else { return }
            let listed: Set<String> = Set(list.ids)
            for key in exercise[list.textKey].values.map(\.key) {
                guard let id = key.string, !listed.contains(id) else { continue }
                findings.add(
                    "there is text for \(id.quoted), which is not in \"\(list.idKey)\"",
                    help: "Add the id to \"\(list.idKey)\", or remove the text.", at: key)
            }
        })
}
