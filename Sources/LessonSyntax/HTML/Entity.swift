/// HTML's character references, such as `&lt;` and `&#x3C;`.
package enum Entity {
    /// What an ampersand starts.
    package enum Reading: Equatable {
        /// A reference, with its text and its length in bytes.
        case valid(String, length: Int)
        /// A reference that lacks its semicolon, which browsers still decode.
        case unterminated(String, length: Int)
        /// A number that is no character.
        case noCharacter(length: Int)
        /// Shaped like a reference, with a name that HTML does not have.
        case unknownName(length: Int)
        case plainAmpersand

        /// What a browser shows, and for how many bytes of the source.
        var shown: (text: String, length: Int) {
            switch self {
            case .valid(let text, let length), .unterminated(let text, let length): (text, length)
            case .noCharacter(let length): ("\u{FFFD}", length)
            case .unknownName, .plainAmpersand: ("&", 1)
            }
        }
    }

    /// The length of the longest name in the table.
    private static let longestName: Int = 31

    private static let named: [Substring: String] = {
        var named: [Substring: String] = [:]
        for entry in namedEntityTable.description.split(whereSeparator: \.isWhitespace) {
            let parts = entry.split { $0 == "=" || $0 == "+" }
            let values = parts.dropFirst().compactMap { UInt32($0, radix: 16) }
            named[parts[0]] = String(scalars: values.compactMap { Unicode.Scalar($0) })
        }
        return named
    }()

    /// What the numbers 128 to 159 mean in a reference: browsers read them as Windows-1252.
    private static let windowsRange: [Unicode.Scalar] = Array(
        "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)

    /// Reads a text that starts with an ampersand.
    package static func read(_ text: String) -> Reading {
        text.withBytes { read(in: $0, at: 0) }
    }

    /// Reads what follows the ampersand at `offset`.
    static func read(in bytes: Bytes, at offset: Int) -> Reading {
        let start = offset + 1
        // Code is full of these, and they need no name made.
        if bytes.has("lt;", at: start) { return .valid("<", length: 4) }
        if bytes.has("gt;", at: start) { return .valid(">", length: 4) }
        if bytes.has("amp;", at: start) { return .valid("&", length: 5) }
        if bytes[orZero: start] == "#" { return readNumber(in: bytes, at: offset) }
        let end = bytes.skipping(from: start) { $0.isAlphanumeric }
        guard bytes[orZero: start].isLetter, end - start <= longestName else {
            return .plainAmpersand
        }
        let name = bytes.string(start..<end)
        guard bytes[orZero: end] == ";" else {
            // Before `=`, it is a parameter of an address, as in `?a=1&lt=2`.
            guard bytes[orZero: end] != "=", let text = commonest(name) else {
                return .plainAmpersand
            }
            return .unterminated(text, length: end - offset)
        }
        guard let text = commonest(name) ?? named[name[...]] else {
            return .unknownName(length: end + 1 - offset)
        }
        return .valid(text, length: end + 1 - offset)
    }

    /// Spares nearly every lesson the cost of building the whole table.
    private static func commonest(_ name: String) -> String? {
        switch name {
        case "quot": "\""
        case "lt": "<"
        case "gt": ">"
        case "amp": "&"
        case "nbsp": "\u{A0}"
        default: nil
        }
    }

    private static func readNumber(in bytes: Bytes, at offset: Int) -> Reading {
        let isHex = bytes[orZero: offset + 2].lowercased == "x"
        let start = offset + (isHex ? 3 : 2)
        let end = bytes.skipping(from: start) { isHex ? $0.hexValue != nil : $0.isDigit }
        guard end > start else { return .plainAmpersand }
        let isTerminated = bytes[orZero: end] == ";"
        let length = end - offset + (isTerminated ? 1 : 0)
        // A number that is too large for 32 bits is no character either.
        guard let value = UInt32(bytes.string(start..<end), radix: isHex ? 16 : 10), value != 0,
            let scalar = Unicode.Scalar(value)
        else { return .noCharacter(length: length) }
        let meant = (128..<160).contains(value) ? windowsRange[Int(value) - 128] : scalar
        let text = String(meant)
        return isTerminated ? .valid(text, length: length) : .unterminated(text, length: length)
    }

    /// The text of `range` with its references decoded.
    static func decode(_ bytes: Bytes, _ range: Range<Int>) -> String {
        let ampersand = bytes.offset(of: "&", from: range.lowerBound, to: range.upperBound)
        guard ampersand < range.upperBound else {
            return String(valid: Bytes(rebasing: bytes[range]))
        }
        return withRoom(forDecoding: range.count) { text in
            append(bytes, range, to: &text)
            return String(valid: text.bytes)
        }
    }

    /// Calls `body` with a buffer that can hold the text of so many bytes of source.
    @inline(__always)
    static func withRoom<Result>(
        forDecoding length: Int, _ body: (inout TextBuffer) -> Result
    ) -> Result {
        // A few references are a little shorter than their text, as `&nGt;` is.
        TextBuffer.with(capacity: 2 * length, body)
    }

    /// As `decode`, to the end of `text`.
    static func append(_ bytes: Bytes, _ range: Range<Int>, to text: inout TextBuffer) {
        var offset = range.lowerBound
        while offset < range.upperBound {
            let ampersand = bytes.offset(of: "&", from: offset, to: range.upperBound)
            text.append(Bytes(rebasing: bytes[offset..<ampersand]))
            guard ampersand < range.upperBound else { break }
            let reference = read(in: bytes, at: ampersand).shown
            text.append(reference.text)
            offset = ampersand + reference.length
        }
    }
}
