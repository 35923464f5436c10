/// Gathers inline nodes into runs, collapsing white space as a browser does.
struct RunBuilder {
    private var runs: [Run] = []
    /// A space is only written once text follows it, in the style where it stood.
    private var pendingSpace: Run?

    static func runs(of nodes: [HTMLNode]) -> [Run] {
        var builder = RunBuilder()
        for node in nodes { builder.add(node, as: .plain) }
        return builder.finish()
    }

    /// Returns the runs without any line breaks at their end, and starts afresh.
    mutating func finish() -> [Run] {
        while endsInLineBreak {
            var last = runs.removeLast()
            let length = last.text.withBytes { bytes in
                bytes.lastIndex { $0 != "\n" }.map { $0 + 1 } ?? 0
            }
            last.text = last.text.slice(0..<length)
            if length > 0 { runs.append(last) }
        }
        defer { self = RunBuilder() }
        return runs
    }

    /// Adds `node` with the style and the link of `outer`.
    mutating func add(_ node: HTMLNode, as outer: Run) {
        guard let tag = node.tag else {
            addText(node.text, as: outer)
            return
        }
        if node.isHidden { return }
        switch tag {
        case .br: addLineBreak()
        case .img, .svg:
            if let description = node.pictureDescription { addText("[\(description)]", as: outer) }
        case .pre: addListing(node.text)
        case .math: addFormula(node, as: outer)
        case .ruby where node.descendants(where: { $0 == .rp }).isEmpty: addRuby(node, as: outer)
        case .input where node.isBoxOfTask:
            addSign(node.range(ofAttribute: "checked") == nil ? "[ ]" : "[x]", as: outer)
        case _ where tag.isMedia: addPlayer(node, tag: tag, as: outer)
        case _ where tag.isUnseen: break
        default: addElement(node, tag: tag, as: outer)
        }
    }

    /// A terminal plays nothing, but can say that there is something to play, and where.
    private mutating func addPlayer(_ node: HTMLNode, tag: Tag, as outer: Run) {
        let sources = [node] + node.children.filter { $0.tag == .source }
        var format = outer
        format.link = sources.lazy.compactMap { $0[attribute: "src"] }.first
        let title = node[attribute: "title"] ?? ""
        addSign("[\(title.isBlank ? tag.rawValue : title)]", as: format)
        if !node.text.isBlank { addSign(" ", as: outer) }
        if !tag.isUnseen { addElement(node, tag: tag, as: outer) }
    }

    /// A reading that stands above its word needs brackets when it follows it.
    private mutating func addRuby(_ node: HTMLNode, as outer: Run) {
        for child in node.children {
            let isReading = child.tag == .rt && !child.isHidden && !child.text.isBlank
            if isReading { addSign("(", as: outer) }
            add(child, as: outer)
            if isReading { addSign(")", as: outer) }
        }
    }

    private mutating func addListing(_ code: String) {
        for line in code.lines {
            endLine()
            append(line, as: Run(text: "", style: .code))
        }
        endLine()
    }

    private mutating func addElement(_ node: HTMLNode, tag: Tag, as outer: Run) {
        let inner = outer.format(inside: node)
        var opening = ""
        var closing = ""
        switch tag {
        case .sup: opening = "^"
        case .sub: opening = "_"
        case .q:
            opening = "“"
            closing = "”"
        case .li: opening = "• "
        case .td, .th: closing = " "
        default: break
        }
        if tag.isBlock || tag == .tr { endLine() }
        addText(opening, as: outer)
        // `10^n+1` would mean something else.
        let isGrouped = (tag == .sup || tag == .sub) && Self.isCompound(node.text)
        if isGrouped { addSign("(", as: outer) }
        for child in node.children { add(child, as: inner) }
        if isGrouped { addSign(")", as: outer) }
        addText(closing, as: outer)
        if tag.isBlock { endLine() }
    }

    /// Adds what only stands in for layout.
    mutating func addSign(_ sign: String, as outer: Run) {
        var format = outer
        format.style.insert(.grouping)
        addText(sign, as: format)
    }

    /// Whether it is a sum or a product, as `n+1` and `2x` are, with no brackets around it.
    private static func isCompound(_ text: String) -> Bool {
        let inside = text.dropFirst().dropLast()
        let isBracketed =
            text.first.map("([".contains) == true && !inside.contains(where: ")]".contains)
        let isProduct = text.first?.isNumber == true && text.last?.isLetter == true
        return !isBracketed && (isProduct || inside.contains(where: "+-−*/×".contains))
    }

    private var endsInLineBreak: Bool { runs.last?.text.utf8.last == UInt8(ascii: "\n") }
    private var isAtLineStart: Bool { runs.isEmpty || endsInLineBreak }

    private mutating func endLine() {
        if !isAtLineStart { addLineBreak() }
    }

    private mutating func addLineBreak() {
        pendingSpace = nil
        if !runs.isEmpty { append("\n", as: .plain) }
    }

    private mutating func addText(_ text: String, as format: Run) {
        text.withBytes { bytes in
            var offset = 0
            while offset < bytes.count {
                let start = bytes.afterSpaces(from: offset)
                if start > offset, !isAtLineStart, pendingSpace == nil { pendingSpace = format }
                offset = Self.endOfWords(
                    in: bytes, from: start, isCode: format.style.contains(.code))
                guard offset > start else { break }
                if let space = pendingSpace { append(" ", as: space) }
                pendingSpace = nil
                append(bytes.string(start..<offset), as: format)
            }
        }
    }

    /// The end of the words whose spaces need no collapsing, so that most text is added in one piece.
    private static func endOfWords(in bytes: Bytes, from start: Int, isCode: Bool) -> Int {
        var offset = start
        while true {
            let wordEnd = bytes.skipping(from: offset) { !$0.isSpace }
            guard wordEnd > offset else { return offset }
            let next = bytes.skipping(from: wordEnd) { $0 == " " }
            // In code, the number of spaces may be the very point.
            let keepsSpaces = isCode || next == wordEnd + 1
            guard keepsSpaces, bytes[orZero: next] > UInt8(ascii: " ") else { return wordEnd }
            offset = next
        }
    }

    private mutating func append(_ text: String, as format: Run) {
        if runs.last?.style == format.style, runs.last?.link == format.link {
            runs[runs.count - 1].text += text
        } else {
            runs.append(Run(text: text, style: format.style, link: format.link))
        }
    }
}

extension Run {
    /// The format of text that has no style and no link.
    static var plain: Run { Run(text: "") }

    /// This format, with the style or the link that an element adds.
    func format(inside node: HTMLNode) -> Run {
        var inner = self
        switch node.tag {
        case .code, .kbd, .samp, .tt: inner.style.insert(.code)
        case .strong, .b, .mark: inner.style.insert(.strong)
        case .em, .i, .cite, .dfn, .var: inner.style.insert(.emphasis)
        case .del, .s, .strike: inner.style.insert(.struck)
        case .u: inner.style.insert(.underlined)
        case .a: inner.link = node[attribute: "href"]
        default: break
        }
        return inner
    }
}

extension HTMLNode {
    /// The element's content as one stretch of inline text.
    package var runs: [Run] { RunBuilder.runs(of: children) }

    /// Any other checkbox is more likely a style sheet's switch.
    fileprivate var isBoxOfTask: Bool {
        let opensItem = index > 0 && document.entries[index - 1].tag == .li
        return self[attribute: "type"] == "checkbox"
            && (opensItem || range(ofAttribute: "disabled") != nil)
    }

    /// What an `img` or an `svg` says of itself to someone who cannot see it.
    package var pictureDescription: String? {
        let title =
            children.first { $0.tag == .title } ?? children.first { $0.name == "desc" }
        let candidates = [title?.text, self[attribute: "alt"], self[attribute: "aria-label"]]
        return candidates.lazy.compactMap { $0?.collapsingSpaces }.first { !$0.isEmpty }
    }
}

extension HTMLDocument {
    /// The whole document as one stretch of inline text.
    package var runs: [Run] { RunBuilder.runs(of: roots) }
}
