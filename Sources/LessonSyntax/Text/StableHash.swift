/// FNV-1a: unlike `Hasher`, the same in every process and on every machine. Not for secrets.
package struct StableHash: Sendable {
    package private(set) var value: UInt64 = 0xCBF2_9CE4_8422_2325

    package init() {}

    package init(of parts: some Sequence<String>) {
        for part in parts { add(part: part) }
    }

    package mutating func add(part: String) {
        part.withBytes { for byte in $0 { add(byte) } }
        add(0xFF)
    }

    @inline(__always) package mutating func add(_ byte: UInt8) { value = (value ^ UInt64(byte)) &* 0x100_0000_01B3 }

    package var hex: String {
        let digits: String = String(value, radix: 16)
        return String(repeating: "0", count: 16 - digits.count) + digits
    }
}
