extension HTMLDocument {
    /// What the document says, block by block.
    package var blocks: [Block] {
        guard hasLostMarkup else { return BlockBuilder.blocks(of: roots) }
        let text = roots.map(\.text).joined()
        return [.lines(text.lines)]
    }
}

/// Gathers nodes into blocks. Inline nodes between blocks become paragraphs.
private struct BlockBuilder {
    private var blocks: [Block] = []
    private var paragraph: RunBuilder = .init()

    /// The most rows or columns that a cell can span, so that a small file makes no huge table.
    private static let longestSpan: Int = 50

    static func blocks(of nodes: [HTMLNode]) -> [Block] {
        var builder = BlockBuilder()
        for node in nodes { builder.add(node) }
        builder.endParagraph()
        return builder.blocks
    }

    /// `outer` has the style and the link of the inline elements around a block.
    private mutating func add(_ node: HTMLNode, as outer: Run = .plain) {
        guard let tag = node.tag, Self.endsParagraph(node, tag: tag) else {
            paragraph.add(node, as: outer)
            return
        }
        endParagraph()
        if node.isHidden { return }
        if let element = CodeElement(node) {
            var code = CodeBlock(
                title: element.title, language: element.language, text: element.code)
            code.offset = element.offset
            let remarks = element.remarks
            blocks += Self.blocks(of: remarks.filter { $0.index < element.pre.index })
            blocks.append(.code(code))
            blocks += Self.blocks(of: remarks.filter { $0.index > element.pre.index })
            return
        }
        if let level = tag.headingLevel {
            blocks.append(.heading(level: level, node.runs))
            return
        }
        switch tag {
        case .ul, .ol, .menu: blocks.append(Self.list(node))
        case .table: blocks.append(.table(Self.table(node)))
        case .blockquote: blocks.append(.quote(Self.blocks(of: node.children)))
        case .hr: blocks.append(.rule)
        case .figure: blocks += Self.figure(node)
        case _ where tag == .aside || node.hasClass("callout"): blocks.append(Self.callout(node))
        default:
            // Google Docs wraps all that is copied in a `b` that is not bold.
            let inner = tag == .b ? outer : outer.format(inside: node)
            for child in node.children { add(child, as: inner) }
            endParagraph()
        }
    }

    /// Whether the element is a block or, like a link around a card, shows one.
    private static func endsParagraph(_ node: HTMLNode, tag: Tag) -> Bool {
        if tag.isBlock { return true }
        return !tag.isUnseen && !tag.isMedia && !node.descendants { $0.isBlock }.isEmpty
    }

    private mutating func endParagraph() {
        let runs = paragraph.finish()
        if !runs.isEmpty { blocks.append(.paragraph(runs)) }
    }

    private static func list(_ node: HTMLNode) -> Block {
        var items: [[Block]] = []
        var openers: [HTMLNode?] = []
        for child in node.children where child.tag == nil || !child.isHidden {
            let isItem = child.tag == .li
            let content = blocks(of: isItem ? child.children : [child])
            // What stands outside any item joins the one before it, or else is the first.
            if isItem || (items.isEmpty && !content.isEmpty) {
                items.append([])
                openers.append(isItem ? child : nil)
            }
            if !content.isEmpty { items[items.count - 1] += content }
        }
        return .list(
            numbers: node.tag == .ol ? ListNumber.all(of: openers, in: node) : nil, items: items)
    }

    private static func table(_ node: HTMLNode) -> Table {
        let groups =
            node.children.filter { $0.tag != .tfoot } + node.children.filter { $0.tag == .tfoot }
        let parts = groups.flatMap {
            $0.tag?.isRowGroup == true && !$0.isHidden ? $0.children : [$0]
        }
        var table = Table(caption: [], rows: [])
        // For each column, the first row that no cell from above reaches into.
        var firstFreeRow: [Int: Int] = [:]
        for part in parts where part.tag == nil || !part.isHidden {
            guard part.tag == .tr else {
                table.caption += RunBuilder.runs(of: [part])
                continue
            }
            let rowIndex = table.rows.count
            let cells = part.children.filter { $0.tag != nil || !$0.text.isBlank }
            var row = Table.Row(cells: [], isHeader: cells.allSatisfy { $0.tag == .th })
            for cell in cells {
                while firstFreeRow[row.cells.count, default: 0] > rowIndex { row.cells.append([]) }
                for column in 0..<span(cell[attribute: "colspan"]) {
                    firstFreeRow[row.cells.count] = rowIndex + span(cell[attribute: "rowspan"])
                    row.cells.append(column == 0 ? RunBuilder.runs(of: [cell]) : [])
                }
            }
            table.rows.append(row)
        }
        return table
    }

    private static func span(_ attribute: String?) -> Int {
        let written = attribute.flatMap { Int($0) } ?? 1
        return min(max(written, 1), longestSpan)
    }

    private static func figure(_ node: HTMLNode) -> [Block] {
        let captions = node.children.filter { $0.tag == .figcaption }
        let pictures = node.children.filter { $0.tag == .svg || $0.tag == .img }
        let rest = node.children.filter { ![.figcaption, .svg, .img].contains($0.tag) }
        let description = pictures.compactMap(\.pictureDescription).joined(separator: " ")
        let figure = Block.figure(description: description, caption: captions.flatMap(\.runs))
        // Site generators put code and tables into a figure that says nothing of its own.
        let saysNothing =
            pictures.isEmpty && captions.isEmpty && node.descendants { $0 == .img }.isEmpty
        return blocks(of: rest) + (saysNothing ? [] : [figure])
    }

    private static func callout(_ node: HTMLNode) -> Block {
        let title = node.children.first { $0.hasClass("callout-title") }
        let body = node.children.filter { $0.index != title?.index }
        return .callout(title: title?.runs ?? [], blocks(of: body))
    }
}
