#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import Glibc
#endif

/// UTF-8 that a scanner reads in place. It is internal, so that no pointer leaves this module.
typealias Bytes = UnsafeBufferPointer<UInt8>

extension UnsafeBufferPointer<UInt8> {
    /// The byte at `offset`, or 0 outside the buffer, so that looking around needs no check.
    subscript(orZero offset: Int) -> UInt8 {
        offset < count && offset >= 0 ? self[offset] : 0
    }

    /// Eight bytes as one number, the first in its lowest bits. All eight must be in the buffer.
    @inline(__always) func word(at offset: Int) -> UInt64 {
        let raw = UnsafeRawBufferPointer(self)
        return UInt64(littleEndian: raw.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
    }

    /// The offset of the next `byte`, or `end`.
    @inline(__always)
    func offset(of byte: Unicode.Scalar, from start: Int, to end: Int) -> Int {
        let wanted = UInt8(truncatingIfNeeded: byte.value)
        guard start < end, let base = baseAddress else { return end }
        // What is near is found sooner without a call.
        if start &+ Lanes.width <= count {
            let lane = lanes(at: start).equal(wanted).firstLane
            if lane < Lanes.width { return Swift.min(start &+ lane, end) }
        }
        guard let found = memchr(base + start, Int32(wanted), end &- start) else { return end }
        return UnsafeRawPointer(found) - UnsafeRawPointer(base)
    }

    /// Whether `byte` stands at an offset that matches. It is quick if the byte is rare.
    @inline(__always) func has(_ byte: UInt8, where matches: (Int) -> Bool) -> Bool {
        var candidate = offset(of: Unicode.Scalar(byte), from: 0, to: count)
        while candidate < count, !matches(candidate) {
            candidate = offset(of: Unicode.Scalar(byte), from: candidate + 1, to: count)
        }
        return candidate < count
    }

    /// The offset of the next `text`.
    func offset(ofText text: StaticString, from start: Int) -> Int? {
        let head = Unicode.Scalar(text.utf8Start[0])
        var candidate = start
        while true {
            candidate = offset(of: head, from: candidate, to: count)
            if candidate >= count { return nil }
            if has(text, at: candidate) { return candidate }
            candidate += 1
        }
    }

    /// Whether the bytes at `offset` spell `text`.
    func has(_ text: StaticString, at offset: Int) -> Bool {
        guard offset + text.utf8CodeUnitCount <= count else { return false }
        guard let base = baseAddress else { return true }
        return memcmp(base + offset, text.utf8Start, text.utf8CodeUnitCount) == 0
    }

    /// Whether the bytes at `offset` spell the lowercase `text` in any case.
    func has(anyCase text: StaticString, at offset: Int) -> Bool {
        guard offset + text.utf8CodeUnitCount <= count else { return false }
        for index in 0..<text.utf8CodeUnitCount {
            guard self[offset + index].lowercased == text.utf8Start[index] else { return false }
        }
        return true
    }

    /// Whether `range` holds exactly the bytes of `other`.
    @inline(__always) func spells(_ other: Bytes, in range: Range<Int>) -> Bool {
        range.count == other.count
            && other.indices.allSatisfy { other[$0] == self[range.lowerBound &+ $0] }
    }

    /// Whether `other` has the same bytes. For a long text this is far faster than a loop.
    func isEqual(to other: [UInt8]) -> Bool {
        guard count == other.count else { return false }
        guard let base = baseAddress else { return true }
        return memcmp(base, other, count) == 0
    }

    /// The offset of the first byte from `start` on that does not match, or the end.
    func skipping(from start: Int, while matches: (UInt8) -> Bool) -> Int {
        var offset = start
        while offset < count, matches(self[offset]) { offset &+= 1 }
        return offset
    }

    /// The offset of the first byte from `start` on that is no white space, or the end.
    @inline(__always) func afterSpaces(from start: Int) -> Int {
        skipping(from: start) { $0.isSpace }
    }

    /// The text of `range`.
    func string(_ range: Range<Int>) -> String {
        String(decoding: Bytes(rebasing: self[range]), as: UTF8.self)
    }

    /// The scalar that starts at `offset` in valid UTF-8.
    @inline(__always) func scalar(at offset: Int) -> Unicode.Scalar {
        self[offset].isBeyondASCII ? longScalar(at: offset) : Unicode.Scalar(self[offset])
    }

    private func longScalar(at offset: Int) -> Unicode.Scalar {
        let lead = self[offset]
        // The lead holds the bits after its length mark, and each further byte holds six.
        let length = lead.sequenceLength
        var value = UInt32(lead) & (0b0111_1111 >> UInt32(length))
        for index in 1..<Swift.max(length, 1) {
            let bits = UInt32(self[orZero: offset + index] & 0b0011_1111)
            value = value << 6 | bits
        }
        return Unicode.Scalar(value) ?? "\u{FFFD}"
    }
}

extension Array where Element == UInt8 {
    /// Calls `body` with the bytes to scan, which must not outlive the call.
    func withBytes<Result>(_ body: (Bytes) -> Result) -> Result {
        withUnsafeBufferPointer(body)
    }
}

extension String {
    /// For a text that is known to be valid UTF-8, which spares checking it again.
    init(valid bytes: Bytes) {
        #if compiler(>=6.2) && !canImport(Darwin)
            // A short text is made sooner in the ordinary way.
            if bytes.count > 64 {
                self = String(copying: UTF8Span(unchecked: bytes.span))
                return
            }
        #endif
        self = String(decoding: bytes, as: UTF8.self)
    }

    /// Calls `body` with the text's UTF-8, which must not outlive the call.
    func withBytes<Result>(_ body: (Bytes) -> Result) -> Result {
        #if canImport(Darwin)
            // `withUTF8` mutates, but only a string that was bridged from Objective-C.
            var copy = self
            return copy.withUTF8(body)
        #else
            // Here every string is UTF-8 in one piece, and a copy would count a reference.
            guard let result = utf8.withContiguousStorageIfAvailable(body) else {
                preconditionFailure("a string is not contiguous")
            }
            return result
        #endif
    }
}
