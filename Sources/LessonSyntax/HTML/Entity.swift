/// HTML's character references, such as `&lt;` and `&#x3C;`.
package enum Entity {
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
    }

    private static let named: [Substring: String] = Dictionary(
        uniqueKeysWithValues: namedEntityTable.description.split { $0 == " " || $0 == "\n" }.map { entry in
            let parts: [Substring] = entry.split { $0 == "=" || $0 == "+" }
            let scalars: [Unicode.Scalar] = parts.dropFirst().compactMap {
                UInt32($0, radix: 16).flatMap(Unicode.Scalar.init)
            }
            return (parts[0], String(scalars: scalars))
        })

    /// What the numbers 128 to 159 mean in a reference: browsers read them as Windows-1252.
    private static let windowsRange: [Unicode.Scalar] = Array(
        "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ".unicodeScalars)

    /// Reads what follows the ampersand at `offset`.
    package static func read(in bytes: Bytes, at offset: Int) -> Reading {
        if bytes[orZero: offset + 1] == "#" { return readNumber(in: bytes, at: offset) }
        let end: Int = bytes.skipping(from: offset + 1) { $0.isAlphanumeric }
        guard bytes[orZero: offset + 1].isLetter, end - offset <= 32 else { return .plainAmpersand }
        let name: String = bytes.string(offset + 1..<end)
        guard bytes[orZero: end] == ";" else {
            guard bytes[orZero: end] != "=", let text = commonest(name) else { return .plainAmpersand }
            return .unterminated(text, length: end - offset)
        }
        guard let text = commonest(name) ?? named[name[...]] else { return .unknownName(length: end + 1 - offset) }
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
        let isHex: Bool = bytes[orZero: offset + 2].lowercased == "x"
        let start: Int = offset + (isHex ? 3 : 2)
        let end: Int = bytes.skipping(from: start) { isHex ? $0.hexValue != nil : $0.isDigit }
        guard end > start else { return .plainAmpersand }
        let isTerminated: Bool = bytes[orZero: end] == ";"
        let length: Int = end - offset + (isTerminated ? 1 : 0)
        let value: UInt32 = bytes[start..<end].reduce(0) { min($0 * (isHex ? 16 : 10) + ($1.hexValue ?? 0), 0x110000) }
        guard value != 0,
            let scalar = Unicode.Scalar(value)
        else { return .noCharacter(length: length) }
        let text: String = String((128..<160).contains(value) ? windowsRange[Int(value) - 128] : scalar)
        return isTerminated ? .valid(text, length: length) : .unterminated(text, length: length)
    }

    /// The text of `range` with its references decoded.
    static func decode(_ bytes: Bytes, _ range: Range<Int>) -> String {
        guard bytes.offset(of: "&", from: range.lowerBound, to: range.upperBound) < range.upperBound else {
            return bytes.string(range)
        }
        var text: [UInt8] = []
        append(bytes, range, to: &text)
        return String(decoding: text, as: UTF8.self)
    }

    static func append(_ bytes: Bytes, _ range: Range<Int>, to text: inout [UInt8]) {
        var offset: Int = range.lowerBound
        while offset < range.upperBound {
            let ampersand: Int = bytes.offset(of: "&", from: offset, to: range.upperBound)
            text.append(contentsOf: Bytes(rebasing: bytes[offset..<ampersand]))
            guard ampersand < range.upperBound else { break }
            let (decoded, length): (String, Int) =
                switch read(in: bytes, at: ampersand) {
                case .valid(let text, let length), .unterminated(let text, let length): (text, length)
                case .noCharacter(let length): ("\u{FFFD}", length)
                case .unknownName, .plainAmpersand: ("&", 1)
                }
            decoded.withBytes { text.append(contentsOf: $0) }
            offset = ampersand + length
        }
    }
}
