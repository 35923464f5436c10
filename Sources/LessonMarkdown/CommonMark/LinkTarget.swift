import LessonSyntax

/// Where a link leads.
struct LinkTarget {
    let address: Traced
    var title: Traced = []

    /// The attributes, with `name` for the address.
    func attributes(_ name: String) -> Traced {
        var html: Traced = Traced(" \(name)=\"", at: address.first?.origin ?? 0)
        for cell in address {
            let isKept: Bool = cell.byte.isAlphanumeric || cell.byte.isOne(of: "-_.+!*'(),%#@?=;:/&$~")
            html +=
                isKept ? [cell].escaped() : Traced("%" + Unicode.Scalar(cell.byte).codePoint.suffix(2), at: cell.origin)
        }
        if !title.isEmpty { html += Traced("\" title=\"", at: title[0].origin) + title.escaped(inAttribute: true) }
        html.add("\"")
        return html
    }

    static func key(ofLabel label: ArraySlice<TracedByte>) -> String {
        label.string.collapsingSpaces.lowercased().uppercased()
    }

    /// The end of `[label]`.
    static func labelEnd(in text: Traced, at start: Int) -> Int? {
        text[at: start] == "[" ? end(in: text, from: start + 1, closer: "]", refusing: "[", reach: 1000) : nil
    }

    /// `(address "title")`.
    static func inline(in text: Traced, at start: Int) -> (target: LinkTarget, end: Int)? {
        guard text[at: start] == "(",
            var (target, index) = destination(in: text, at: text.skipping(from: start + 1, while: \.isSpace))
        else { return nil }
        if let title = title(in: text, after: index) { (target.title, index) = title }
        index = text.skipping(from: index, while: \.isSpace)
        return text[at: index] == ")" ? (target, index + 1) : nil
    }

    /// `[label]: address "title"`. A footnote looks like one and is none.
    static func definition(in text: Traced, at start: Int) -> (label: String, target: LinkTarget, end: Int)? {
        guard text[at: start + 1] != "^", let colon = labelEnd(in: text, at: start), text[at: colon] == ":",
            case let label = key(ofLabel: text[start + 1..<colon - 1]),
            case let address = text.skipping(from: colon + 1, while: \.isSpace),
            let (target, end) = destination(in: text, at: address), end > address, !label.isEmpty
        else { return nil }
        func lineEnd(from index: Int) -> Int? {
            let end: Int = text.skipping(from: index) { $0.isOne(of: " \t") }
            return text[at: end] == "\n" ? end + 1 : nil
        }
        if let (title, after) = title(in: text, after: end), let end = lineEnd(from: after) {
            return (label, LinkTarget(address: target.address, title: title), end)
        }
        return lineEnd(from: end).map { (label, target, $0) }
    }

    private static func destination(in text: Traced, at start: Int) -> (LinkTarget, Int)? {
        if text[at: start] == "<" {
            return end(in: text, from: start + 1, closer: ">", refusing: "<\n").map {
                (LinkTarget(address: text[start + 1..<$0 - 1].unescaped), $0)
            }
        }
        var (index, depth): (Int, Int) = (start, 0)
        while text[at: index] > 0x20, depth <= 32, text[at: index] != ")" || depth > 0 {
            depth += text[at: index] == "(" ? 1 : text[at: index] == ")" ? -1 : 0
            index += text[at: index] == "\\" && text[at: index + 1].isPunctuation ? 2 : 1
        }
        return depth == 0 ? (LinkTarget(address: text[start..<index].unescaped), index) : nil
    }

    private static func title(in text: Traced, after gap: Int) -> (Traced, Int)? {
        let start: Int = text.skipping(from: gap, while: \.isSpace)
        let opener: UInt8 = text[at: start]
        guard start > gap, opener.isOne(of: "\"'(") else { return nil }
        return end(
            in: text, from: start + 1, closer: opener == "(" ? ")" : Unicode.Scalar(opener),
            refusing: opener == "(" ? "(" : ""
        ).map { (text[start + 1..<$0 - 1].unescaped, $0) }
    }

    private static func end(
        in text: Traced, from start: Int, closer: Unicode.Scalar, refusing: StaticString, reach: Int = 8192
    ) -> Int? {
        var index: Int = start
        while index < min(text.count, start + reach), !text[index].byte.isOne(of: refusing) {
            if text[index].byte == closer { return index + 1 }
            index += text[index].byte == "\\" && text[at: index + 1].isPunctuation ? 2 : 1
        }
        return nil
    }
}
