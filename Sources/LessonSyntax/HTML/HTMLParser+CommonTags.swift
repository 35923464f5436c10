/// A short cut for the few tags that highlighted and inline code are made of, which are most of a
/// real lesson's. It makes the same entries as the general way, and compares eight bytes at a time.
extension HTMLParser {
    /// The most that the comparisons below read from the start of a tag.
    private static var reach: Int { 24 }
    /// The length of `<span` and of `<code`.
    private static var openingLength: Int { 5 }
    /// The length of `</span>` and of `</code>`.
    private static var endTagLength: Int { 7 }

    /// Reads the tag at `start` and returns its end, or `nil` if it is not a common one.
    @inline(__always) mutating func readCommonTag(at start: Int) -> Int? {
        guard start &+ Self.reach < bytes.count, !hasUnterminatedTag, !open.isFull
        else { return nil }
        // `<span style="`, as two words that overlap.
        if hasWord("<span st", at: start), hasWord(" style=\"", at: start &+ 5) {
            return readToken(at: start, styleStart: start &+ 13)
        }
        // `<code dir="ltr">`
        if hasWord("<code di", at: start), hasWord("r=\"ltr\">", at: start &+ 8) {
            return begin(.code, at: start, length: 16)
        }
        // `<span class="line">`
        if hasWord("<span cl", at: start), hasWord("ass=\"lin", at: start &+ 8),
            bytes.has("e\">", at: start &+ 16)
        {
            return begin(.span, at: start, length: 19)
        }
        guard let ended = tagEnded(at: start), let last = open.last,
            entries[last.index].tag == ended
        else { return nil }
        endText(at: start, resumingAt: start &+ Self.endTagLength)
        closeLastElement()
        return textStart
    }

    /// Opens an element whose attributes are known to be harmless.
    @inline(__always) private mutating func begin(_ tag: Tag, at start: Int, length: Int) -> Int {
        endText(at: start, resumingAt: start &+ length)
        open.append(.init(index: entries.count, nameHash: readName(at: start &+ 1).hash))
        if tag != .span { landmarks.append(.init(tag, at: entries.count)) }
        // Its `next` is set when it closes.
        addElement(tag, at: start, next: 0)
        return textStart
    }

    /// Reads `<span style="…">text</span>` in one step.
    @inline(__always) private mutating func readToken(at start: Int, styleStart: Int) -> Int? {
        let closingQuote = bytes.offset(of: "\"", from: styleStart, to: bytes.count)
        let text = closingQuote &+ 2
        let endTag = bytes.offset(of: "<", from: text, to: bytes.count)
        guard endTag > text, endTag &+ 8 <= bytes.count, bytes[closingQuote &+ 1] == ">",
            hasEndTag("</span> ", at: endTag)
        else { return nil }
        endText(at: start, resumingAt: text)
        // It holds one entry: its text.
        addElement(.span, at: start, next: entries.count &+ 2)
        endText(at: endTag, resumingAt: endTag &+ Self.endTagLength)
        return textStart
    }

    @inline(__always) private mutating func addElement(_ tag: Tag, at start: Int, next: Int) {
        let entry = HTMLDocument.Entry(
            tag: tag,
            hasAttributes: true,
            start: Int32(start),
            nameEnd: Int32(start &+ Self.openingLength),
            end: Int32(textStart),
            next: Int32(next))
        entries.append(entry)
    }

    @inline(__always) private func tagEnded(at start: Int) -> Tag? {
        if hasEndTag("</span> ", at: start) { return .span }
        if hasEndTag("</code> ", at: start) { return .code }
        return nil
    }

    /// Whether the eight bytes of `text` stand at `offset`.
    @inline(__always) private func hasWord(_ text: StaticString, at offset: Int) -> Bool {
        bytes.word(at: offset) == Self.word(text)
    }

    /// As `hasWord`, for seven bytes: the shift drops the eighth, which is only padding.
    @inline(__always) private func hasEndTag(_ text: StaticString, at offset: Int) -> Bool {
        bytes.word(at: offset) << 8 == Self.word(text) << 8
    }

    @inline(__always) private static func word(_ text: StaticString) -> UInt64 {
        Bytes(start: text.utf8Start, count: 8).word(at: 0)
    }
}
