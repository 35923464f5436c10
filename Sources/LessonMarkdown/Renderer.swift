import LessonModel
import LessonSyntax
import LessonText

/// Turns Markdown's blocks into a lesson's HTML, and gathers the faults that it meets.
final class Renderer {
    var faults: [Draft.Fault]
    private let links: [String: LinkTarget]
    private let language: LanguageTag
    /// How many headings have been given an id. `nil` outside the body, where none is.
    var sections: Int?
    /// The last `verify=` on a fence, for the question that holds it to take.
    var verify: Traced?

    init(_ parser: BlockParser, language: LanguageTag) {
        (faults, links, self.language) = (parser.faults, parser.links, language)
    }

    /// In a right-to-left page, a browser has to be told that code is not.
    private var codeDirection: String { language.isRightToLeft ? " dir=\"ltr\"" : "" }

    func refuse(_ message: String, help: String, at origin: Int32) {
        faults.append(Draft.Fault(message, help: help, at: origin))
    }

    func inline(_ text: Traced) -> Traced {
        let parser: InlineParser = InlineParser(text, links: links, codeTag: "<code\(codeDirection)>")
        faults += parser.faults
        return parser.html
    }

    /// With `isTight`, paragraphs get no tags.
    func html(_ blocks: some Collection<MarkdownBlock>, isTight: Bool = false) -> Traced {
        var (html, rest): (Traced, ArraySlice<MarkdownBlock>) = ([], Array(blocks)[...])
        while let block = rest.popFirst() {
            if !html.isEmpty { html.add("\n") }
            switch block.kind {
            case .paragraph: html += isTight ? inline(block.text) : element("p", inline(block.text), block)
            case .heading(let level): html += heading(block, level: level)
            case .rule: html.add("<hr>", at: block.origin)
            case .html: html += block.text.trimmedAtEnd
            case .quote: html += callout(block) ?? element("blockquote", self.html(block.children), block)
            case .list(_, let start):
                let isTight: Bool = block.isTight
                let items: Traced = block.children.flatMap {
                    element("li", self.html($0.children, isTight: isTight), $0)
                }
                html += element(
                    start == nil ? "ul" : "ol", start ?? 1 == 1 ? "" : " start=\"\(start ?? 1)\"", items, block)
            case .table(let alignments): html += table(block, alignments)
            case .fence, .indentedCode:
                let info: FenceInfo = FenceInfo(block, self)
                let hasOutput: Bool = info.claim?.string == "runs" && rest.first?.info.string == "output"
                html += code(block, info, output: hasOutput ? rest.popFirst()?.code : nil)
            case .document, .item: break
            }
        }
        return html
    }

    private func element(_ name: String, _ content: Traced, _ block: MarkdownBlock) -> Traced {
        element(name, "", content, block)
    }

    private func element(_ name: String, _ attributes: String, _ content: Traced, _ block: MarkdownBlock) -> Traced {
        var html: Traced = Traced("<\(name)\(attributes)>", at: block.origin) + content
        html.add("</\(name)>")
        return html
    }

    private func heading(_ block: MarkdownBlock, level: Int) -> Traced {
        var id: String? = Field.take(from: &block.text).first { $0.key == "id" }?.value.text?.string
        if level == 2 || level == 3, let count = sections { (sections, id) = (count + 1, id ?? "sec-\(count + 1)") }
        return element("h\(level)", id.map { " id=\"\($0.escapedForHTML)\"" } ?? "", inline(block.text), block)
    }

    private func table(_ block: MarkdownBlock, _ alignments: [String?]) -> Traced {
        for row in block.rows {
            guard let lost = row.dropFirst(alignments.count).joined().first else { continue }
            refuse(
                "this row has more cells than the table's header", help: "Write a | inside a cell as \\|, in code too.",
                at: lost.origin)
        }
        // Short rows are filled up, which a hostile table could make quadratic.
        let isFilled: Bool = alignments.count <= 100
        func row(_ cells: [Traced], _ name: String) -> Traced {
            let content: Traced = alignments.indices.prefix(isFilled ? .max : cells.count).flatMap { column in
                element(
                    name, alignments[column].map { " align=\"\($0)\"" } ?? "",
                    column < cells.count ? inline(cells[column]) : [], block)
            }
            return element("tr", content, block)
        }
        let body: Traced = block.rows.dropFirst().flatMap { row($0, "td") }
        return element(
            "table",
            element("thead", row(block.rows[0], "th"), block) + (body.isEmpty ? [] : element("tbody", body, block)),
            block)
    }

    private func code(_ block: MarkdownBlock, _ info: FenceInfo, output: Traced?) -> Traced {
        var html: Traced = Traced("<pre" + codeDirection, at: block.origin)
        for case (let name, let value?) in [("data-check", info.claim), ("data-output", output)] {
            html +=
                Traced(" \(name)=\"", at: block.origin) + value.escaped(inAttribute: true)
                + Traced("\"", at: block.origin)
        }
        html.add(">", at: block.origin)
        html += element(
            "code", info.language.isEmpty ? "" : " class=\"language-\(info.language.escapedForHTML)\"",
            block.code.escaped(), block)
        html.add("</pre>")
        guard let title = info.title else { return html }
        let head: Traced = element(
            "div", " class=\"code-head\"", element("span", " class=\"code-title\"", title.escaped(), block), block)
        return element("div", " class=\"code-block\"", head + html, block)
    }

    /// A quote that opens with `[!TIP]` or its like. A bold line after that is its title.
    private func callout(_ quote: MarkdownBlock) -> Traced? {
        guard let first = quote.children.first, first.kind == .paragraph, first.text.has("[!", at: 0),
            case let end = first.text.skipping(from: 2, while: \.isLetter), first.text[at: end] == "]",
            first.text[at: end + 1] != "("
        else { return nil }
        let name: String = first.text[2..<end].string.uppercased()
        guard
            let kind = Callout.allCases.first(where: { $0.alert == name || $0.rawValue.uppercased() == name })
                ?? (name == "CAUTION" ? .mistake : nil)
        else {
            refuse(
                "unknown callout \(name.quoted)",
                help: "Use one of \(Callout.allCases.map(\.alert).joined(separator: ", ")).", at: first.origin)
            return nil
        }
        let lineEnd: Int = first.text.skipping(from: end) { $0 != "\n" }
        var (title, rest): (ArraySlice<TracedByte>, ArraySlice<TracedByte>) = (
            first.text[end + 1..<lineEnd].trimmed, first.text[lineEnd...].trimmed
        )
        if title.isEmpty, rest.count > 4, rest.has("**", at: rest.startIndex),
            rest.index(of: "**", from: rest.startIndex + 2) == rest.endIndex - 2, quote.children.count > 1
        {
            (title, rest) = (rest.dropFirst(2).dropLast(2), [])
        }
        let label: Traced =
            title.isEmpty ? Traced(kind.title[Language(language) ?? .english], at: first.origin) : inline(Traced(title))
        let opening: Traced = rest.isEmpty ? [] : element("p", inline(Traced(rest)), first)
        return element(
            "aside", " class=\"callout callout-\(kind.rawValue)\"",
            element("p", " class=\"callout-title\"", label, first) + opening + html(quote.children.dropFirst()), quote)
    }
}

package enum Markdown {
    /// Prose alone, without a lesson's header or parts.
    package static func html(of source: String, language: LanguageTag = LanguageTag(""), isInline: Bool = false)
        -> String
    {
        let parser: BlockParser = BlockParser(Traced(source: Array(source.utf8))[...])
        return Renderer(parser, language: language).html(
            parser.document.children, isTight: isInline && parser.document.children.count == 1
        ).string
    }
}
