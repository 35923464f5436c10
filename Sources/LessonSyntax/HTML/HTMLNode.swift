/// An element or a run of text in an HTML document.
@usableFromInline package struct HTMLNode: Sendable {
    /// An attribute's lowercase name and decoded value, and the source of both.
    package typealias Attribute = (
        name: String, value: String, nameRange: Range<Int>, valueRange: Range<Int>
    )

    /// A part of what a reader sees.
    enum Piece {
        /// A run of text, by its source.
        case text(Range<Int>)
        /// A `<br>`.
        case lineBreak
    }

    package let document: HTMLDocument
    let index: Int

    private var entry: HTMLDocument.Entry { document.entries[index] }
    var inside: Range<Int> { index + 1..<Int(entry.next) }

    /// `nil` for text.
    package var tag: Tag? { entry.tag }
    /// The source of the text, or of the element's start tag.
    package var range: Range<Int> { entry.range }
    /// The source from its start to the end of the last text or start tag inside it.
    package var extent: Range<Int> {
        range.lowerBound..<Int(document.entries[Int(entry.next) - 1].end)
    }
    /// The source of an element's name.
    var nameRange: Range<Int> { Int(entry.start) + 1..<Int(entry.nameEnd) }
    var isEmpty: Bool { inside.isEmpty }
    package var children: [HTMLNode] { document.siblings(in: inside) }

    /// The element's name in lowercase.
    package var name: String {
        guard tag != nil else { return "" }
        return document.source.slice(nameRange).lowercased()
    }

    package func descendants(where matches: (Tag) -> Bool) -> [HTMLNode] {
        document.elements(in: inside, where: matches)
    }

    package func contains(_ other: HTMLNode) -> Bool { inside.contains(other.index) }

    /// The decoded value of the attribute with this lowercase name.
    package subscript(attribute name: StaticString) -> String? {
        range(ofAttribute: name).map { value in
            document.source.withBytes { Entity.decode($0, value) }
        }
    }

    /// The source of an attribute's value.
    package func range(ofAttribute name: StaticString) -> Range<Int>? {
        guard entry.hasAttributes else { return nil }
        return document.source.withBytes { bytes in
            var scanner = AttributeScanner(bytes: bytes, offset: Int(entry.nameEnd))
            while let attribute = scanner.next() {
                if attribute.name.count == name.utf8CodeUnitCount,
                    bytes.has(anyCase: name, at: attribute.name.lowerBound)
                {
                    return attribute.value
                }
            }
            return nil
        }
    }

    /// The attributes in source order.
    package var attributes: [Attribute] {
        guard entry.hasAttributes else { return [] }
        return document.source.withBytes { bytes in
            var scanner = AttributeScanner(bytes: bytes, offset: Int(entry.nameEnd))
            var attributes: [Attribute] = []
            while let source = scanner.next() {
                let name = bytes.string(source.name).lowercased()
                let value = Entity.decode(bytes, source.value)
                attributes.append((name, value, source.name, source.value))
            }
            return attributes
        }
    }

    /// Where a byte of `text` stands in the source.
    func sourceOffset(ofText target: Int) -> Int {
        document.source.withBytes { bytes in
            var decoded = 0
            var found: Int?
            var end = range.upperBound
            forEachPiece { piece in
                guard case .text(let source) = piece else {
                    decoded += 1
                    return
                }
                var offset = source.lowerBound
                while offset < source.upperBound, found == nil {
                    if decoded >= target { found = offset }
                    if bytes[offset] == "&" {
                        let reference = Entity.read(in: bytes, at: offset).shown
                        decoded += reference.text.utf8.count
                        offset += reference.length
                    } else {
                        decoded += 1
                        offset += 1
                    }
                }
                end = source.upperBound
            }
            return found ?? end
        }
    }

    package func hasClass(_ name: String) -> Bool {
        guard let range = range(ofAttribute: "class") else { return false }
        let isCertain: Bool? = document.source.withBytes { bytes in
            name.withBytes { name in
                if bytes.spells(name, in: range) { return true }
                // A reference could spell the name in another way.
                let value = Bytes(rebasing: bytes[range])
                let mayHaveIt =
                    value.contains { $0 == "&" } || value.firstRange(of: name, from: 0) != nil
                return mayHaveIt ? nil : false
            }
        }
        return isCertain ?? classes.contains(name[...])
    }

    package var classes: [Substring] {
        guard let value = self[attribute: "class"] else { return [] }
        return value.utf8.split(whereSeparator: \.isSpace).map(Substring.init)
    }

    /// All the text inside, decoded, with its white space as written and each `<br>` as a line break.
    package var text: String {
        document.source.withBytes { bytes in
            if tag == nil { return Entity.decode(bytes, range) }
            // Inline code, which is asked for most, holds one run of text.
            if inside.count == 1, document.entries[inside.lowerBound].tag == nil {
                return Entity.decode(bytes, document.entries[inside.lowerBound].range)
            }
            return Entity.withRoom(forDecoding: extent.count) { text in
                forEachPiece { piece in
                    switch piece {
                    case .text(let source): Entity.append(bytes, source, to: &text)
                    case .lineBreak: text.append("\n")
                    }
                }
                return String(valid: text.bytes)
            }
        }
    }

    /// Calls `body` with each piece inside, in order.
    @inline(__always) func forEachPiece(_ body: (Piece) -> Void) {
        let entries = document.entries
        var position = index
        // Where the text of the current line ends so far.
        var textEnd: Int?
        // A `div` before this place is in a `span` that began within a line.
        var lineEnd = position
        while position < entries[index].next {
            let current = entries[position]
            if current.tag == nil {
                body(.text(current.range))
                textEnd = current.range.upperBound
            } else if current.tag == .br
                || (current.tag == .div && position >= lineEnd && startsLineOfCode(after: textEnd))
            {
                body(.lineBreak)
                textEnd = nil
            }
            if current.tag == .span, startsLineOfCode(after: textEnd) {
                lineEnd = max(lineEnd, Int(current.next))
            }
            // Whoever asks an unseen element itself, such as a `title`, does get its text.
            let isSkipped = position > index && current.tag?.isUnseen == true
            position = isSkipped ? Int(current.next) : position + 1
        }
    }

    /// Some highlighters put each line into a `div`, with no line break between them.
    private func startsLineOfCode(after textEnd: Int?) -> Bool {
        guard tag == .pre, let textEnd else { return false }
        return document.source.withBytes { !$0[textEnd - 1].isLineBreak }
    }
}
