import LessonSyntax
import LessonWorkspace

extension Rule {
    static let outOfDate: Rule = .init(
        name: "out-of-date",
        severity: .error,
        summary: "JSON differs from what the draft with its id and language would be built into.",
        reason: "A site serves the JSON, so an edit to the draft has not reached its readers.",
        examples: [
            Example(
                site: [
                    "drafts/a.md": "---\nid: a\nsummary: Hot.\nwords: 1\nreadMinutes: 3\n---\nTea."
                ],
                bad: ["lessons/a.json": built(from: #"▸"<p>Milk.</p>""#)],
                good: ["lessons/a.json": built(from: #""<p>Tea.</p>""#)])
        ],
        check: .built { file, draft, findings in
            guard file.isUsable, draft.isUsable, let own = file.document.root,
                let wanted = draft.document.root,
                let (stale, source) = firstDifference(between: own, and: wanted)
            else { return }
            findings.add(
                "this differs from \(draft.input.path), which the file is built from",
                help: "Build it again with `lesson import`. Move any edit made here to the draft.",
                at: .value(stale),
                related: draft.pointing(at: .value(source)))
        })

    private static func built(from html: String) -> String {
        #"{"id": "a", "summary": "Hot.", "html": \#(html), "toc": [], "words": 1, "readMinutes": 3}"#
    }
}

/// The innermost values that differ. Layout, the order of keys and `$schema` do not count.
private func firstDifference(between own: JSONNode, and wanted: JSONNode) -> (JSONNode, JSONNode)? {
    switch (own.kind, wanted.kind) {
    case (.object, .object):
        // In the JSON's order, in which the body comes before all that is derived from it.
        let keys = (own.values + wanted.values).compactMap(\.key.string).filter { $0 != "$schema" }
        for key in keys {
            let mine = own[key]
            let theirs = wanted[key]
            guard mine.exists else { return (own, theirs) }
            guard theirs.exists else { return (mine, wanted) }
            if let difference = firstDifference(between: mine, and: theirs) { return difference }
        }
        return nil
    case (.array, .array) where own.count == wanted.count:
        return zip(own.values, wanted.values).lazy.compactMap(firstDifference).first
    default:
        return JSONValue(own) == JSONValue(wanted) ? nil : (own, wanted)
    }
}
