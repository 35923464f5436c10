import LessonSyntax

extension Rule {
    static let unbalancedTag: Rule = .init(
        name: "unbalanced-tag",
        severity: .warning,
        summary: """
            An element is never closed, an end tag closes nothing, or a tag lacks its `>` or a quote.
            """,
        reason: """
            Its style runs on through the page, or text disappears. End tags that HTML makes \
            optional may be left out.
            """,
        examples: [
            .html(bad: "<p>A ▸<b>bold word.</p>", good: "<p>A <b>bold</b> word.</p>"),
            .html(bad: "<p>A word.▸</b></p>", good: "<p>A word.</p>"),
            .html(
                bad: #"<a href=▸\"/tea>Tea</a> or <a href=\"/milk\">milk</a>"#,
                good: #"<a href=\"/tea\">Tea</a> or <a href=\"/milk\">milk</a>"#),
        ],
        check: .markup { markup, findings in
            let faults = markup.html.faults
            // The tags that a value has swallowed would leave their partners to be reported too.
            let quotes = faults.filter { $0.kind == .unpairedQuote }
            for fault in quotes.isEmpty ? faults : quotes {
                let tag = markup.html.source.slice(fault.range).abridged()
                let place = markup.place(fault.range)
                switch fault.kind {
                case .unclosedElement:
                    findings.add(
                        "`\(tag)` is never closed",
                        help: "Add its end tag, or write &lt; if it is text.",
                        at: place)
                case .strayEndTag where markup.isSpokenOf(fault.range):
                    findings.add(
                        "`\(tag)` closes nothing",
                        help: "Write &lt; if it is text, or else remove it.",
                        at: place,
                        mend: .unsafe(place, markup.html.source.slice(fault.range).escapedAsText))
                case .strayEndTag:
                    findings.add(
                        "`\(tag)` closes nothing",
                        help: "Remove it, or add its start tag.",
                        at: place,
                        mend: .unsafe(place, ""))
                case .mistakenTag(let name):
                    let meant = name.isVoid ? "<\(name.rawValue)>" : "</\(name.rawValue)>"
                    findings.add(
                        "`\(tag)` stands for `\(meant)`",
                        help: "Write that.",
                        at: place,
                        mend: .unsafe(place, meant))
                case .unterminatedTag:
                    findings.add(
                        "`\(tag)` lacks its `>`",
                        help: "Look for a missing quote, or write &lt; if it is text.",
                        at: place)
                case .unpairedQuote:
                    findings.add(
                        "this quote has no partner in its tag",
                        help: "Add the missing quote, or write &quot; for one within a value.",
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

extension Markup {
    /// Whether a tag is all of a code span, or stands between two spaces as a word does.
    fileprivate func isSpokenOf(_ tag: Range<Int>) -> Bool {
        let before = html.source.utf8.prefix(tag.lowerBound)
        let after = html.source.utf8.dropFirst(tag.upperBound)
        return [("<code>", "</code>"), (" ", " ")].contains { opening, closing in
            before.suffix(opening.count).elementsEqual(opening.utf8)
                && after.starts(with: closing.utf8)
        }
    }
}
