import LessonSyntax

extension Rule {
    static let unbalancedTag: Rule = .init(
        name: "unbalanced-tag",
        severity: .warning,
        summary: "An element is never closed, an end tag closes nothing, or a tag lacks its `>`.",
        reason: """
            Its style runs on through the page, or text disappears. End tags that HTML makes \
            optional may be left out.
            """,
        examples: [
            .html(bad: "<p>A ▸<b>bold word.</p>", good: "<p>A <b>bold</b> word.</p>"),
            .html(bad: "<p>A word.▸</b></p>", good: "<p>A word.</p>"),
        ],
        check: .markup { markup, findings in
            for fault in markup.html.faults {
                let tag = markup.html.source.slice(fault.range).abridged()
                let place = markup.place(fault.range)
                switch fault.kind {
                case .unclosedElement:
                    findings.add(
                        "`\(tag)` is never closed",
                        help: "Add its end tag, or write &lt; if it is text.",
                        at: place)
                case .strayEndTag:
                    findings.add(
                        "`\(tag)` closes nothing",
                        help: "Remove it, or add its start tag.",
                        at: place,
                        mend: .unsafe(place, ""))
                case .unterminatedTag:
                    findings.add(
                        "`\(tag)` lacks its `>`",
                        help: "Look for a missing quote, or write &lt; if it is text.",
                        at: place)
                case .unterminatedComment:
                    findings.add(
                        "this comment is never closed",
                        help: "End it with -->.",
                        at: place)
                case .textReadAsTag, .tooDeep: break
                }
            }
        })
}
