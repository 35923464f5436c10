/// Reads the inside of a JSON string, repairs included.
enum JSONEscapes {
    /// What the backslash at `offset` stands for and how many bytes that takes, or `nil` if it starts no escape.
    @inline(__always) static func escape(in bytes: Bytes, at offset: Int) -> (scalar: Unicode.Scalar, length: Int)? {
        switch bytes[orZero: offset &+ 1] {
        case "\"": ("\"", 2)
        case "n": ("\n", 2)
        case "\\": ("\\", 2)
        case "/": ("/", 2)
        case "t": ("\t", 2)
        case "r": ("\r", 2)
        case "b": ("\u{8}", 2)
        case "f": ("\u{C}", 2)
        case "u": unicodeEscape(in: bytes, at: offset)
        default: nil
        }
    }

    private static func unicodeEscape(in bytes: Bytes, at offset: Int) -> (scalar: Unicode.Scalar, length: Int)? {
        guard let first = codeUnit(in: bytes, at: offset) else { return nil }
        if let scalar = Unicode.Scalar(first) { return (scalar, 6) }
        return codeUnit(in: bytes, at: offset + 6).flatMap { Unicode.Scalar(high: first, low: $0) }.map { ($0, 12) }
    }

    private static func codeUnit(in bytes: Bytes, at offset: Int) -> UInt32? {
        guard bytes.has("\\u", at: offset) else { return nil }
        var value: UInt32 = 0
        for index in offset + 2..<offset + 6 {
            guard let digit = bytes[orZero: index].hexValue else { return nil }
            value = value << 4 | digit
        }
        return value
    }

    /// The offset of the next quote, backslash or control character, or the end.
    @inline(__always) static func nextSpecial(in bytes: Bytes, from start: Int) -> Int {
        bytes.firstHit(from: start, to: bytes.count) { offset in
            let lanes: Lanes = bytes.lanes(at: offset)
            return lanes.equal(0x22) .| lanes.equal(0x5C) .| lanes.below(0x20)
        }
    }

    /// As `nextSpecial`, but it passes over `\"`, of which HTML is full. `start` must not be inside an escape.
    @inline(__always) static func nextSpecialButEscapedQuote(in bytes: Bytes, from start: Int) -> Int {
        guard bytes[orZero: start] != "\"" else { return start }
        return bytes.firstHit(from: start, to: bytes.count) { offset in
            let lanes: Lanes = bytes.lanes(at: offset)
            let bareQuote: LaneMask = lanes.equal(0x22) .& .!bytes.lanes(at: offset &- 1).equal(0x5C)
            let otherEscape: LaneMask = lanes.equal(0x5C) .& .!bytes.lanes(at: offset &+ 1).equal(0x22)
            return bareQuote .| otherEscape .| lanes.below(0x20)
        }
    }

    /// What the ASCII byte at `offset` stands for. A raw line end of any kind is one line feed.
    @inline(__always) static func unit(in bytes: Bytes, at offset: Int) -> (scalar: Unicode.Scalar, length: Int) {
        switch bytes[offset] {
        case "\\": escape(in: bytes, at: offset) ?? ("\\", 1)
        case "\r": ("\n", bytes[orZero: offset + 1] == "\n" ? 2 : 1)
        default: (Unicode.Scalar(bytes[offset]), 1)
        }
    }

    static func decode(_ bytes: Bytes, _ content: Range<Int>) -> String {
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: content.count + 16) { output in
            guard let target = output.baseAddress else { return "" }
            var (offset, written): (Int, Int) = (content.lowerBound, 0)
            while offset < content.upperBound {
                // Sixteen bytes are copied at once, and those from the first special one on are written over.
                let lanes: Lanes = bytes.lanes(at: offset)
                let special: LaneMask = lanes.equal(0x5C) .| lanes.equal(0x0D)
                UnsafeMutableRawPointer(target + written).storeBytes(of: lanes, as: Lanes.self)
                if special.isClear, offset &+ 16 <= content.upperBound {
                    (offset, written) = (offset &+ 16, written &+ 16)
                    continue
                }
                let plain: Int = min(special.firstLane, content.upperBound &- offset)
                (offset, written) = (offset &+ plain, written &+ plain)
                if offset == content.upperBound { break }
                if bytes[offset] == "\\", bytes[offset &+ 1] == "\"" {
                    target[written] = 0x22
                    (offset, written) = (offset &+ 2, written &+ 1)
                    continue
                }
                let (scalar, length) = unit(in: bytes, at: offset)
                UTF8.encode(scalar) { byte in
                    target[written] = byte
                    written &+= 1
                }
                offset &+= length
            }
            return String(valid: Bytes(start: target, count: written))
        }
    }
}

/// Finds where a byte of a decoded string stands in the file. Asked in rising order, it reads a string only once.
package struct StringOffsetFinder {
    private var node: Int = -1
    private var decoded: Int = 0
    private var source: Int = 0

    package init() {}

    package mutating func sourceOffset(of target: Int, in string: JSONNode) -> Int {
        if string.index != node || target < decoded {
            (node, decoded, source) = (string.index, 0, string.range.lowerBound + 1)
        }
        let end: Int = string.range.upperBound - 1
        string.document.source.bytes.withUnsafeBufferPointer { bytes in
            while decoded < target, source < end {
                if bytes[source] >= 0x80 {
                    (decoded, source) = (decoded + 1, source + 1)
                } else {
                    let (scalar, length) = JSONEscapes.unit(in: bytes, at: source)
                    (decoded, source) = (decoded + UTF8.width(scalar), source + length)
                }
            }
        }
        return source
    }
}
