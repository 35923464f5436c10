/// Reads HTML in one pass. It forgives what browsers forgive, and notes what they would show wrongly.
///
/// A call that reads markup returns the offset after it, or `nil` if it was only text.
struct HTMLParser {
    /// The makings of an `HTMLDocument`.
    struct Output {
        var entries: [HTMLDocument.Entry] = []
        var landmarks: [HTMLDocument.Landmark] = []
        var faults: [HTMLFault] = []
        var hasAngleBracket: Bool = false
        let hasAmpersand: Bool
    }

    /// The name in a tag. Names are compared by their hash, which needs no string.
    struct Name {
        let hash: UInt64
        let end: Int
    }

    let bytes: Bytes
    var entries: [HTMLDocument.Entry] = []
    var landmarks: [HTMLDocument.Landmark] = []
    var open: OpenElements
    private var faults: [HTMLFault] = []
    /// Where the text begins that has no entry yet.
    private(set) var textStart: Int = 0
    private(set) var hasUnterminatedTag: Bool = false
    private var isTooDeep: Bool = false
    /// How many elements were open when the outermost open `svg` or `math` began.
    private var foreignDepth: Int?
    /// The offset of the last end tag of each name. Only doubtful start tags need it.
    private var lastEndTags: [UInt64: Int]?
    /// Elements that an outer end tag closed. Their own end tags, if they come, are the same fault.
    private var closedEarly: [UInt64: Int] = [:]

    static func parse(_ bytes: Bytes) -> Output {
        let hasAmpersand = bytes.offset(of: "&", from: 0, to: bytes.count) < bytes.count
        let firstBracket = bytes.offset(of: "<", from: 0, to: bytes.count)
        guard firstBracket < bytes.count else {
            let text = HTMLDocument.Entry(start: 0, end: Int32(bytes.count), next: 1)
            return Output(entries: bytes.isEmpty ? [] : [text], hasAmpersand: hasAmpersand)
        }
        return OpenElements.with { open in
            var parser = HTMLParser(bytes: bytes, open: open)
            parser.read(from: firstBracket)
            var output = Output(hasAngleBracket: true, hasAmpersand: hasAmpersand)
            // Moved, since a copy of each array would be counted twice.
            swap(&output.entries, &parser.entries)
            swap(&output.landmarks, &parser.landmarks)
            swap(&output.faults, &parser.faults)
            return output
        }
    }

    private init(bytes: Bytes, open: OpenElements) {
        self.bytes = bytes
        self.open = open
        // About what real lessons need, so that the arrays seldom grow.
        entries.reserveCapacity(bytes.count / 20 + 8)
        landmarks.reserveCapacity(bytes.count / 100 + 4)
    }

    private mutating func read(from firstBracket: Int) {
        var offset = firstBracket
        while offset < bytes.count {
            offset = readCommonTag(at: offset) ?? readMarkup(at: offset) ?? offset + 1
            // In highlighted code, one tag follows another.
            if bytes[orZero: offset] == "<" { continue }
            offset = bytes.offset(of: "<", from: offset, to: bytes.count)
        }
        endText(at: bytes.count, resumingAt: bytes.count)
        closeElements(downTo: 0)
    }

    // MARK: Markup

    /// How what browsers take for a comment starts. Word leaves its conditions in text.
    private static let declarations: [StaticString] = ["<!doctype", "<![if", "<![endif"]

    /// Reads what the `<` at `start` begins.
    private mutating func readMarkup(at start: Int) -> Int? {
        let next = bytes[orZero: start &+ 1]
        if next.isLetter { return readStartTag(at: start) }
        if next == "/", bytes[orZero: start &+ 2].isLetter { return readEndTag(at: start) }
        if bytes.has("<!--", at: start) { return skipComment(at: start, through: "-->") }
        guard Self.declarations.contains(where: { bytes.has(anyCase: $0, at: start) }) else {
            return nil
        }
        return skipComment(at: start, through: ">")
    }

    private mutating func skipComment(at start: Int, through closer: StaticString) -> Int? {
        guard !hasUnterminatedTag, let end = bytes.offset(ofText: closer, from: start + 2) else {
            noteUnterminated(.unterminatedComment, at: start..<start + 4)
            return nil
        }
        endText(at: start, resumingAt: end + closer.utf8CodeUnitCount)
        return textStart
    }

    private mutating func readStartTag(at start: Int) -> Int? {
        let name = readName(at: start &+ 1)
        let tag = Tag(hash: name.hash)
        if looksLikeCode(tag, name: name, at: start), !hasEndTag(name, after: start) {
            let end = bytes[orZero: name.end] == ">" ? name.end + 1 : name.end
            faults.append(HTMLFault(kind: .textReadAsTag, range: start..<end))
            return nil
        }
        let (close, mayRunScript, areAllQuoted) = readAttributes(after: name)
        guard bytes[orZero: close] == ">" else {
            noteUnterminated(.unterminatedTag, at: start..<name.end)
            return nil
        }
        if !areAllQuoted { noteUnpairedQuote(after: name) }
        endText(at: start, resumingAt: close &+ 1)
        while let last = open.last, entries[last.index].tag?.isEnded(by: tag) == true {
            closeElements(downTo: open.count - 1)
        }
        let entry = HTMLDocument.Entry(
            tag: tag,
            hasAttributes: close > name.end && !hasUnterminatedTag,
            mayRunScript: mayRunScript,
            start: Int32(start),
            nameEnd: Int32(name.end),
            end: Int32(close &+ 1),
            next: Int32(entries.count &+ 1))
        if tag != .span || mayRunScript { landmarks.append(.init(tag, at: entries.count)) }
        entries.append(entry)

        // On HTML's own elements, browsers ignore the slash of `/>`.
        let mayCloseItself = foreignDepth != nil || tag == .svg || tag == .unknown
        let closesItself = mayCloseItself && bytes[close &- 1] == "/"
        if tag.isVoid || closesItself { return textStart }
        return openLastEntry(tag, name: name, at: start)
    }

    /// Finds where a start tag's `>` should be, and whether an attribute before it may hold script.
    @inline(__always)
    private func readAttributes(after name: Name) -> (
        close: Int, mayRunScript: Bool, areAllQuoted: Bool
    ) {
        // After one search to the end of the text has failed, short ones keep reading linear.
        if hasUnterminatedTag { return (nextAngleBracket(from: name.end), false, true) }
        var attributes = AttributeScanner(bytes: bytes, offset: name.end)
        var mayRunScript = false
        var areAllQuoted = true
        while let attribute = attributes.next() {
            if attributes.mayHoldScript(attribute.name) { mayRunScript = true }
            if !attribute.isQuoted { areAllQuoted = false }
        }
        return (attributes.offset, mayRunScript, areAllQuoted)
    }

    private mutating func noteUnpairedQuote(after name: Name) {
        var attributes = AttributeScanner(bytes: bytes, offset: name.end)
        guard let quote = attributes.unpairedQuote() else { return }
        faults.append(HTMLFault(kind: .unpairedQuote, range: quote..<quote + 1))
    }

    private mutating func readEndTag(at start: Int) -> Int {
        let name = readName(at: start &+ 2)
        let close = nextAngleBracket(from: name.end)
        guard bytes[orZero: close] == ">" else {
            faults.append(HTMLFault(kind: .unterminatedTag, range: start..<name.end))
            return finishElement(name, endTag: start..<name.end)
        }
        return finishElement(name, endTag: start..<close &+ 1)
    }

    @inline(__always) func readName(at start: Int) -> Name {
        var hash = StableHash()
        var end = start
        while end < bytes.count, bytes[end].isAlphanumeric || joinsName(from: start, at: end) {
            hash.add(bytes[end].lowercased)
            end &+= 1
        }
        return Name(hash: hash.value, end: end)
    }

    /// A custom element has a hyphen in its name, and Word leaves `<o:p>` and `<st1:place>` in text.
    @inline(__always) private func joinsName(from start: Int, at offset: Int) -> Bool {
        guard bytes[offset] == ":" else { return bytes[offset] == "-" }
        return bytes.has("o:p", at: start) || bytes.has("st1:", at: start)
    }

    @inline(__always) private func nextAngleBracket(from start: Int) -> Int {
        bytes.skipping(from: start) { $0 != ">" && $0 != "<" }
    }

    private mutating func noteUnterminated(_ kind: HTMLFault.Kind, at range: Range<Int>) {
        faults.append(HTMLFault(kind: kind, range: range))
        hasUnterminatedTag = true
    }

    // MARK: The tree

    /// Puts what follows inside the element just read, and returns where markup may come again.
    @inline(__always)
    private mutating func openLastEntry(_ tag: Tag, name: Name, at start: Int) -> Int {
        guard !open.isFull else {
            if !isTooDeep { faults.append(HTMLFault(kind: .tooDeep, range: start..<textStart)) }
            isTooDeep = true
            // Only the text is kept from here on, so that what is past the limit costs no layout.
            entries.removeLast()
            if landmarks.last?.index == Int32(entries.count) { landmarks.removeLast() }
            return textStart
        }
        if foreignDepth == nil, tag == .svg || tag == .math { foreignDepth = open.count }
        open.append(.init(index: entries.count &- 1, nameHash: name.hash))
        return tag == .script || tag == .style ? rawTextEnd(of: name) : textStart
    }

    private mutating func finishElement(_ name: Name, endTag: Range<Int>) -> Int {
        endText(at: endTag.lowerBound, resumingAt: endTag.upperBound)
        if let depth = open.lastIndex(where: { $0.nameHash == name.hash }) {
            if depth &+ 1 < open.count { closeElements(downTo: depth &+ 1) }
            closeLastElement()
        } else if closedEarly[name.hash, default: 0] > 0 {
            closedEarly[name.hash, default: 0] -= 1
        } else if !isTooDeep {
            readStrayEndTag(Tag(hash: name.hash), at: endTag)
        }
        return textStart
    }

    /// Browsers take `</br>` for `<br>`, and end a heading at any heading's end tag.
    private mutating func readStrayEndTag(_ tag: Tag, at range: Range<Int>) {
        if tag == .br {
            let end = Int32(range.upperBound)
            landmarks.append(.init(tag, at: entries.count))
            entries.append(
                HTMLDocument.Entry(
                    tag: tag, hasAttributes: false, mayRunScript: false,
                    start: Int32(range.lowerBound),
                    nameEnd: end - 1, end: end, next: Int32(entries.count + 1)))
            faults.append(HTMLFault(kind: .mistakenTag(meant: .br), range: range))
        } else if tag.headingLevel != nil, let last = open.last,
            let heading = entries[last.index].tag,
            heading.headingLevel != nil
        {
            closeLastElement()
            faults.append(
                HTMLFault(kind: .mistakenTag(meant: heading), range: range))
        } else {
            faults.append(HTMLFault(kind: .strayEndTag, range: range))
        }
    }

    /// Closes elements that have not met their end tag.
    private mutating func closeElements(downTo depth: Int) {
        while open.count > depth, let element = open.last {
            let entry = entries[element.index]
            if entry.tag?.endsImplicitly == false, !isTooDeep {
                faults.append(HTMLFault(kind: .unclosedElement, range: entry.range))
                closedEarly[element.nameHash, default: 0] += 1
            }
            closeLastElement()
        }
    }

    @inline(__always) mutating func closeLastElement() {
        entries[open.removeLast().index].next = Int32(entries.count)
        if foreignDepth == open.count { foreignDepth = nil }
    }

    /// Makes an entry of the text before `end`, if there is any.
    @inline(__always) mutating func endText(at end: Int, resumingAt next: Int) {
        if textStart < end {
            let text = HTMLDocument.Entry(
                start: Int32(textStart), end: Int32(end), next: Int32(entries.count &+ 1))
            entries.append(text)
        }
        textStart = next
    }

    // MARK: Looking ahead

    /// Whether this reads like generics or a comparison: `Array<Int>`, `Result<Data, E>`, `i<n`.
    private func looksLikeCode(_ tag: Tag, name: Name, at start: Int) -> Bool {
        if foreignDepth != nil { return false }
        // A custom element has a hyphen in its name.
        if tag == .unknown { return !bytes[start..<name.end].contains(UInt8(ascii: "-")) }
        let after = bytes[orZero: name.end]
        if after == ">" {
            let isCapitalized = bytes[start + 1].isUppercase
            let followsWord = bytes[orZero: start - 1].isAlphanumeric
            return isCapitalized && followsWord && tag != .br && tag != .hr
        }
        guard after.isSpace else { return after != "/" }
        let next = bytes[orZero: bytes.afterSpaces(from: name.end)]
        return !next.isLetter && next != "/" && next != ">"
    }

    private mutating func hasEndTag(_ name: Name, after start: Int) -> Bool {
        if lastEndTags == nil { lastEndTags = findLastEndTags() }
        guard let endTag = lastEndTags?[name.hash], endTag > start else { return false }
        let after = bytes[orZero: name.end]
        return after.isSpace || after.isOne(of: ">/")
    }

    private func findLastEndTags() -> [UInt64: Int] {
        var found: [UInt64: Int] = [:]
        var offset = 0
        while let endTag = bytes.offset(ofText: "</", from: offset) {
            offset = endTag + 2
            found[readName(at: offset).hash] = endTag
        }
        return found
    }

    /// The end of a script or a style sheet, in which only its own end tag is markup.
    private func rawTextEnd(of name: Name) -> Int {
        var offset = textStart
        while let endTag = bytes.offset(ofText: "</", from: offset) {
            offset = endTag + 2
            if readName(at: offset).hash == name.hash { return endTag }
        }
        return bytes.count
    }
}
