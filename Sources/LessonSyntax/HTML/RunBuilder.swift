/// Gathers inline nodes into runs, collapsing white space as a browser does.
struct RunBuilder {
    private var runs: [Run] = []
    /// A space is only written once text follows it, in the style where it stood.
    private var pendingSpace: Run?

    static func runs(of nodes: [HTMLNode]) -> [Run] {
        var builder: RunBuilder = RunBuilder()
        for node in nodes { builder.add(node, as: Run(text: "")) }
        return builder.finish()
    }

    mutating func finish() -> [Run] {
        while runs.last?.text.utf8.last == 0x0A {
            runs[runs.count - 1].text.unicodeScalars.removeLast()
            if runs[runs.count - 1].text.isEmpty { runs.removeLast() }
        }
        defer { self = RunBuilder() }
        return runs
    }

    /// Adds `node` with the style and the link of `outer`.
    mutating func add(_ node: HTMLNode, as outer: Run) {
        guard let tag = node.tag else { return addText(node.text, as: outer) }
        if node.isHidden { return }
        var inner: Run = outer
        var (opening, closing): (String, String) = ("", "")
        switch tag {
        case .br: return addLineBreak()
        case .img, .svg: return addText(node.pictureDescription.map { "[\($0)]" } ?? "", as: outer)
        case .pre:
            for line in node.text.lines {
                endLine()
                append(line, as: Run(text: "", style: .code))
            }
            return endLine()
        case _ where tag.isUnseen: return
        case .code, .kbd, .samp, .tt: inner.style.insert(.code)
        case .strong, .b, .mark: inner.style.insert(.strong)
        case .em, .i, .cite, .dfn, .var: inner.style.insert(.emphasis)
        case .del, .s, .strike: inner.style.insert(.struck)
        case .a: inner.link = node[attribute: "href"]
        case .sup: opening = "^"
        case .sub: opening = "_"
        case .q: (opening, closing) = ("“", "”")
        case .li: opening = "• "
        case .td, .th: closing = " "
        default: break
        }
        if tag.isBlock || tag == .tr { endLine() }
        addText(opening, as: outer)
        for child in node.children { add(child, as: inner) }
        addText(closing, as: outer)
        if tag.isBlock { endLine() }
    }

    private var isAtLineStart: Bool { runs.last.map { $0.text.utf8.last == 0x0A } ?? true }

    private mutating func endLine() { if !isAtLineStart { addLineBreak() } }

    private mutating func addLineBreak() {
        pendingSpace = nil
        if !runs.isEmpty { append("\n", as: Run(text: "")) }
    }

    private mutating func addText(_ text: String, as format: Run) {
        text.withBytes { bytes in
            var offset: Int = 0
            while offset < bytes.count {
                let start: Int = bytes.skipping(from: offset) { $0.isSpace }
                if start > offset, !isAtLineStart, pendingSpace == nil { pendingSpace = format }
                // Single spaces between words need no collapsing, so most text is one piece.
                offset = start
                while case let end = bytes.skipping(from: offset, while: { !$0.isSpace }), end > offset {
                    // In code, the number of spaces may be the very point.
                    let next: Int = bytes.skipping(from: end) { $0 == " " }
                    let goesOn: Bool = bytes[orZero: next] > 0x20 && (next == end + 1 || format.style.contains(.code))
                    offset = goesOn ? next : end
                }
                guard offset > start else { break }
                if let space = pendingSpace { append(" ", as: space) }
                pendingSpace = nil
                append(bytes.string(start..<offset), as: format)
            }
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

extension HTMLNode {
    /// The element's content as one stretch of inline text.
    package var runs: [Run] { RunBuilder.runs(of: children) }

    var isHidden: Bool { range(ofAttribute: "hidden") != nil }

    /// What an `img` or an `svg` says of itself to someone who cannot see it.
    package var pictureDescription: String? {
        let title: HTMLNode? = children.first { $0.tag == .title } ?? children.first { $0.name == "desc" }
        let candidates: [String?] = [title?.text, self[attribute: "alt"], self[attribute: "aria-label"]]
        return candidates.lazy.compactMap { $0?.collapsingSpaces }.first { !$0.isEmpty }
    }
}

extension HTMLDocument {
    /// The whole document as one stretch of inline text.
    package var runs: [Run] { RunBuilder.runs(of: roots) }

    /// The text as a reader sees it, for comparing: without markup or invisible marks.
    package var reading: String { simpleReading ?? runs.reading }

    /// The reading of text with single spaces and nothing but plain inline tags, which needs no runs.
    private var simpleReading: String? {
        source.withBytes { bytes in
            if isPlainText { return bytes.isSingleSpaced ? source : nil }
            var text: [UInt8] = []
            text.reserveCapacity(bytes.count)
            for entry in entries {
                guard let tag = entry.tag else {
                    Entity.append(bytes, Int(entry.start)..<Int(entry.end), to: &text)
                    continue
                }
                guard tag == .code || tag == .em || tag == .strong, entry.end - entry.nameEnd <= 11,
                    bytes[orZero: Int(entry.nameEnd) + 1].lowercased != "h"
                else { return nil }
            }
            return text.withUnsafeBufferPointer { $0.isSingleSpaced ? String(valid: $0) : nil }
        }
    }
}

extension [Run] {
    package var reading: String {
        let text: String = count == 1 ? self[0].text : map(\.text).joined()
        guard text.withBytes(\.mayHaveOddSpace) else { return text }
        let scalars: [Unicode.Scalar] = text.withoutInvisibleMarks.trimmed.unicodeScalars.map {
            $0 == "\u{A0}" ? " " : $0
        }
        return String(scalars: scalars)
    }
}
