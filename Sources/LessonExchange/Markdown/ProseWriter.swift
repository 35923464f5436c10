import LessonMarkdown
import LessonModel
import LessonSyntax
import LessonText

/// Writes HTML as Markdown. Each block is read back, and one that would come out differently stays HTML.
struct ProseWriter {
    let language: LanguageTag
    /// Writes emphasis as tags, for where the marks would not be recognised.
    private var spellsOutTags: Bool = false

    init(language: LanguageTag) { self.language = language }

    /// `verify` goes on the last fence.
    func blocks(_ html: String, isBody: Bool = false, verify: String? = nil) -> String {
        let document: HTMLDocument = HTMLDocument(html)
        let groups: [[HTMLNode]] = Self.grouped(document.roots)
        let lastCode: Int? = groups.lastIndex { CodeElement($0[0]) != nil }
        var (sections, previous): (Int, Tag?) = (0, nil)
        return groups.enumerated().map { index, nodes in
            let (node, source): (HTMLNode, String) = (nodes[0], nodes.map(\.outerHTML).joined())
            // Outside the body, these headings would start a part. And two lists in a row would become one.
            let mustStayHTML: Bool =
                node.tag == .h1 || (node.tag == .h2 && !isBody)
                || (node.tag == previous && [.ul, .ol].contains(previous))
            previous = node.tag
            guard !mustStayHTML, let text = faithful(to: source, isInline: false, { $0.block(nodes) }) else {
                return Self.raw(nodes)
            }
            if index == lastCode, let verify, let opening = text.lines.first {
                return opening + (opening.hasSuffix("`") ? "swift" : "") + " verify=\(verify)"
                    + text.slice(opening.utf8.count..<text.utf8.count)
            }
            guard node.tag?.headingLevel != nil else { return text }
            if node.tag == .h2 || node.tag == .h3 { sections += 1 }
            return text
                + (node[attribute: "id"].map {
                    $0 == "sec-\(sections)" ? "" : " " + FieldWriter.comment("id", .string($0))
                } ?? "")
        }.joined(separator: "\n\n")
    }

    func inline(_ html: String) -> String {
        let roots: [HTMLNode] = HTMLDocument(html).roots
        return faithful(to: html, isInline: true) { $0.inline(roots).trimmed } ?? Self.raw(roots)
    }

    private func faithful(to html: String, isInline: Bool, _ write: (ProseWriter) -> String?) -> String? {
        var literal: ProseWriter = self
        literal.spellsOutTags = true
        let expected: Appearance = Appearance(html)
        return [self, literal].lazy.compactMap(write).first {
            Appearance(Markdown.html(of: $0, language: language, isInline: isInline)) == expected
        }
    }

    /// A blank line would end the HTML, so it is written as an entity.
    private static func raw(_ nodes: [HTMLNode]) -> String {
        let html: String = nodes.map(\.outerHTML).joined().lines.reduce("") {
            $0 + ($0.isEmpty ? "" : $1.isBlank ? "&#10;" : "\n") + $1
        }
        return nodes.first?.tag?.isBlock == true ? html : "<div>\(html)</div>"
    }

    /// Each block by itself, and the inline nodes between blocks together.
    private static func grouped(_ nodes: [HTMLNode]) -> [[HTMLNode]] {
        var groups: [[HTMLNode]] = []
        for node in nodes {
            if node.tag?.isBlock != true, let last = groups.last?.last, last.tag?.isBlock != true {
                groups[groups.count - 1].append(node)
            } else {
                groups.append([node])
            }
        }
        return groups.filter { !$0.allSatisfy { $0.tag == nil && $0.source.isBlank } }
    }

    private func blocks(_ nodes: [HTMLNode], separator: String = "\n\n") -> String? {
        let texts: [String?] = Self.grouped(nodes).map(block)
        return texts.contains(nil) ? nil : texts.compactMap { $0 }.joined(separator: separator)
    }

    private func block(_ nodes: [HTMLNode]) -> String? {
        let node: HTMLNode = nodes[0]
        guard let tag = node.tag, tag.isBlock else { return inline(nodes).trimmed }
        if let code = CodeElement(node) {
            let words: [String?] = [code.language, code.title.map { "title=\"\($0)\"" }, code[attribute: "data-check"]]
            return Self.fence(code.code, words.compactMap { $0 }.joined(separator: " "))
                + (code[attribute: "data-output"].map { "\n\n" + Self.fence($0, "output") } ?? "")
        }
        if let level = tag.headingLevel {
            return String(repeating: "#", count: level) + " " + inline(node.children).collapsingSpaces
        }
        switch tag {
        case .p: return inline(node.children).trimmed
        case .hr: return "***"
        case .blockquote: return blocks(node.children)?.quotedInMarkdown
        case .div where node.classes == ["table-wrap"]: return blocks(node.children)
        case .ul, .ol: return list(node)
        case .table: return table(node)
        case .aside: return callout(node)
        default: return nil
        }
    }

    private func list(_ node: HTMLNode) -> String? {
        let items: [HTMLNode] = node.children.filter { $0.tag == .li }
        let separator: String = items.contains { $0.children.contains { $0.tag == .p } } ? "\n\n" : "\n"
        let start: Int = node[attribute: "start"].flatMap { Int32($0) }.map(Int.init) ?? 1
        return items.enumerated().map {
            (blocks($1.children, separator: separator) ?? "").asItem(node.tag == .ol ? "\(start + $0). " : "- ")
        }.joined(separator: separator)
    }

    private func table(_ node: HTMLNode) -> String? {
        let rows: [[HTMLNode]] = node.descendants { $0 == .tr }.map { $0.children.filter { $0.tag != nil } }
        guard let header = rows.first else { return nil }
        var cells: [[String]] = rows.map {
            $0.map { inline($0.children).trimmed.lines.joined(separator: " ").replacing(bytes: "|", with: "\\|") }
        }
        cells.insert(
            header.map { ["left": ":--", "center": ":-:", "right": "--:"][$0[attribute: "align"] ?? ""] ?? "---" },
            at: 1)
        return cells.map { "| " + $0.joined(separator: " | ") + " |" }.joined(separator: "\n")
    }

    private func callout(_ node: HTMLNode) -> String? {
        guard let kind = Callout.allCases.first(where: { node.hasClass("callout-" + $0.rawValue) }),
            let title = node.children.first(where: { $0.hasClass("callout-title") }),
            let body = blocks(node.children.filter { $0.range != title.range })
        else { return nil }
        let label: String = inline(title.children.filter { $0.tag != .svg }).trimmed
        return
            ("[!\(kind.alert)]\n" + (label == kind.title[Language(language) ?? .english] ? "" : "**\(label)**\n\n")
            + body).quotedInMarkdown
    }

    private func inline(_ nodes: [HTMLNode]) -> String { nodes.map(inline).joined() }

    private func inline(_ node: HTMLNode) -> String {
        guard let tag = node.tag else { return Self.escaping(node.text) }
        if tag == .code, node.children.allSatisfy({ $0.tag == nil }), case let code = node.text, !spellsOutTags {
            let (marks, padding): (String, String) = (
                Self.backticks(around: code, atLeast: 1), code.includes("`") || code.hasPrefix(" ") ? " " : ""
            )
            return marks + padding + code + padding + marks
        }
        let content: String = inline(node.children)
        if let mark = [Tag.em: "*", .strong: "**", .del: "~~"][tag], !spellsOutTags { return mark + content + mark }
        if tag == .a, let address = node[attribute: "href"], node[attribute: "title"] == nil, !spellsOutTags {
            return "[\(content)](\(address))"
        }
        return node.source + content + node.endTag
    }

    static func fence(_ code: String, _ info: String) -> String {
        let marks: String = backticks(around: code, atLeast: 3)
        return "\(marks)\(info)\n\(code)\n\(marks)"
    }

    private static func backticks(around code: String, atLeast least: Int) -> String {
        String(repeating: "`", count: max(least, (code.utf8.split { $0 != "`" }.map(\.count).max() ?? 0) + 1))
    }

    /// Only what could be taken for markup gets a backslash, so that the text stays easy to read.
    static func escaping(_ text: String) -> String {
        text.withBytes { bytes in
            var (escaped, lineStart): ([UInt8], Int) = ([], 0)
            for (index, byte) in bytes.enumerated() {
                let (before, after): (UInt8, UInt8) = (bytes[orZero: index - 1], bytes[orZero: index + 1])
                let isMarkup: Bool =
                    byte.isOne(of: "\\`*[]~") || (byte == "_" && !(before.isAlphanumeric && after.isAlphanumeric))
                    || (byte.isOne(of: "<&") && after != " " && after != "&")
                    || (index == lineStart && byte.isOne(of: "#>+-="))
                    || (byte.isOne(of: ".)") && before.isDigit && after <= 0x20
                        && bytes[lineStart..<index].allSatisfy(\.isDigit))
                escaped += isMarkup ? [0x5C, byte] : [byte]
                if byte == "\n" { lineStart = index + 1 }
            }
            return String(decoding: escaped, as: UTF8.self)
        }
    }
}

/// What a learner sees of some HTML, and what it claims.
struct Appearance: Equatable {
    private let blocks: [Block]
    private let details: [String?]

    init(_ html: String) {
        let document: HTMLDocument = HTMLDocument("<div>\(html)</div>")
        blocks = document.blocks
        details =
            document.codeElements.flatMap { [$0[attribute: "data-check"], $0[attribute: "data-output"]] }
            + document.elements { $0 == .img }.map { $0[attribute: "src"] }
    }
}

extension String {
    var quotedInMarkdown: String { lines.map { $0.isEmpty ? ">" : "> " + $0 }.joined(separator: "\n") }

    func asItem(_ marker: String) -> String {
        marker
            + lines.enumerated().map { $0 == 0 || $1.isEmpty ? $1 : String(repeating: " ", count: marker.count) + $1 }
            .joined(separator: "\n")
    }
}
