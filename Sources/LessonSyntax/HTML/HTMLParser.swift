/// Reads HTML in one pass. It forgives what browsers forgive, and notes what they would show wrongly.
struct HTMLParser {
    private struct Name {
        let hash: UInt64
        let end: Int
    }

    private let bytes: Bytes
    private var entries: [HTMLDocument.Entry] = []
    private var faults: [HTMLFault] = []
    private var open: [(index: Int, hash: UInt64)] = []
    /// How many elements were open when the outermost open `svg` or `math` began.
    private var foreignDepth: Int?
    /// The last end tag of each name. Only doubtful start tags need it.
    private var lastEndTags: [UInt64: Int]?
    /// Elements that an outer end tag closed. Their own end tags, if they come, are the same fault.
    private var closedEarly: [UInt64: Int] = [:]
    private var hasUnterminatedTag: Bool = false
    private var isTooDeep: Bool = false
    private var textStart: Int = 0

    static func parse(_ bytes: Bytes) -> ([HTMLDocument.Entry], [HTMLFault]) {
        var parser: HTMLParser = HTMLParser(bytes: bytes)
        var offset: Int = bytes.offset(of: "<", from: 0, to: bytes.count)
        parser.entries.reserveCapacity(offset == bytes.count ? 1 : bytes.count / 24 + 6)
        if offset < bytes.count { parser.open.reserveCapacity(4) }
        while offset < bytes.count {
            offset = bytes.offset(
                of: "<", from: parser.readCommonTag(at: offset) ?? parser.readMarkup(at: offset) ?? offset + 1,
                to: bytes.count)
        }
        parser.endText(at: bytes.count, resumingAt: bytes.count)
        parser.closeElements(downTo: 0)
        return (parser.entries, parser.faults)
    }

    private init(bytes: Bytes) { self.bytes = bytes }

    /// Reads the few tags that highlighted and inline code are made of, which are most of a real lesson's.
    @inline(__always) private mutating func readCommonTag(at start: Int) -> Int? {
        guard start &+ 24 < bytes.count, !hasUnterminatedTag, open.count < Limits.htmlDepth else { return nil }
        let (head, rest): (UInt64, UInt64) = (bytes.word(at: start), bytes.word(at: start &+ 8))
        if head == Self.word("<span st"), bytes.word(at: start &+ 5) == Self.word(" style=\"") {
            return readToken(at: start)
        }
        if head == Self.word("<code di"), rest == Self.word("r=\"ltr\">") { return begin(.code, at: start, length: 16) }
        if head == Self.word("<span cl"), rest == Self.word("ass=\"lin"), bytes.has("e\">", at: start &+ 16) {
            return begin(.span, at: start, length: 19)
        }
        let ended: Tag? =
            head << 8 == Self.word("</span> ") << 8 ? .span : head << 8 == Self.word("</code> ") << 8 ? .code : nil
        guard let ended, let last = open.last, entries[last.index].tag == ended else { return nil }
        endText(at: start, resumingAt: start &+ 7)
        closeLastElement()
        return textStart
    }

    /// Opens an element with a name of four letters and harmless attributes.
    @inline(__always) private mutating func begin(_ tag: Tag, at start: Int, length: Int) -> Int {
        endText(at: start, resumingAt: start &+ length)
        open.append((entries.count, readName(at: start &+ 1).hash))
        entries.append(
            HTMLDocument.Entry(
                tag: tag, hasAttributes: true, start: Int32(start), nameEnd: Int32(start &+ 5), end: Int32(textStart),
                next: 0))
        return textStart
    }

    /// Reads `<span style="…">text</span>` in one step.
    @inline(__always) private mutating func readToken(at start: Int) -> Int? {
        let text: Int = bytes.offset(of: "\"", from: start &+ 13, to: bytes.count) &+ 2
        let endTag: Int = bytes.offset(of: "<", from: text, to: bytes.count)
        guard endTag > text, endTag &+ 8 <= bytes.count, bytes[text &- 1] == ">",
            bytes.word(at: endTag) << 8 == Self.word("</span> ") << 8
        else { return nil }
        endText(at: start, resumingAt: text)
        entries.append(
            HTMLDocument.Entry(
                tag: .span, hasAttributes: true, start: Int32(start), nameEnd: Int32(start &+ 5), end: Int32(text),
                next: Int32(entries.count &+ 2)))
        endText(at: endTag, resumingAt: endTag &+ 7)
        return textStart
    }

    @inline(__always) private static func word(_ text: StaticString) -> UInt64 {
        Bytes(start: text.utf8Start, count: 8).word(at: 0)
    }

    /// Reads what the `<` at `start` begins and returns its end, or `nil` if it is only text.
    private mutating func readMarkup(at start: Int) -> Int? {
        let next: UInt8 = bytes[orZero: start &+ 1]
        if next.isLetter { return readStartTag(at: start) }
        if next == "/", bytes[orZero: start &+ 2].isLetter { return readEndTag(at: start) }
        guard bytes.has("<!--", at: start) || bytes.has(anyCase: "<!doctype", at: start) else { return nil }
        let closer: StaticString = bytes[start + 2] == "-" ? "-->" : ">"
        guard !hasUnterminatedTag, let end = bytes.offset(ofText: closer, from: start + 2) else {
            return unterminated(.unterminatedComment, start..<start + 4)
        }
        endText(at: start, resumingAt: end + closer.utf8CodeUnitCount)
        return textStart
    }

    private mutating func readStartTag(at start: Int) -> Int? {
        let name: Name = readName(at: start &+ 1)
        let tag: Tag = Tag(hash: name.hash)
        if looksLikeCode(tag, name: name, at: start), !hasEndTag(name, after: start) {
            let end: Int = bytes[orZero: name.end] == ">" ? name.end + 1 : name.end
            faults.append(HTMLFault(kind: .textReadAsTag, range: start..<end))
            return nil
        }
        var attributes: AttributeScanner = AttributeScanner(bytes: bytes, offset: name.end)
        var mayRunScript: Bool = false
        while !hasUnterminatedTag, let attribute = attributes.next() {
            if attributes.mayHoldScript(attribute.name) { mayRunScript = true }
        }
        // After one search to the end of the text has failed, short ones keep reading linear.
        let close: Int =
            hasUnterminatedTag ? bytes.skipping(from: name.end) { $0 != ">" && $0 != "<" } : attributes.offset
        guard bytes[orZero: close] == ">" else { return unterminated(.unterminatedTag, start..<name.end) }
        endText(at: start, resumingAt: close &+ 1)
        while let last = open.last, entries[last.index].tag?.isEnded(by: tag) == true {
            closeElements(downTo: open.count - 1)
        }
        entries.append(
            HTMLDocument.Entry(
                tag: tag, hasAttributes: close > name.end && !hasUnterminatedTag, mayRunScript: mayRunScript,
                start: Int32(start),
                nameEnd: Int32(name.end), end: Int32(close &+ 1), next: Int32(entries.count &+ 1)))
        if tag.isVoid || bytes[close &- 1] == "/" && (foreignDepth != nil || tag == .svg || tag == .unknown) {
            return textStart
        }
        guard open.count < Limits.htmlDepth else {
            if !isTooDeep { faults.append(HTMLFault(kind: .tooDeep, range: start..<textStart)) }
            isTooDeep = true
            return textStart
        }
        if foreignDepth == nil, tag == .svg || tag == .math { foreignDepth = open.count }
        open.append((entries.count &- 1, name.hash))
        return tag == .script || tag == .style ? rawTextEnd(of: name) : textStart
    }

    private mutating func readEndTag(at start: Int) -> Int? {
        let name: Name = readName(at: start &+ 2)
        let close: Int = bytes.skipping(from: name.end) { $0 != ">" && $0 != "<" }
        guard bytes[orZero: close] == ">" else {
            faults.append(HTMLFault(kind: .unterminatedTag, range: start..<name.end))
            return finishElement(name, endTag: start..<name.end)
        }
        return finishElement(name, endTag: start..<close &+ 1)
    }

    private mutating func finishElement(_ name: Name, endTag: Range<Int>) -> Int {
        endText(at: endTag.lowerBound, resumingAt: endTag.upperBound)
        if let depth = open.lastIndex(where: { $0.hash == name.hash }) {
            if depth &+ 1 < open.count { closeElements(downTo: depth &+ 1) }
            closeLastElement()
        } else if closedEarly[name.hash, default: 0] > 0 {
            closedEarly[name.hash, default: 0] -= 1
        } else if !isTooDeep {
            faults.append(HTMLFault(kind: .strayEndTag, range: endTag))
        }
        return textStart
    }

    /// Closes elements that have not met their end tag.
    private mutating func closeElements(downTo depth: Int) {
        while open.count > depth, let (index, hash) = open.last {
            if entries[index].tag?.endsImplicitly == false, !isTooDeep {
                faults.append(
                    HTMLFault(kind: .unclosedElement, range: Int(entries[index].start)..<Int(entries[index].end)))
                closedEarly[hash, default: 0] += 1
            }
            closeLastElement()
        }
    }

    @inline(__always) private mutating func closeLastElement() {
        entries[open.removeLast().index].next = Int32(entries.count)
        if foreignDepth == open.count { foreignDepth = nil }
    }

    @inline(__always) private mutating func endText(at end: Int, resumingAt next: Int) {
        if textStart < end {
            entries.append(
                HTMLDocument.Entry(start: Int32(textStart), end: Int32(end), next: Int32(entries.count &+ 1)))
        }
        textStart = next
    }

    @inline(__always) private func readName(at start: Int) -> Name {
        var hash: StableHash = StableHash()
        var end: Int = start
        while end < bytes.count, bytes[end].isAlphanumeric || bytes[end] == "-" {
            hash.add(bytes[end].lowercased)
            end &+= 1
        }
        return Name(hash: hash.value, end: end)
    }

    /// Whether this reads like a generic argument or a comparison: `Array<Int>`, `Result<Data, E>`, `i<n`.
    private func looksLikeCode(_ tag: Tag, name: Name, at start: Int) -> Bool {
        if foreignDepth != nil { return false }
        if tag == .unknown { return !bytes[start..<name.end].contains(UInt8(ascii: "-")) }
        let after: UInt8 = bytes[orZero: name.end]
        if after == ">" {
            return bytes[start + 1].isUppercase && bytes[orZero: start - 1].isAlphanumeric && tag != .br && tag != .hr
        }
        let next: UInt8 = bytes[orZero: after.isSpace ? bytes.skipping(from: name.end) { $0.isSpace } : name.end]
        return after.isSpace ? !next.isLetter && next != "/" && next != ">" : next != "/"
    }

    private mutating func hasEndTag(_ name: Name, after start: Int) -> Bool {
        if lastEndTags == nil {
            var found: [UInt64: Int] = [:]
            var offset: Int = 0
            while let endTag = bytes.offset(ofText: "</", from: offset) {
                found[readName(at: endTag + 2).hash] = endTag
                offset = endTag + 2
            }
            lastEndTags = found
        }
        let after: UInt8 = bytes[orZero: name.end]
        return lastEndTags?[name.hash] ?? -1 > start && (after.isSpace || after.isOne(of: ">/"))
    }

    private func rawTextEnd(of name: Name) -> Int {
        var offset: Int = textStart
        while let endTag = bytes.offset(ofText: "</", from: offset) {
            if readName(at: endTag + 2).hash == name.hash { return endTag }
            offset = endTag + 2
        }
        return bytes.count
    }

    private mutating func unterminated(_ kind: HTMLFault.Kind, _ range: Range<Int>) -> Int? {
        faults.append(HTMLFault(kind: kind, range: range))
        hasUnterminatedTag = true
        return nil
    }
}
