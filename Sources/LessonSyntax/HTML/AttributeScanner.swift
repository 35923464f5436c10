/// Reads the attributes of a start tag, from the end of its name.
struct AttributeScanner {
    let bytes: Bytes
    /// After the last attribute, at the `>` or at the end of the text.
    var offset: Int

    /// Whether an attribute of this name is an event handler or holds an address.
    @inline(__always) func mayHoldScript(_ name: Range<Int>) -> Bool {
        switch bytes[name.lowerBound].lowercased {
        case "o": bytes.has(anyCase: "on", at: name.lowerBound)
        case "h", "x": name.count >= 4 && bytes.has(anyCase: "href", at: name.upperBound - 4)
        case "s": bytes.has(anyCase: "src", at: name.lowerBound)
        case "a", "f": name.count >= 6 && bytes.has(anyCase: "action", at: name.upperBound - 6)
        default: false
        }
    }

    @inline(__always) mutating func next() -> (name: Range<Int>, value: Range<Int>)? {
        offset = bytes.skipping(from: offset) { $0.isSpace || $0 == "/" }
        guard offset < bytes.count, bytes[offset] != ">" else { return nil }
        let nameEnd: Int = bytes.skipping(from: offset &+ 1) { $0 != "=" && $0 != ">" && $0 != "/" && !$0.isSpace }
        let name: Range<Int> = offset..<nameEnd
        offset = bytes.skipping(from: nameEnd) { $0.isSpace }
        guard bytes[orZero: offset] == "=" else { return (name, nameEnd..<nameEnd) }
        let start: Int = bytes.skipping(from: offset &+ 1) { $0.isSpace }
        let quote: UInt8 = bytes[orZero: start]
        guard quote == "\"" || quote == "'" else {
            offset = bytes.skipping(from: start) { $0 != ">" && !$0.isSpace }
            return (name, start..<offset)
        }
        let end: Int = bytes.offset(of: Unicode.Scalar(quote), from: start &+ 1, to: bytes.count)
        offset = min(end &+ 1, bytes.count)
        return (name, start &+ 1..<end)
    }
}
