/// An element or a run of text in an HTML document.
@usableFromInline package struct HTMLNode: Sendable {
    package let document: HTMLDocument
    let index: Int

    private var entry: HTMLDocument.Entry { document.entries[index] }
    private var inside: Range<Int> { index + 1..<Int(entry.next) }

    /// `nil` for text.
    package var tag: Tag? { entry.tag }
    /// The source of the text, or of the element's start tag.
    package var range: Range<Int> { Int(entry.start)..<Int(entry.end) }
    package var children: [HTMLNode] { document.siblings(in: inside) }

    /// The element's name in lowercase.
    package var name: String {
        tag == nil
            ? "" : document.source.withBytes { $0.string(Int(entry.start) + 1..<Int(entry.nameEnd)) }.lowercased()
    }

    package func descendants(where matches: (Tag) -> Bool) -> [HTMLNode] {
        document.elements(in: inside, where: matches)
    }

    package func contains(_ other: HTMLNode) -> Bool { inside.contains(other.index) }

    /// The decoded value of the attribute with this lowercase name.
    package subscript(attribute name: StaticString) -> String? {
        range(ofAttribute: name).map { value in document.source.withBytes { Entity.decode($0, value) } }
    }

    /// The source of an attribute's value.
    package func range(ofAttribute name: StaticString) -> Range<Int>? {
        guard entry.hasAttributes else { return nil }
        return document.source.withBytes { bytes in
            var scanner: AttributeScanner = AttributeScanner(bytes: bytes, offset: Int(entry.nameEnd))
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

    /// Each attribute's lowercase name and decoded value, and the source of both.
    package var attributes: [(name: String, value: String, nameRange: Range<Int>, valueRange: Range<Int>)] {
        guard entry.hasAttributes else { return [] }
        return document.source.withBytes { bytes in
            var scanner: AttributeScanner = AttributeScanner(bytes: bytes, offset: Int(entry.nameEnd))
            return Array(AnyIterator { scanner.next() }).map {
                (bytes.string($0.name).lowercased(), Entity.decode(bytes, $0.value), $0.name, $0.value)
            }
        }
    }

    /// Where a byte of `text` stands in the source.
    func sourceOffset(ofText target: Int) -> Int {
        document.source.withBytes { bytes in
            var (decoded, found): (Int, Int?) = (0, nil)
            var end: Int = range.upperBound
            forEachPiece { piece in
                guard let piece else {
                    decoded += 1
                    return
                }
                var offset: Int = piece.lowerBound
                while offset < piece.upperBound, found == nil {
                    if decoded >= target { found = offset }
                    switch bytes[offset] == "&" ? Entity.read(in: bytes, at: offset) : .plainAmpersand {
                    case .valid(let text, let length), .unterminated(let text, let length):
                        (decoded, offset) = (decoded + text.utf8.count, offset + length)
                    case .noCharacter(let length): (decoded, offset) = (decoded + 3, offset + length)
                    case .unknownName, .plainAmpersand: (decoded, offset) = (decoded + 1, offset + 1)
                    }
                }
                end = piece.upperBound
            }
            return found ?? end
        }
    }

    package func hasClass(_ name: String) -> Bool {
        guard let value = self[attribute: "class"], value.includes(name) else { return false }
        return value == name || classes.contains(name[...])
    }

    package var classes: [Substring] {
        self[attribute: "class"]?.utf8.split(whereSeparator: \.isSpace).map(Substring.init) ?? []
    }

    /// All the text inside, decoded, with its white space as written and each `<br>` as a line break.
    package var text: String {
        document.source.withBytes { bytes in
            if tag == nil { return Entity.decode(bytes, range) }
            var text: [UInt8] = []
            text.reserveCapacity(inside.count * 8)
            forEachPiece { piece in if let piece { Entity.append(bytes, piece, to: &text) } else { text.append(0x0A) } }
            return String(decoding: text, as: UTF8.self)
        }
    }

    /// Calls `body` with the source of each run of text that a reader sees, and with `nil` for each `<br>`.
    func forEachPiece(_ body: (Range<Int>?) -> Void) {
        let entries: [HTMLDocument.Entry] = document.entries
        var position: Int = index
        while position < entries[index].next {
            let piece: HTMLDocument.Entry = entries[position]
            if piece.tag == nil { body(Int(piece.start)..<Int(piece.end)) }
            if piece.tag == .br { body(nil) }
            position = position > index && piece.tag?.isUnseen == true ? Int(piece.next) : position + 1
        }
    }
}
