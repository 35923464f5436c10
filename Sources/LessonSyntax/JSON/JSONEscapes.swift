/// Reads the inside of a JSON string, repairs included.
enum JSONEscapes {
    /// A character of a string, and how many bytes of the source it takes.
    struct Unit {
        let scalar: Unicode.Scalar
        let length: Int

        @inline(__always) init(_ scalar: Unicode.Scalar, length: Int) {
            self.scalar = scalar
            self.length = length
        }
    }

    /// The length of `\uXXXX`.
    private static let codeUnitLength: Int = 6

    /// What the backslash at `offset` stands for, or `nil` if it starts no escape.
    @inline(__always) static func escape(in bytes: Bytes, at offset: Int) -> Unit? {
        // The commonest come first.
        switch bytes[orZero: offset &+ 1] {
        case "\"": Unit("\"", length: 2)
        case "n": Unit("\n", length: 2)
        case "\\": Unit("\\", length: 2)
        case "/": Unit("/", length: 2)
        case "t": Unit("\t", length: 2)
        case "r": Unit("\r", length: 2)
        case "b": Unit("\u{8}", length: 2)
        case "f": Unit("\u{C}", length: 2)
        case "u": unicodeEscape(in: bytes, at: offset)
        default: nil
        }
    }

    /// Whether the text ends inside an escape that begins at `offset`.
    static func isCutOffEscape(in bytes: Bytes, at offset: Int) -> Bool {
        guard bytes[orZero: offset] == "\\", bytes.count - offset < codeUnitLength else {
            return false
        }
        return bytes[(offset + 1)...].allSatisfy { $0 == "u" || $0.hexValue != nil }
    }

    /// Reads one `\uXXXX`, or two that are a surrogate pair.
    private static func unicodeEscape(in bytes: Bytes, at offset: Int) -> Unit? {
        guard let first = codeUnit(in: bytes, at: offset) else { return nil }
        if let scalar = Unicode.Scalar(first) { return Unit(scalar, length: codeUnitLength) }
        guard UTF16.isLeadSurrogate(first),
            let second = codeUnit(in: bytes, at: offset + codeUnitLength),
            UTF16.isTrailSurrogate(second),
            let scalar = String(decoding: [first, second], as: UTF16.self).unicodeScalars.first
        else { return nil }
        return Unit(scalar, length: 2 * codeUnitLength)
    }

    private static func codeUnit(in bytes: Bytes, at offset: Int) -> UInt16? {
        guard bytes.has("\\u", at: offset) else { return nil }
        var value: UInt32 = 0
        for index in offset + 2..<offset + codeUnitLength {
            guard let digit = bytes[orZero: index].hexValue else { return nil }
            value = value << 4 | digit
        }
        return UInt16(truncatingIfNeeded: value)
    }

    /// The offset of the next quote, backslash or control character, or the end.
    @inline(__always) static func nextSpecial(in bytes: Bytes, from start: Int) -> Int {
        bytes.firstHit(from: start, to: bytes.count) { offset in
            let lanes = bytes.lanes(at: offset)
            let delimiters = lanes.equal(ascii: "\"") .| lanes.equal(ascii: "\\")
            return delimiters .| lanes.controls
        }
    }

    /// As `nextSpecial`, but it passes over `\"`, of which HTML is full.
    ///
    /// `start` must not be inside an escape.
    @inline(__always)
    static func nextSpecialButEscapedQuote(in bytes: Bytes, from start: Int) -> Int {
        // A backslash before `start` ended an escape, as in `\\"`, and does not escape this quote.
        guard bytes[orZero: start] != "\"" else { return start }
        let hit = bytes.firstHit(from: start, pairingAt: 1) { here, ahead in
            // Of the two bytes of `\"`, one without the other.
            let halves = here.equal(ascii: "\\") .^ ahead.equal(ascii: "\"")
            return halves .| here.controls
        }
        let byte = bytes[orZero: hit]
        let isBeforeQuote = byte != "\\" && byte >= UInt8(ascii: " ")
        return isBeforeQuote ? hit &+ 1 : hit
    }

    /// What the ASCII byte at `offset` stands for. A raw line end of any kind is one line feed.
    @inline(__always) static func unit(in bytes: Bytes, at offset: Int) -> Unit {
        switch bytes[offset] {
        case "\\": escape(in: bytes, at: offset) ?? Unit("\\", length: 1)
        case "\r": Unit("\n", length: bytes[orZero: offset + 1] == "\n" ? 2 : 1)
        default: Unit(Unicode.Scalar(bytes[offset]), length: 1)
        }
    }

    /// The text of the string whose source, without its quotes, is `content`.
    static func decode(_ bytes: Bytes, _ content: Range<Int>) -> String {
        // The text is never longer than its source, but the last copy may run past its end.
        let capacity = content.count + Lanes.width
        return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: capacity) { buffer in
            guard let target = buffer.baseAddress else { return "" }
            let length = decode(bytes, content, into: target)
            return String(valid: Bytes(start: target, count: length))
        }
    }

    /// Writes the text to `target` and returns its length.
    private static func decode(
        _ bytes: Bytes, _ content: Range<Int>, into target: UnsafeMutablePointer<UInt8>
    ) -> Int {
        var offset = content.lowerBound
        var written = 0
        func advance(reading read: Int, writing write: Int) {
            offset &+= read
            written &+= write
        }
        while offset < content.upperBound {
            // Sixteen bytes are copied at once. Those from the first special one on are redone.
            let lanes = bytes.lanes(at: offset)
            let special = lanes.equal(ascii: "\\") .| lanes.equal(ascii: "\r")
            UnsafeMutableRawPointer(target + written).storeBytes(of: lanes, as: Lanes.self)
            if special.isClear, offset &+ Lanes.width <= content.upperBound {
                advance(reading: Lanes.width, writing: Lanes.width)
                continue
            }
            let plain = min(special.firstLane, content.upperBound &- offset)
            advance(reading: plain, writing: plain)
            if offset == content.upperBound { break }
            // By far the commonest escape gets a short cut.
            if bytes[offset] == "\\", bytes[offset &+ 1] == "\"" {
                target[written] = UInt8(ascii: "\"")
                advance(reading: 2, writing: 1)
                continue
            }
            let unit = unit(in: bytes, at: offset)
            UTF8.encode(unit.scalar) { byte in
                target[written] = byte
                written &+= 1
            }
            offset &+= unit.length
        }
        return written
    }
}
