import LessonModel
import LessonSyntax

extension Rule {
    static let tocMismatch: Rule = Rule(
        name: "toc-mismatch", severity: .error,
        summary: "The `toc` disagrees with the headings in id, text, level or order.",
        reason: "Its links lead nowhere, or to something else than they say.",
        examples: [
            .contents(bad: #"[{"id": "a", "text": ▸"Uno", "level": 2}, {"id": "b", "text": "Two", "level": ▸2}]"#),
            .contents(bad: #"▸[{"id": "a", "text": "One", "level": 2}]"#),
            .contents(bad: #"[▸{"id": "b", "text": "Two", "level": 3}, {"id": "a", "text": "One", "level": 2}]"#),
        ],
        check: .lesson { lesson, findings in
            guard let entries = lesson.value.storedContents, let body = lesson.file.body, lesson.isIntact("toc") else {
                return
            }
            let headings: [Heading] = body.html.headings
            let derived: [TOCEntry] = headings.map(TOCEntry.init)
            if entries == derived { return }
            let pairing: TOCPairing = TOCPairing(entries, derived)
            let toc: JSONNode = lesson["toc"]
            // Where the markup is broken, the headings may not be what the author means them to be.
            let isSound: Bool = body.html.faults.isEmpty
            var rewrite: Mend? =
                isSound && !pairing.isInStep && pairing.unlistedHeadings.allSatisfy({ !derived[$0].id.isEmpty })
                ? .safe(.value(toc), pairing.rewritten(toc)) : nil
            func report(_ message: String, _ help: String, at node: JSONNode) {
                findings.add(message, help: help, at: node, mend: rewrite)
                rewrite = rewrite.map { Mend(safety: $0.safety, edits: []) }
            }
            for (index, entry) in entries.enumerated() {
                guard let place = pairing.headingOfEntry[index] else {
                    report(
                        "no heading matches the toc entry \(entry.text.quoted)",
                        "Remove the entry, or add the heading.", at: toc[index])
                    continue
                }
                let swallowsText: Bool = !isSound && !headings[place].node.descendants { $0.isBlock }.isEmpty
                compare(
                    entry, at: toc[index], with: derived[place], comparingText: !swallowsText, mending: isSound,
                    &findings)
            }
            for place in pairing.unlistedHeadings {
                report(
                    "the toc lacks the heading \(derived[place].text.quoted)", "Add \(derived[place].json.compact).",
                    at: toc)
            }
            if let (index, expected) = pairing.firstOutOfOrder {
                report(
                    "the toc is out of order: \(derived[expected].text.quoted) comes before \(entries[index].text.quoted) in the body",
                    "List the entries in the order of the headings.", at: toc[index])
            }
        })
}

private func compare(
    _ entry: TOCEntry, at node: JSONNode, with heading: TOCEntry, comparingText: Bool, mending: Bool,
    _ findings: inout Findings
) {
    var differences: [(key: String, expected: JSONValue)] = []
    if entry.id != heading.id { differences.append(("id", .string(heading.id))) }
    if comparingText, entry.reading != heading.reading { differences.append(("text", .string(heading.text))) }
    if entry.level != heading.level { differences.append(("level", .integer(heading.level))) }
    for (key, expected) in differences {
        guard key != "id" || !heading.id.isEmpty else {
            findings.add(
                "the heading \(heading.text.quoted) has no id", help: "Give it the id \(entry.id.quoted).",
                at: node[key])
            continue
        }
        let given: JSONNode = node[key]
        let mend: Mend =
            given.exists ? .safe(.value(given), expected.compact) : .safe(.value(node), heading.json.compact)
        findings.add(
            "the toc's \(key) is \(given.exists ? given.literal.abridged(to: 60) : "missing"), but the heading's is \(expected.compact.abridged(to: 60))",
            help: "Make the toc agree with the heading.", at: given.exists ? given : node,
            mend: mending && (given.exists || node.count <= 2) ? mend : nil)
    }
}

extension Example {
    fileprivate static func contents(bad: String) -> Example {
        let start: String = #""html": "<h2 id='a'>One</h2><h3 id='b'>Two</h3>", "toc": "#
        return .lesson(
            bad: start + bad,
            good: start + #"[{"id": "a", "text": "One", "level": 2}, {"id": "b", "text": "Two", "level": 3}]"#)
    }
}
