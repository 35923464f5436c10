/// Tells a quote that ends a string from one that was meant as text, by what stands around it.
extension JSONParser {
    /// No look goes further than this, which keeps reading linear.
    private static let reach: Int = 1024

    /// Whether the document goes on as it should if the quote at `quote` ends the string.
    func endsString(at quote: Int) -> Bool {
        var cursor: Int = nextToken(from: quote + 1)
        if closers.last == UInt8(ascii: "}"), startsMember(at: cursor) { return true }
        for closer in closers.reversed() {
            if bytes[orZero: cursor] == "," {
                cursor = nextToken(from: cursor + 1)
                if closer == "}" ? startsMember(at: cursor) : startsValue(at: cursor) { return true }
            }
            guard cursor < bytes.count else { return true }
            guard bytes[cursor] == closer else { return false }
            cursor = nextToken(from: cursor + 1)
        }
        return cursor >= bytes.count
    }

    /// Whether the quote at `quote` stands where a quotation in prose or code would open.
    func opensQuotation(at quote: Int) -> Bool {
        let (before, after): (UInt8, UInt8) = (bytes[quote - 1], bytes[orZero: quote + 1])
        if bytes[orZero: bytes.skipping(from: quote + 1) { $0.isSpace }] == "\"", after.isLineBreak { return false }
        if before.isSpace || before.isOne(of: "([{=:,#") { return true }
        // Straight after a word, a quote closes something, unless that "word" is an escape such as `\n`.
        let followsWord: Bool = (before.isAlphanumeric && bytes[orZero: quote - 2] != "\\") || before.isOne(of: ".!?)")
        return !followsWord && (startsWord(at: quote + 1) || after.isOne(of: "<\\&$@(/"))
    }

    /// Whether a letter or a digit stands at `offset`. A quote before one does not close a quotation.
    func startsWord(at offset: Int) -> Bool { offset < bytes.count && bytes.scalar(at: offset).isLetterOrNumber }

    /// Whether `"key":` stands at `start`.
    func startsMember(at start: Int) -> Bool {
        guard bytes[orZero: start] == "\"" else { return false }
        let limit: Int = min(start + Self.reach, bytes.count)
        let end: Int = bytes.offset(of: "\"", from: start + 1, to: limit)
        return end < limit && bytes[orZero: nextToken(from: end + 1)] == ":"
    }

    /// Whether an array could have its next element at `start`, rather than lack its closing bracket.
    func startsElement(at start: Int) -> Bool { startsValue(at: start) && !startsMember(at: start) }

    private func startsValue(at start: Int) -> Bool {
        let byte: UInt8 = bytes[orZero: start]
        return byte.isDigit || byte.isOne(of: "\"{[-") || bytes.has("true", at: start) || bytes.has("false", at: start)
            || bytes.has("null", at: start)
    }

    private func nextToken(from start: Int) -> Int {
        var cursor: Int = bytes.skipping(from: start) { $0.isSpace }
        while let end = commentEnd(at: cursor, limit: start + Self.reach) {
            cursor = bytes.skipping(from: end) { $0.isSpace }
        }
        return cursor
    }
}
