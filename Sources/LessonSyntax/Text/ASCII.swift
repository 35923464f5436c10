/// A byte of UTF-8, read as an ASCII character.
///
/// These are inlinable because scanners in other modules call them for every byte. A range is
/// tested with one wrapping subtraction: what lies below it wraps round to a large number.
extension UInt8 {
    // These three let a scanner write `byte == "<"` and `case "<":`.

    @inlinable package static func == (byte: UInt8, scalar: Unicode.Scalar) -> Bool {
        UInt32(byte) == scalar.value
    }

    @inlinable package static func != (byte: UInt8, scalar: Unicode.Scalar) -> Bool {
        UInt32(byte) != scalar.value
    }

    @inlinable package static func ~= (scalar: Unicode.Scalar, byte: UInt8) -> Bool {
        UInt32(byte) == scalar.value
    }

    /// The one bit in which a lowercase letter differs from its capital.
    @inlinable static var lowercaseBit: UInt8 { 0x20 }

    /// A letter's place in the alphabet, from 0. For any other byte it is 26 or more.
    @inlinable var placeInAlphabet: UInt8 { (self | Self.lowercaseBit) &- UInt8(ascii: "a") }

    /// A space, a tab or a line end.
    @inlinable package var isSpace: Bool {
        self == " " || self == "\n" || self == "\t" || self == "\r"
    }

    @inlinable package var isLineBreak: Bool { self == "\n" || self == "\r" }
    @inlinable package var isDigit: Bool { self &- UInt8(ascii: "0") < 10 }
    @inlinable package var isLetter: Bool { placeInAlphabet < 26 }
    @inlinable package var isUppercase: Bool { self &- UInt8(ascii: "A") < 26 }
    @inlinable package var isAlphanumeric: Bool { isLetter || isDigit }
    @inlinable package var isPunctuation: Bool { isGraphicASCII && !isAlphanumeric }

    /// An ASCII character that leaves ink: neither a space nor a control character.
    @inlinable var isGraphicASCII: Bool { self > UInt8(ascii: " ") && self <= UInt8(ascii: "~") }

    /// Whether the byte is part of a character outside ASCII.
    @inlinable package var isBeyondASCII: Bool { self >= 0x80 }

    /// Whether the byte is the second, third or fourth of a character: `10xxxxxx`.
    @inlinable package var isContinuation: Bool { self & 0b1100_0000 == 0b1000_0000 }

    /// How many bytes the character has that this byte leads: one for each leading 1 bit.
    @inlinable var sequenceLength: Int { (~self).leadingZeroBitCount }

    @inlinable package var lowercased: UInt8 { isUppercase ? self | Self.lowercaseBit : self }

    /// The value of a hexadecimal digit.
    @inlinable package var hexValue: UInt32? {
        if isDigit { return UInt32(self &- UInt8(ascii: "0")) }
        return placeInAlphabet < 6 ? UInt32(placeInAlphabet) + 10 : nil
    }

    /// Whether the byte is one of the characters of `set`.
    @inlinable package func isOne(of set: StaticString) -> Bool {
        UnsafeBufferPointer(start: set.utf8Start, count: set.utf8CodeUnitCount).contains(self)
    }
}
