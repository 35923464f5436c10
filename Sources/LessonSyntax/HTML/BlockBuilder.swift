extension HTMLDocument {
    package var blocks: [Block] {
        hasLostMarkup ? [.lines(roots.map(\.text).joined().lines)] : BlockBuilder.blocks(of: roots)
    }
}

/// Gathers nodes into blocks. Inline nodes between blocks become paragraphs.
private struct BlockBuilder {
    private var blocks: [Block] = []
    private var paragraph: RunBuilder = RunBuilder()

    static func blocks(of nodes: [HTMLNode]) -> [Block] {
        var builder: BlockBuilder = BlockBuilder()
        for node in nodes { builder.add(node) }
        builder.endParagraph()
        return builder.blocks
    }

    private mutating func add(_ node: HTMLNode) {
        guard let tag = node.tag, tag.isBlock || (!tag.isUnseen && !node.descendants { $0.isBlock }.isEmpty) else {
            return paragraph.add(node, as: Run(text: ""))
        }
        endParagraph()
        if node.isHidden { return }
        if let element = CodeElement(node) {
            return blocks.append(.code(CodeBlock(title: element.title, language: element.language, text: element.code)))
        }
        if let level = tag.headingLevel { return blocks.append(.heading(level: level, node.runs)) }
        switch tag {
        case .ul, .ol, .menu: blocks.append(Self.list(node))
        case .table: blocks.append(.table(Self.table(node)))
        case .blockquote: blocks.append(.quote(Self.blocks(of: node.children)))
        case .hr: blocks.append(.rule)
        case .figure: blocks += Self.figure(node)
        case _ where tag == .aside || node.hasClass("callout"): blocks.append(Self.callout(node))
        default:
            for child in node.children { add(child) }
            endParagraph()
        }
    }

    private mutating func endParagraph() {
        let runs: [Run] = paragraph.finish()
        if !runs.isEmpty { blocks.append(.paragraph(runs)) }
    }

    private static func list(_ node: HTMLNode) -> Block {
        var items: [[Block]] = []
        for child in node.children {
            let content: [Block] = blocks(of: child.tag == .li ? child.children : [child])
            if child.tag == .li || (items.isEmpty && !content.isEmpty) { items.append([]) }
            if !content.isEmpty { items[items.count - 1] += content }
        }
        let start: Int = node[attribute: "start"].flatMap { Int32($0) }.map(Int.init) ?? 1
        return .list(start: node.tag == .ol ? start : nil, items: items)
    }

    private static func table(_ node: HTMLNode) -> Table {
        var table: Table = Table(caption: [], rows: [])
        var spannedRows: [Int: Int] = [:]
        for part in node.children.flatMap({ [.thead, .tbody, .tfoot].contains($0.tag) ? $0.children : [$0] }) {
            guard part.tag == .tr else {
                table.caption += RunBuilder.runs(of: [part])
                continue
            }
            let cells: [HTMLNode] = part.children.filter { $0.tag != nil || !$0.text.isBlank }
            var row: Table.Row = Table.Row(cells: [], isHeader: cells.allSatisfy { $0.tag == .th })
            for cell in cells {
                while spannedRows[row.cells.count, default: 0] > table.rows.count { row.cells.append([]) }
                for column in 0..<span(cell[attribute: "colspan"]) {
                    spannedRows[row.cells.count] = table.rows.count + span(cell[attribute: "rowspan"])
                    row.cells.append(column == 0 ? RunBuilder.runs(of: [cell]) : [])
                }
            }
            table.rows.append(row)
        }
        return table
    }

    private static func span(_ attribute: String?) -> Int { min(max(attribute.flatMap { Int($0) } ?? 1, 1), 50) }

    private static func figure(_ node: HTMLNode) -> [Block] {
        let captions: [HTMLNode] = node.children.filter { $0.tag == .figcaption }
        let pictures: [HTMLNode] = node.children.filter { $0.tag == .svg || $0.tag == .img }
        let rest: [HTMLNode] = node.children.filter { ![.figcaption, .svg, .img].contains($0.tag) }
        let description: String = pictures.compactMap(\.pictureDescription).joined(separator: " ")
        return blocks(of: rest) + [.figure(description: description, caption: captions.flatMap(\.runs))]
    }

    private static func callout(_ node: HTMLNode) -> Block {
        let title: HTMLNode? = node.children.first { $0.hasClass("callout-title") }
        return .callout(title: title?.runs ?? [], blocks(of: node.children.filter { $0.index != title?.index }))
    }
}
