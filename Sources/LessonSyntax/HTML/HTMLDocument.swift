/// A piece of HTML as a tree whose nodes know their place in the source.
package final class HTMLDocument: Sendable {
    struct Entry: Sendable {
        /// `nil` for text.
        var tag: Tag?
        var hasAttributes: Bool = false
        var mayRunScript: Bool = false
        var start: Int32
        var nameEnd: Int32 = 0
        /// The end of the text, or of the element's start tag.
        var end: Int32
        /// The index of the first entry that is not inside this one.
        var next: Int32
    }

    package let source: String
    package let faults: [HTMLFault]
    /// The indices of the elements. Most are the spans of highlighted code, which no rule asks for, so those are left out.
    private let landmarks: [Int32]
    /// In document order.
    let entries: [Entry]

    package init(_ source: String) {
        var native: String = source
        (entries, faults) = native.withUTF8(HTMLParser.parse)
        self.source = native
        var landmarks: [Int32] = []
        landmarks.reserveCapacity(entries.count > 64 ? 128 : 0)
        for (index, entry) in entries.enumerated() where entry.tag != nil && (entry.tag != .span || entry.mayRunScript)
        { landmarks.append(Int32(index)) }
        self.landmarks = landmarks
    }

    /// Whether there is text but no tag, as after copying a rendered page.
    package var hasLostMarkup: Bool { entries.allSatisfy { $0.tag == nil } && !source.isBlank }

    /// Whether there is neither text nor a picture.
    package var showsNothing: Bool {
        // Nearly always, a letter at the start of some text settles it.
        let startsWithText: Bool = source.withBytes { bytes in
            entries.prefix(3).contains {
                $0.tag == nil
                    && (bytes[Int($0.start)].isPunctuation && bytes[Int($0.start)] != "&"
                        || bytes.scalar(at: Int($0.start)).isLetterOrNumber)
            }
        }
        return !startsWithText && reading.isBlank && elements { $0 == .img || $0 == .svg }.isEmpty
    }

    /// The elements with an attribute that may hold script: an event handler or an address.
    package var elementsThatMayRunScript: [HTMLNode] {
        landmarks.compactMap { entries[Int($0)].mayRunScript ? HTMLNode(document: self, index: Int($0)) : nil }
    }

    /// The source of each outermost `pre` and `code`, in order.
    package var codeRanges: [Range<Int>] {
        var ranges: [Range<Int>] = []
        for entry in entries
        where (entry.tag == .pre || entry.tag == .code) && Int(entry.start) >= ranges.last?.upperBound ?? 0 {
            ranges.append(Int(entry.start)..<Int(entries[Int(entry.next) - 1].end))
        }
        return ranges
    }

    /// Each ampersand in the text, and what it starts.
    package var references: [(offset: Int, reading: Entity.Reading)] {
        source.withBytes { bytes in
            var found: [(offset: Int, reading: Entity.Reading)] = []
            var offset: Int = bytes.offset(of: "&", from: 0, to: bytes.count)
            for entry in entries where entry.tag == nil && offset < entry.end {
                while offset < entry.end {
                    if offset >= entry.start { found.append((offset, Entity.read(in: bytes, at: offset))) }
                    offset = bytes.offset(of: "&", from: offset + 1, to: bytes.count)
                }
            }
            return found
        }
    }

    /// The nodes at the top level.
    package var roots: [HTMLNode] { siblings(in: 0..<entries.count) }

    /// The elements with a matching tag, at any depth, in document order.
    package func elements(where matches: (Tag) -> Bool) -> [HTMLNode] {
        guard entries.count > 1 || entries.first?.tag != nil else { return [] }
        guard !matches(.span) else { return elements(in: entries.indices, where: matches) }
        var found: [HTMLNode] = []
        for index in landmarks {
            if let tag = entries[Int(index)].tag, matches(tag) {
                found.append(HTMLNode(document: self, index: Int(index)))
            }
        }
        return found
    }

    func elements(in range: Range<Int>, where matches: (Tag) -> Bool) -> [HTMLNode] {
        var found: [HTMLNode] = []
        for index in range {
            if let tag = entries[index].tag, matches(tag) { found.append(HTMLNode(document: self, index: index)) }
        }
        return found
    }

    func siblings(in range: Range<Int>) -> [HTMLNode] {
        var nodes: [HTMLNode] = []
        var index: Int = range.lowerBound
        while index < range.upperBound {
            nodes.append(HTMLNode(document: self, index: index))
            index = Int(entries[index].next)
        }
        return nodes
    }
}

/// Markup that a browser would not show as its author meant.
package struct HTMLFault: Sendable {
    package enum Kind: Sendable {
        case unclosedElement, strayEndTag, unterminatedTag, unterminatedComment, tooDeep
        /// Such as the `<Int>` of `Array<Int>`. Browsers swallow it; LessonKit shows it.
        case textReadAsTag
    }

    package let kind: Kind
    package let range: Range<Int>
}
