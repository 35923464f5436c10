/// A piece of HTML as a tree whose nodes know their place in the source.
///
/// The tree is one flat array, in which an element is followed by all that it holds.
@usableFromInline package final class HTMLDocument: Sendable {
    /// What is stored of one element or run of text.
    struct Entry: Sendable {
        /// `nil` for text.
        var tag: Tag?
        var hasAttributes = false
        var mayRunScript = false
        var start: Int32
        var nameEnd: Int32 = 0
        /// The end of the text, or of the element's start tag.
        var end: Int32
        /// The index of the first entry that is not inside this one.
        var next: Int32

        @inline(__always) var range: Range<Int> { Int(start)..<Int(end) }
        @inline(__always) var isCode: Bool { tag == .pre || tag == .code }
    }

    /// An element's tag and its index among the entries.
    @usableFromInline struct Landmark: Sendable {
        @usableFromInline let tag: Tag
        @usableFromInline let index: Int32

        @inline(__always) init(_ tag: Tag, at index: Int) {
            self.tag = tag
            self.index = Int32(index)
        }
    }

    /// An ampersand in the text, and what it starts.
    package typealias Reference = (offset: Int, reading: Entity.Reading)

    @inlinable static var usualMatchCount: Int { 16 }
    private static var usualSiblingCount: Int { 32 }

    package let source: String
    package let faults: [HTMLFault]
    /// Whether there is an ampersand.
    package let mayHaveReferences: Bool
    /// Whether there is nothing that could start a tag or a reference.
    let isPlainText: Bool
    /// The elements but for harmless spans, which highlighted code is full of and no rule asks for.
    @usableFromInline let landmarks: [Landmark]
    /// In document order.
    let entries: [Entry]

    package init(_ source: String) {
        // This may make the string native UTF-8, so it is the copy that is kept.
        var native = source
        let parsed = native.withUTF8(HTMLParser.parse)
        self.source = native
        entries = parsed.entries
        faults = parsed.faults
        mayHaveReferences = parsed.hasAmpersand
        isPlainText = !parsed.hasAngleBracket && !parsed.hasAmpersand
        landmarks = parsed.landmarks
    }

    /// Whether there is text but no tag, as after copying a rendered page.
    package var hasLostMarkup: Bool { entries.allSatisfy { $0.tag == nil } && !source.isBlank }

    /// Whether there is no more than text, paragraphs, styles and inline code, all of it sound.
    package var isOrdinaryProse: Bool {
        let hasOrdinaryTags = landmarks.allSatisfy { landmark in
            switch landmark.tag {
            case .p, .code, .em, .strong: !entries[Int(landmark.index)].mayRunScript
            default: false
            }
        }
        return hasOrdinaryTags && faults.isEmpty && unusualReferences.isEmpty
    }

    /// Whether there is neither text nor a picture.
    package var showsNothing: Bool {
        // Nearly always, the start of some text settles it.
        let startsWithText = source.withBytes { bytes in
            entries.prefix(3).contains { entry in
                guard entry.tag == nil else { return false }
                let scalar = bytes.scalar(at: Int(entry.start))
                return scalar != "&" && !scalar.isWhiteSpace && !scalar.isInvisibleMark
            }
        }
        guard !startsWithText, reading.isBlank else { return false }
        return elements { $0 == .img || $0 == .svg }.isEmpty
    }

    /// The elements with an attribute that may hold script: an event handler or an address.
    package var elementsThatMayRunScript: [HTMLNode] {
        var found: [HTMLNode] = []
        for landmark in landmarks where entries[Int(landmark.index)].mayRunScript {
            found.append(node(at: landmark.index))
        }
        return found
    }

    /// The `code` elements that are in no block of code.
    package var inlineCode: [HTMLNode] {
        var found: [HTMLNode] = []
        forEachInlineCode { found.append($0) }
        return found
    }

    /// Calls `body` with the text of each of the `inlineCode`, without making a list.
    package func forEachInlineCodeText(_ body: (String) -> Void) {
        forEachInlineCode { body($0.text) }
    }

    @inline(__always) private func forEachInlineCode(_ body: (HTMLNode) -> Void) {
        var endOfBlock: Int32 = 0
        for landmark in landmarks where landmark.index >= endOfBlock {
            if landmark.tag == .pre { endOfBlock = entries[Int(landmark.index)].next }
            if landmark.tag == .code { body(node(at: landmark.index)) }
        }
    }

    /// The source of each outermost `pre` and `code`, in order.
    package var codeRanges: [Range<Int>] {
        var ranges: [Range<Int>] = []
        var previousEnd = 0
        for entry in entries where entry.isCode && entry.start >= previousEnd {
            let lastInside = entries[Int(entry.next) - 1]
            previousEnd = Int(lastInside.end)
            ranges.append(Int(entry.start)..<previousEnd)
        }
        return ranges
    }

    /// The references in the text, but for those that stand for a printable ASCII character.
    package var unusualReferences: [Reference] {
        references { reading in
            guard case .valid(let text, _) = reading else { return true }
            return !text.utf8.allSatisfy { $0 == " " || $0.isGraphicASCII }
        }
    }

    /// Each ampersand in the text that starts something that matches.
    package func references(where matches: (Entity.Reading) -> Bool) -> [Reference] {
        guard mayHaveReferences else { return [] }
        return source.withBytes { bytes in
            var found: [Reference] = []
            var searchStart = 0
            var index = 0
            while true {
                let offset = bytes.offset(of: "&", from: searchStart, to: bytes.count)
                guard offset < bytes.count else { return found }
                searchStart = offset + 1
                let reading = Entity.read(in: bytes, at: offset)
                guard matches(reading) else { continue }

                // One in a tag or a comment is no part of the text.
                while index < entries.count, entries[index].end <= offset { index += 1 }
                guard index < entries.count else { return found }
                let entry = entries[index]
                if entry.tag == nil, entry.start <= offset { found.append((offset, reading)) }
            }
        }
    }

    /// The nodes at the top level.
    package var roots: [HTMLNode] { siblings(in: 0..<entries.count) }

    /// The elements with a matching tag, at any depth, in document order.
    @inlinable package func elements(where matches: (Tag) -> Bool) -> [HTMLNode] {
        // Spans are not among the landmarks.
        guard !matches(.span) else { return allElements(where: matches) }
        var found: [HTMLNode] = []
        for landmark in landmarks where matches(landmark.tag) {
            if found.isEmpty { found.reserveCapacity(Self.usualMatchCount) }
            found.append(node(at: landmark.index))
        }
        return found
    }

    /// Whether an element with a matching tag, other than a span, has this attribute.
    package func hasElement(where matches: (Tag) -> Bool, withAttribute name: StaticString) -> Bool
    {
        landmarks.contains { matches($0.tag) && node(at: $0.index).range(ofAttribute: name) != nil }
    }

    @usableFromInline func node(at index: Int32) -> HTMLNode {
        HTMLNode(document: self, index: Int(index))
    }

    @usableFromInline func allElements(where matches: (Tag) -> Bool) -> [HTMLNode] {
        elements(in: entries.indices, where: matches)
    }

    @inline(__always)
    func elements(in range: Range<Int>, where matches: (Tag) -> Bool) -> [HTMLNode] {
        var found: [HTMLNode] = []
        for index in range {
            if let tag = entries[index].tag, matches(tag) {
                found.append(HTMLNode(document: self, index: index))
            }
        }
        return found
    }

    func siblings(in range: Range<Int>) -> [HTMLNode] {
        var nodes: [HTMLNode] = []
        nodes.reserveCapacity(min(range.count, Self.usualSiblingCount))
        var index = range.lowerBound
        while index < range.upperBound {
            nodes.append(HTMLNode(document: self, index: index))
            index = Int(entries[index].next)
        }
        return nodes
    }
}
