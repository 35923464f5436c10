/// A piece of HTML as a tree whose nodes know their place in the source.
@usableFromInline package final class HTMLDocument: Sendable {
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
    /// The elements. Most are the spans of highlighted code, which no rule asks for, so those are left out.
    @usableFromInline let landmarks: [(tag: Tag, index: Int32)]
    /// In document order.
    let entries: [Entry]

    package init(_ source: String) {
        var native: String = source
        (entries, faults) = native.withUTF8(HTMLParser.parse)
        self.source = native
        var landmarks: [(tag: Tag, index: Int32)] = []
        if entries.count > 1 { landmarks.reserveCapacity(min(entries.count / 2, 128)) }
        for (index, entry) in entries.enumerated() {
            if let tag = entry.tag, tag != .span || entry.mayRunScript { landmarks.append((tag, Int32(index))) }
        }
        self.landmarks = landmarks
    }

    /// Whether there is text but no tag, as after copying a rendered page.
    package var hasLostMarkup: Bool { entries.allSatisfy { $0.tag == nil } && !source.isBlank }

    /// Whether there is nothing that could start a tag or a reference.
    package var isPlainText: Bool {
        entries.count <= 1
            && source.withBytes { bytes in
                !bytes.hasHit { bytes.lanes(at: $0).equal(0x3C) .| bytes.lanes(at: $0).equal(0x26) }
            }
    }

    /// Whether there is neither text nor a picture.
    package var showsNothing: Bool {
        // Nearly always, the start of some text settles it.
        let startsWithText: Bool = source.withBytes { bytes in
            entries.prefix(3).contains { entry in
                guard entry.tag == nil, case let scalar = bytes.scalar(at: Int(entry.start)) else { return false }
                return scalar != "&" && !scalar.isWhiteSpace && !scalar.isInvisibleMark
            }
        }
        return !startsWithText && reading.isBlank && elements { $0 == .img || $0 == .svg }.isEmpty
    }

    /// The elements with an attribute that may hold script: an event handler or an address.
    package var elementsThatMayRunScript: [HTMLNode] {
        var found: [HTMLNode] = []
        for (_, index) in landmarks where entries[Int(index)].mayRunScript { found.append(node(at: index)) }
        return found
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

    /// The references in the text, but for those that stand for a printable ASCII character.
    package var unusualReferences: [(offset: Int, reading: Entity.Reading)] {
        references { reading in
            if case .valid(let text, _) = reading { !text.utf8.allSatisfy { $0 &- 0x20 < 0x5F } } else { true }
        }
    }

    /// Each ampersand in the text that starts something that matches.
    package func references(where matches: (Entity.Reading) -> Bool) -> [(offset: Int, reading: Entity.Reading)] {
        source.withBytes { bytes in
            var found: [(offset: Int, reading: Entity.Reading)] = []
            var (offset, index): (Int, Int) = (-1, 0)
            while true {
                offset = bytes.offset(of: "&", from: offset + 1, to: bytes.count)
                guard offset < bytes.count else { return found }
                let reading: Entity.Reading = Entity.read(in: bytes, at: offset)
                guard matches(reading) else { continue }
                while index < entries.count, entries[index].end <= offset { index += 1 }
                if index < entries.count, entries[index].tag == nil, entries[index].start <= offset {
                    found.append((offset, reading))
                }
            }
        }
    }

    /// The nodes at the top level.
    package var roots: [HTMLNode] { siblings(in: 0..<entries.count) }

    /// The elements with a matching tag, at any depth, in document order.
    @inlinable package func elements(where matches: (Tag) -> Bool) -> [HTMLNode] {
        guard !matches(.span) else { return allElements(where: matches) }
        var found: [HTMLNode] = []
        for (tag, index) in landmarks where matches(tag) { found.append(node(at: index)) }
        return found
    }

    @usableFromInline func node(at index: Int32) -> HTMLNode { HTMLNode(document: self, index: Int(index)) }

    @usableFromInline func allElements(where matches: (Tag) -> Bool) -> [HTMLNode] {
        elements(in: entries.indices, where: matches)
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
