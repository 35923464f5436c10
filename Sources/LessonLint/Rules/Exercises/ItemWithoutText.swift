import LessonModel
import LessonSyntax

extension Rule {
    static let itemWithoutText: Rule = .init(
        name: "item-without-text",
        severity: .error,
        summary: "An id in `items` or `options` has no entry in `itemText` or `optionText`.",
        reason: "The learner sees an empty row.",
        examples: [
            .exercise(
                bad: #""kind": "order", "items": ["a", ▸"b"], "itemText": {"a": "Build"}"#,
                good:
                    #""kind": "order", "items": ["a", "b"], "itemText": {"a": "Build", "b": "Run"}"#
            )
        ],
        check: .problem { problem, item, findings in
            guard case .idWithoutText(let id, let index) = problem, let list = item.idList else {
                return
            }
            // Text of the wrong type has been reported already.
            let texts = item[list.textKey]
            guard texts.kind == .object, !texts[id].exists else { return }
            findings.add(
                "\(id.quoted) has no text",
                help: "Add it to \"\(list.textKey)\", or mend the id.",
                at: item[list.idKey][index])
        })
}
