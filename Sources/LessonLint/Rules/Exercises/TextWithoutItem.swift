import LessonModel
import LessonSyntax

extension Rule {
    static let textWithoutItem: Rule = .init(
        name: "text-without-item",
        severity: .error,
        summary: "An entry of `itemText` or `optionText` belongs to no listed id.",
        reason: "A step or an option that the author wrote is never shown.",
        examples: [
            .exercise(
                bad: #"""
                    "kind": "order", "items": ["a", "b"], "itemText": {"a": "Build", "b": "Run", \#
                    ▸"c": "Ship"}
                    """#,
                good: #"""
                    "kind": "order", "items": ["a", "b", "c"], "itemText": {"a": "Build", \#
                    "b": "Run", "c": "Ship"}
                    """#
            )
        ],
        check: .item { item, findings in
            guard let list = item.idList, item.isIntact(list.idKey) else { return }
            let listed = Set(list.ids)
            for key in item[list.textKey].values.map(\.key) {
                guard let id = key.string, !listed.contains(id) else { continue }
                findings.add(
                    "there is text for \(id.quoted), which is not in \"\(list.idKey)\"",
                    help: "Add the id to \"\(list.idKey)\", or remove the text.",
                    at: key)
            }
        })
}
