import LessonLocale
import LessonMarkdown
import LessonModel
import LessonSyntax

/// Turns Markdown's blocks into a lesson's HTML, and gathers the faults that it meets.
final class ProseRenderer {
    /// Short rows are filled up to this width. Beyond it, a hostile table would be quadratic.
    private static let widestFilledTable: Int = 100

    let language: LanguageTag
    private(set) var faults: [MarkdownFault]
    /// What is read, but most likely not as its author meant.
    private(set) var slips: [MarkdownFault] = []
    private(set) var anchors: Anchors = .init()
    /// Settings that stand where nothing reads them, and that leave no trace in the HTML.
    private(set) var droppedFields: [Field] = []
    private let document: MarkdownDocument
    /// A heading that has no id otherwise gets one if its name is among these.
    private let linkedFragments: Set<String>
    /// How many headings have been given an id. `nil` outside the body, where none is.
    private var sectionCount: Int?
    /// The last `verify=` on a fence.
    private var verify: Traced?
    private var isInQuestion: Bool = false

    init(_ document: MarkdownDocument, language: LanguageTag, linkedFragments: Set<String> = []) {
        self.linkedFragments = linkedFragments
        self.document = document
        self.language = language
        faults = document.faults
    }

    /// In a right-to-left page, a browser has to be told that code is not.
    private var codeDirection: String { language.isRightToLeft ? " dir=\"ltr\"" : "" }

    func refuse(_ message: String, help: String, at origin: Int32) {
        faults.append(MarkdownFault(message, help: help, at: origin))
    }

    func doubt(_ message: String, help: String, at origin: Int32) {
        slips.append(MarkdownFault(message, help: help, at: origin))
    }

    func drop(_ fields: [Field]) {
        droppedFields += fields
    }

    /// Has links to a heading that leaves no element lead to a part of the page around the lesson.
    func lead(_ heading: String, toPagePart id: String) {
        anchors.lead(anchors.nextName(for: heading), to: id)
    }

    func inline(_ text: Traced) -> Traced {
        doubtOpenComment(in: text)
        doubtDashedComment(in: text)
        let result = document.inlineHTML(of: text, codeTag: "<code\(codeDirection)>")
        faults += result.faults
        return result.html
    }

    /// A lesson's body, whose headings get the ids that its table of contents links to.
    func body(_ blocks: [MarkdownBlock]) -> Traced {
        sectionCount = 0
        defer { sectionCount = nil }
        return html(blocks)
    }

    /// A question's text, and what the `verify=` on one of its fences says.
    func question(_ blocks: [MarkdownBlock]) -> (html: Traced, verify: Traced?) {
        verify = nil
        isInQuestion = true
        defer { isInQuestion = false }
        let text = html(blocks)
        return (text, verify)
    }

    /// With `isTight`, paragraphs get no tags. `areItem` says that a list's mark stands before them.
    func html(_ blocks: [MarkdownBlock], isTight: Bool = false, areItem: Bool = false) -> Traced {
        var result = Traced()
        var rest = blocks[...]
        while let block = rest.popFirst() {
            if !result.isEmpty {
                result.add("\n")
            }
            switch block.kind {
            case .paragraph:
                doubtMarks(in: block.text.lines.dropFirst(areItem && result.isEmpty ? 1 : 0))
                if areItem { doubtItems(in: block.text.lines.dropFirst()) }
                let text = inline(block.text)
                result += isTight ? text : text.wrapped(in: "p", for: block)
            case .heading(let level): result += heading(block, level: level)
            case .rule: result.add("<hr>", at: block.origin)
            case .html(let endings):
                if endings.isEmpty { doubtMarkdown(inHTML: block.text) }
                result += block.text.trimmedAtEnd
            case .quote:
                result +=
                    callout(block) ?? html(block.children).wrapped(in: "blockquote", for: block)
            case .list(_, let start): result += list(block, start: start)
            case .table(let alignments): result += table(block, alignments: alignments)
            case .fence, .indentedCode: result += code(block, followedBy: &rest)
            case .document, .item: break
            }
        }
        return result
    }

    private func heading(_ block: MarkdownBlock, level: Int) -> Traced {
        let fields = Field.take(from: &block.text)
        var id = fields.first { $0.key == "id" }?.value.text?.string
        if level == 2 || level == 3, let count = sectionCount {
            sectionCount = count + 1
            id = id ?? "sec-\(count + 1)"
        }
        drop(fields.filter { $0.key != "id" })
        let content = inline(block.text)
        if sectionCount != nil {
            let name = anchors.nextName(
                for: HTMLDocument(content.string).roots.map(\.text).joined())
            if id == nil, linkedFragments.contains(name) { id = name }
            anchors.lead(name, to: id ?? name)
        }
        let attributes = id.map { " id=\"\($0.escapedForHTML)\"" } ?? ""
        return content.wrapped(in: "h\(level)", attributes, for: block)
    }

    private func list(_ block: MarkdownBlock, start: Int?) -> Traced {
        let isTight = block.isTight
        let items = block.children.flatMap { item in
            html(item.children, isTight: isTight, areItem: true).wrapped(in: "li", for: item)
        }
        guard let start else { return items.wrapped(in: "ul", for: block) }
        return items.wrapped(in: "ol", start == 1 ? "" : " start=\"\(start)\"", for: block)
    }

    private func table(_ block: MarkdownBlock, alignments: [ColumnAlignment?]) -> Traced {
        for row in block.rows {
            guard let lost = row.dropFirst(alignments.count).joined().first else { continue }
            refuse(
                "this row has more cells than the table's header",
                help: "Write a | inside a cell as \\|, in code too.", at: lost.origin)
        }

        func row(_ cells: [Traced], cellName: String) -> Traced {
            let isFilled = alignments.count <= Self.widestFilledTable
            let width = isFilled ? alignments.count : min(alignments.count, cells.count)
            var content = Traced()
            for column in 0..<width {
                let text = column < cells.count ? inline(cells[column]) : []
                let attributes = alignments[column].map { " align=\"\($0.rawValue)\"" } ?? ""
                content += text.wrapped(in: cellName, attributes, for: block)
            }
            return content.wrapped(in: "tr", for: block)
        }
        let body = block.rows.dropFirst().flatMap { row($0, cellName: "td") }
        var content = row(block.rows[0], cellName: "th").wrapped(in: "thead", for: block)
        if !body.isEmpty {
            content += body.wrapped(in: "tbody", for: block)
        }
        return content.wrapped(in: "table", for: block)
    }

    /// Code that `runs` takes the `output` fence after it out of `rest`.
    private func code(_ block: MarkdownBlock, followedBy rest: inout ArraySlice<MarkdownBlock>)
        -> Traced
    {
        let info = FenceInfo(block.info)
        faults += info.faults
        slips += info.slips
        verify = info.verify ?? verify
        if let start = info.verify?.first, !isInQuestion {
            doubt(
                "`verify=` proves nothing outside a question's text",
                help: "Claim the output with `runs` and an `output` fence.", at: start.origin)
        }

        var pre = Traced("<pre" + codeDirection, at: block.origin)
        if let claim = info.claim {
            pre.addAttribute("data-check", value: claim, at: block.origin)
        }
        if info.claim?.string == "runs", rest.first?.info.string == "output" {
            pre.addAttribute("data-output", value: rest.removeFirst().code, at: block.origin)
        }
        pre.add(">", at: block.origin)
        let language = info.language.escapedForHTML
        let attributes = language.isEmpty ? "" : " class=\"language-\(language)\""
        pre += block.code.escaped().wrapped(in: "code", attributes, for: block)
        pre.add("</pre>")

        guard info.title != nil || info.runner != nil else { return pre }
        let head = info.title?.escaped()
            .wrapped(in: "span", " class=\"code-title\"", for: block)
            .wrapped(in: "div", " class=\"code-head\"", for: block)
        let run = info.runner.map { " data-run=\"\($0.string.escapedForHTML)\"" } ?? ""
        return ((head ?? []) + pre).wrapped(in: "div", " class=\"code-block\"" + run, for: block)
    }
}

extension Traced {
    /// As the content of an element that stands for `block`. Attributes each start with a space.
    func wrapped(in name: String, _ attributes: String = "", for block: MarkdownBlock) -> Traced {
        var html = Traced("<\(name)\(attributes)>", at: block.origin)
        html += self
        html.add("</\(name)>")
        return html
    }

    fileprivate mutating func addAttribute(_ name: String, value: Traced, at origin: Int32) {
        add(" \(name)=\"", at: origin)
        self += value.escaped(inAttribute: true)
        add("\"", at: origin)
    }
}
