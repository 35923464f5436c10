#if canImport(Darwin)
    import Darwin
#elseif canImport(Musl)
    import Musl
#else
    import Glibc
#endif

/// UTF-8 that a scanner reads in place.
@usableFromInline package typealias Bytes = UnsafeBufferPointer<UInt8>

extension UInt8 {
    @inlinable package static func == (byte: UInt8, scalar: Unicode.Scalar) -> Bool { UInt32(byte) == scalar.value }
    @inlinable package static func != (byte: UInt8, scalar: Unicode.Scalar) -> Bool { UInt32(byte) != scalar.value }
    @inlinable package static func ~= (scalar: Unicode.Scalar, byte: UInt8) -> Bool { UInt32(byte) == scalar.value }

    @inlinable package var isSpace: Bool { self == 0x20 || self == 0x0A || self == 0x09 || self == 0x0D }
    @inlinable package var isLineBreak: Bool { self == 0x0A || self == 0x0D }
    @inlinable package var isDigit: Bool { self &- 0x30 < 10 }
    @inlinable package var isLetter: Bool { (self | 0x20) &- 0x61 < 26 }
    @inlinable package var isUppercase: Bool { self &- 0x41 < 26 }
    @inlinable package var isAlphanumeric: Bool { isLetter || isDigit }
    @inlinable package var isPunctuation: Bool { self > 0x20 && self < 0x7F && !isAlphanumeric }
    @inlinable package var isContinuation: Bool { self & 0xC0 == 0x80 }
    @inlinable package var lowercased: UInt8 { isUppercase ? self | 0x20 : self }

    @inlinable package var hexValue: UInt32? {
        if isDigit { return UInt32(self &- 0x30) }
        let letter: UInt8 = (self | 0x20) &- 0x61
        return letter < 6 ? UInt32(letter) + 10 : nil
    }

    @inlinable package func isOne(of set: StaticString) -> Bool {
        UnsafeBufferPointer(start: set.utf8Start, count: set.utf8CodeUnitCount).contains(self)
    }
}

extension UnsafeBufferPointer<UInt8> {
    /// The byte at `offset`, or 0 past the end, so that looking ahead needs no bounds check of its own.
    @inlinable package subscript(orZero offset: Int) -> UInt8 { offset < count && offset >= 0 ? self[offset] : 0 }

    @inline(__always) func word(at offset: Int) -> UInt64 {
        UInt64(littleEndian: UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: offset, as: UInt64.self))
    }

    /// The offset of the next `byte`, or `end`.
    @inline(__always) package func offset(of byte: Unicode.Scalar, from start: Int, to end: Int) -> Int {
        let wanted: UInt8 = UInt8(truncatingIfNeeded: byte.value)
        guard start < end, let base = baseAddress else { return end }
        // What is near is found sooner without a call.
        if start &+ 16 <= count, case let lane = lanes(at: start).equal(wanted).firstLane, lane < 16 {
            return Swift.min(start &+ lane, end)
        }
        return memchr(base + start, Int32(wanted), end &- start).map { UnsafeRawPointer($0) - UnsafeRawPointer(base) }
            ?? end
    }

    /// The offset of the next `text`.
    package func offset(ofText text: StaticString, from start: Int) -> Int? {
        var offset: Int = start
        while true {
            offset = self.offset(of: Unicode.Scalar(text.utf8Start[0]), from: offset, to: count)
            if offset >= count { return nil }
            if has(text, at: offset) { return offset }
            offset += 1
        }
    }

    @inlinable package func has(_ text: StaticString, at offset: Int) -> Bool {
        guard offset + text.utf8CodeUnitCount <= count else { return false }
        for index in 0..<text.utf8CodeUnitCount where self[offset + index] != text.utf8Start[index] { return false }
        return true
    }

    /// Whether the bytes at `offset` spell the lowercase `text` in any case.
    @inlinable package func has(anyCase text: StaticString, at offset: Int) -> Bool {
        guard offset + text.utf8CodeUnitCount <= count else { return false }
        for index in 0..<text.utf8CodeUnitCount where self[offset + index].lowercased != text.utf8Start[index] {
            return false
        }
        return true
    }

    @inlinable package func skipping(from start: Int, while matches: (UInt8) -> Bool) -> Int {
        var offset: Int = start
        while offset < count, matches(self[offset]) { offset &+= 1 }
        return offset
    }

    @inlinable package func string(_ range: Range<Int>) -> String {
        String(decoding: Bytes(rebasing: self[range]), as: UTF8.self)
    }

    /// The scalar that starts at `offset` in valid UTF-8.
    @inlinable package func scalar(at offset: Int) -> Unicode.Scalar {
        let lead: UInt8 = self[offset]
        if lead < 0x80 { return Unicode.Scalar(lead) }
        let length: Int = (~lead).leadingZeroBitCount
        var value: UInt32 = UInt32(lead) & (0x7F >> UInt32(length))
        for index in 1..<Swift.max(length, 1) { value = value << 6 | UInt32(self[orZero: offset + index] & 0x3F) }
        return Unicode.Scalar(value) ?? "\u{FFFD}"
    }
}

extension String {
    /// For a long text that is known to be valid UTF-8, which spares checking it again.
    init(valid bytes: Bytes) {
        #if compiler(>=6.2) && !canImport(Darwin)
            self =
                bytes.count > 64
                ? String(copying: UTF8Span(unchecked: bytes.span)) : String(decoding: bytes, as: UTF8.self)
        #else
            self.init(decoding: bytes, as: UTF8.self)
        #endif
    }

    @inlinable package func withBytes<Result>(_ body: (Bytes) -> Result) -> Result {
        var copy: String = self
        return copy.withUTF8(body)
    }
}
