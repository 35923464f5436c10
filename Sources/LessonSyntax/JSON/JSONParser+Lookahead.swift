/// Tells a quote that ends a string from one that was meant as text, by what stands around it.
extension JSONParser {
    /// No look goes further than this, which keeps reading linear.
    private static let reach: Int = 1024

    /// Whether the document goes on as it should if the quote at `quote` ends the string.
    func endsString(at quote: Int) -> Bool {
        var cursor = nextToken(from: quote + 1)
        // The next member, with the comma before it forgotten.
        if closers.last == UInt8(ascii: "}"), startsMember(at: cursor) { return true }
        // Each open container must either go on with another item or be closed.
        for closer in closers.reversed() {
            if bytes[orZero: cursor] == "," {
                cursor = nextToken(from: cursor + 1)
                let goesOn = closer == "}" ? startsMember(at: cursor) : startsValue(at: cursor)
                if goesOn { return true }
            }
            guard cursor < bytes.count else { return true }
            guard bytes[cursor] == closer else { return false }
            cursor = nextToken(from: cursor + 1)
        }
        return cursor >= bytes.count
    }

    /// Whether the quote at `quote` stands where a quotation in prose or code would open.
    func opensQuotation(at quote: Int) -> Bool {
        let before = bytes[quote - 1]
        let after = bytes[orZero: quote + 1]
        // At the end of a line and before another string, it is a comma that is missing.
        if after.isLineBreak, bytes[orZero: bytes.afterSpaces(from: quote + 1)] == "\"" {
            return false
        }
        if before.isSpace || before.isOne(of: "([{=:,#") { return true }
        // Straight after a word a quote closes something, unless the "word" is an escape like `\n`.
        let followsWord = before.isAlphanumeric && bytes[orZero: quote - 2] != "\\"
        if followsWord || before.isOne(of: ".!?)") { return false }
        return startsWord(at: quote + 1) || after.isOne(of: "<\\&$@(/")
    }

    /// Whether a letter or a digit stands at `offset`. A quote before one closes no quotation.
    func startsWord(at offset: Int) -> Bool {
        offset < bytes.count && bytes.scalar(at: offset).isLetterOrNumber
    }

    /// Whether `"key":` stands at `start`.
    func startsMember(at start: Int) -> Bool {
        guard bytes[orZero: start] == "\"" else { return false }
        let limit = min(start + Self.reach, bytes.count)
        let end = bytes.offset(of: "\"", from: start + 1, to: limit)
        return end < limit && bytes[orZero: nextToken(from: end + 1)] == ":"
    }

    /// Whether an array could have its next element at `start`, rather than lack its bracket.
    func startsElement(at start: Int) -> Bool {
        startsValue(at: start) && !startsMember(at: start)
    }

    private func startsValue(at start: Int) -> Bool {
        switch bytes[orZero: start] {
        case "\"", "{", "[", "-": true
        case "t": bytes.has("true", at: start)
        case "f": bytes.has("false", at: start)
        case "n": bytes.has("null", at: start)
        case let byte: byte.isDigit
        }
    }

    /// The first offset from `start` on that is neither white space nor in a comment.
    private func nextToken(from start: Int) -> Int {
        var cursor = bytes.afterSpaces(from: start)
        while let end = commentEnd(at: cursor, limit: start + Self.reach) {
            cursor = bytes.afterSpaces(from: end)
        }
        return cursor
    }
}
