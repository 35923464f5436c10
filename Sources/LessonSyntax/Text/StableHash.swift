/// FNV-1a: unlike `Hasher`, the same in every process and on every machine. Not for secrets.
///
/// Baselines and progress logs store these hashes, so they must never change.
package struct StableHash: Sendable {
    private static let offsetBasis: UInt64 = 0xCBF2_9CE4_8422_2325
    private static let prime: UInt64 = 0x100_0000_01B3

    package private(set) var value: UInt64 = Self.offsetBasis

    package init() {}

    package init(of parts: some Sequence<String>) {
        for part in parts { add(part: part) }
    }

    /// Adds a text and its end, so that "ab", "c" and "a", "bc" hash differently.
    package mutating func add(part: String) {
        part.withBytes { bytes in
            for byte in bytes { add(byte) }
        }
        endPart()
    }

    /// Adds a byte that no UTF-8 text has.
    @inline(__always) mutating func endPart() { add(0xFF) }

    @inline(__always) package mutating func add(_ byte: UInt8) {
        value = (value ^ UInt64(byte)) &* Self.prime
    }

    /// The value as sixteen hexadecimal digits.
    package var hex: String { String(value, radix: 16).zeroPadded(toDigits: 16) }
}
