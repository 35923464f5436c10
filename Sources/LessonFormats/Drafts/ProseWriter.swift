import LessonDrafts
import LessonLocale
import LessonModel
import LessonSyntax

/// Writes HTML as Markdown. Each block is read back, and one that would come out differently stays
/// HTML.
struct ProseWriter {
    let language: LanguageTag

    /// Writes block HTML.
    ///
    /// - Parameters:
    ///   - isBody: Whether it is a lesson's body, the one place where `##` starts no part.
    ///   - verify: A question's claim, which goes on the last fence.
    func blocks(_ html: String, isBody: Bool = false, verify: String? = nil) -> String {
        let groups = HTMLDocument(html).roots.groupedIntoBlocks
        let lastCode = groups.lastIndex { CodeElement($0[0]) != nil }
        var texts: [String] = []
        var sectionCount = 0
        for (index, nodes) in groups.enumerated() {
            let node = nodes[0]
            let previous = index > 0 ? groups[index - 1][0].tag : nil
            let source = nodes.map(\.outerHTML).joined()
            guard !Self.mustStayHTML(node.tag, after: previous, isBody: isBody),
                var text = faithful(to: source, isInline: false, { $0.block(nodes) })
            else {
                texts.append(Self.raw(nodes))
                continue
            }
            if index == lastCode, let verify {
                text = Self.fence(text, verifying: verify)
            } else if node.tag?.headingLevel != nil {
                if node.tag == .h2 || node.tag == .h3 {
                    sectionCount += 1
                }
                // The reader gives a heading this id by itself.
                if let id = node[attribute: "id"], id != "sec-\(sectionCount)" {
                    text = text.followed(by: [DraftField.comment("id", .string(id))])
                }
            }
            texts.append(text)
        }
        return texts.joined(separator: "\n\n")
    }

    /// Writes inline HTML.
    func inline(_ html: String) -> String {
        let roots = HTMLDocument(html).roots
        return faithful(to: html, isInline: true) { $0.inline(roots).trimmed } ?? Self.raw(roots)
    }

    private static func mustStayHTML(_ tag: Tag?, after previous: Tag?, isBody: Bool) -> Bool {
        // These headings would start a part.
        if tag == .h1 || (tag == .h2 && !isBody) { return true }
        // Two lists in a row would become one.
        return tag == previous && (tag == .ul || tag == .ol)
    }

    private static func fence(_ fence: String, verifying claim: String) -> String {
        guard let opening = fence.lines.first else { return fence }
        // The first word of a fence is its language, so one has to be there.
        let language = opening.hasSuffix("`") ? "swift" : ""
        let rest = fence.slice(opening.utf8.count..<fence.utf8.count)
        return "\(opening)\(language) verify=\(claim)\(rest)"
    }

    /// The first spelling that reads back as `html`: with Markdown's marks, or else with tags.
    private func faithful(
        to html: String, isInline: Bool, _ write: (NodeWriter) -> String?
    ) -> String? {
        let expected = Appearance(html)
        for keepsInlineTags in [false, true] {
            let writer = NodeWriter(language: language, keepsInlineTags: keepsInlineTags)
            guard let text = write(writer) else { continue }
            let readBack = Markdown.html(of: text, language: language, isInline: isInline)
            if Appearance(readBack) == expected { return text }
        }
        return nil
    }

    /// The nodes as a block of raw HTML.
    private static func raw(_ nodes: [HTMLNode]) -> String {
        var html = ""
        for line in nodes.map(\.outerHTML).joined().lines {
            if !html.isEmpty {
                // A blank line would end the HTML, so the break before it is an entity.
                html += line.isBlank ? "&#10;" : "\n"
            }
            html += line
        }
        return nodes.first?.tag?.isBlock == true ? html : "<div>\(html)</div>"
    }
}
