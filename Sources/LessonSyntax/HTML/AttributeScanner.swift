/// Reads the attributes of a start tag, from the end of its name.
struct AttributeScanner {
    /// Where an attribute stands in the source. The value is without its quotes.
    struct Attribute {
        let name: Range<Int>
        let value: Range<Int>
        var isQuoted: Bool = false
    }

    let bytes: Bytes
    /// After the last attribute, at the `>` or at the end of the text.
    var offset: Int

    /// Whether an attribute of this name is an event handler or holds an address.
    @inline(__always) func mayHoldScript(_ name: Range<Int>) -> Bool {
        // Names are matched by their end to take in `xlink:href` and `formaction`.
        switch bytes[name.lowerBound].lowercased {
        case "o": bytes.has(anyCase: "on", at: name.lowerBound)
        case "h", "x": name.count >= 4 && bytes.has(anyCase: "href", at: name.upperBound - 4)
        case "s": bytes.has(anyCase: "src", at: name.lowerBound)
        case "a", "f": name.count >= 6 && bytes.has(anyCase: "action", at: name.upperBound - 6)
        default: false
        }
    }

    /// The quote that puts the tag's attributes out of step, if there is one.
    ///
    /// A value without its closing quote runs on to the next quote in the text, whose own partner
    /// is then left outside any value.
    mutating func unpairedQuote() -> Int? {
        var lastOpening: Int?
        while let attribute = next() {
            let bareEnd = (attribute.isQuoted ? attribute.name : attribute.value).upperBound
            let stray = bytes.offset(of: "\"", from: attribute.name.lowerBound, to: bareEnd)
            if stray < bareEnd { return lastOpening ?? stray }
            // A single quote is also an apostrophe, so it only counts after a value in such quotes.
            if let lastOpening, bytes[lastOpening] == "'",
                bytes.offset(of: "'", from: attribute.name.lowerBound, to: bareEnd) < bareEnd
            {
                return lastOpening
            }
            // A value that is closed has a space after it, and the start of another has none.
            if attribute.isQuoted, !bytes[orZero: offset].isSpace {
                lastOpening = attribute.value.lowerBound - 1
            }
        }
        return nil
    }

    /// The next attribute, or `nil` at the end of the tag.
    @inline(__always) mutating func next() -> Attribute? {
        offset = bytes.skipping(from: offset) { $0.isSpace || $0 == "/" }
        guard offset < bytes.count, bytes[offset] != ">" else { return nil }
        let nameEnd = bytes.skipping(from: offset &+ 1) {
            $0 != "=" && $0 != ">" && $0 != "/" && !$0.isSpace
        }
        let name = offset..<nameEnd
        offset = bytes.afterSpaces(from: nameEnd)
        guard bytes[orZero: offset] == "=" else {
            return Attribute(name: name, value: nameEnd..<nameEnd)
        }
        let start = bytes.afterSpaces(from: offset &+ 1)
        let quote = bytes[orZero: start]
        guard quote == "\"" || quote == "'" else {
            offset = bytes.skipping(from: start) { $0 != ">" && !$0.isSpace }
            return Attribute(name: name, value: start..<offset)
        }
        let end = bytes.offset(of: Unicode.Scalar(quote), from: start &+ 1, to: bytes.count)
        offset = min(end &+ 1, bytes.count)
        return Attribute(name: name, value: start &+ 1..<end, isQuoted: true)
    }
}
