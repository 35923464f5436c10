import LessonMarkdown
import LessonSyntax

/// The names by which GitHub links to a draft's headings, and the ids that those have in HTML.
package struct Anchors: Sendable {
    /// By GitHub's name, and by the id itself.
    private var ids: [String: String] = [:]
    private var timesUsed: [String: Int] = [:]

    /// The id that a link's fragment leads to.
    package func id(for fragment: String) -> String? {
        let name = fragment.percentDecoded
        return ids[name] ?? ids[name.lowercased()]
    }

    /// GitHub's name for the next heading with this text. A repeated one gets a number.
    mutating func nextName(for heading: String) -> String {
        let kept = heading.trimmed.lowercased().unicodeScalars.filter(\.isKeptInAnchor)
        let name = String(scalars: kept).replacing(bytes: " ", with: "-")
        let earlier = timesUsed[name, default: 0]
        timesUsed[name] = earlier + 1
        return earlier == 0 ? name : "\(name)-\(earlier)"
    }

    mutating func lead(_ name: String, to id: String) {
        ids[id] = id
        if ids[name] == nil { ids[name] = id }
    }

    /// HTML whose links within the page name ids in place of GitHub's names.
    func resolving(_ html: Traced) -> Traced {
        let opening = "<a href=\"#"
        var resolved = Traced()
        var copied = 0
        while let link = html.index(of: opening, from: copied) {
            let start = link + opening.utf8.count
            let end = html.skipping(from: start) { $0 != "\"" }
            resolved += html[copied..<start]
            if end > start, let id = id(for: html[start..<end].string) {
                resolved.add(id.escapedForHTML, at: html[start].origin)
            } else {
                resolved += html[start..<end]
            }
            copied = end
        }
        return copied == 0 ? html : resolved + html[copied...]
    }

    /// Whatever follows a `#` where a link's address could stand.
    static func fragments(in source: Traced) -> Set<String> {
        var fragments = Set<String>()
        for index in source.indices
        where source[index].byte == "#" && source[at: index - 1].isOne(of: "(\"< ") {
            let end = source.skipping(from: index + 1) { !$0.isSpace && !$0.isOne(of: ")\">#") }
            fragments.insert(source[(index + 1)..<end].string.percentDecoded.lowercased())
        }
        return fragments
    }
}

extension Unicode.Scalar {
    fileprivate var isKeptInAnchor: Bool {
        switch properties.generalCategory {
        case .nonspacingMark, .spacingMark, .enclosingMark, .connectorPunctuation: true
        default: isLetterOrNumber || self == " " || self == "-"
        }
    }
}
