/// File names that are not UTF-8, as old archives have.
///
/// Their upper bytes stand as private-use characters and back, so that such a file can be opened.
extension String {
    /// Each stands for the byte that is its last two digits.
    private static let byteStandIns: ClosedRange<UInt32> = 0x10FF80...0x10FFFF
    /// The first byte in UTF-8 of every stand-in.
    private static let standInLead: UInt8 = 0xF4
    /// The first byte in UTF-8 of U+FFFD, which replaces what could not be decoded.
    private static let replacementLead: UInt8 = 0xEF

    /// A path that the C library gave.
    package init(system text: UnsafePointer<CChar>) {
        self.init(cString: text)
        guard utf8.contains(Self.replacementLead) || utf8.contains(Self.standInLead) else { return }
        let bytes = UnsafeRawBufferPointer(start: text, count: strlen(text))
        let names = bytes.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false)
        self = names.map { Self.name(from: Array($0)) }.joined(separator: "/")
    }

    private static func name(from bytes: [UInt8]) -> String {
        let decoded = String(decoding: bytes, as: UTF8.self)
        // A name that really holds a stand-in is spelt out too, or it would come back as a byte.
        let holdsStandIn = decoded.unicodeScalars.contains { byteStandIns.contains($0.value) }
        if decoded.utf8.elementsEqual(bytes), !holdsStandIn { return decoded }
        let values = bytes.map { byte in
            byte < 0x80 ? UInt32(byte) : byteStandIns.lowerBound | UInt32(byte)
        }
        return String(decoding: values, as: UTF32.self)
    }

    /// The path as the C library takes it.
    package var system: [CChar] {
        guard utf8.contains(Self.standInLead) else { return Array(utf8CString) }
        var bytes: [UInt8] = []
        for scalar in unicodeScalars {
            if Self.byteStandIns.contains(scalar.value) {
                bytes.append(UInt8(truncatingIfNeeded: scalar.value))
            } else {
                bytes += scalar.utf8
            }
        }
        return bytes.map(CChar.init(truncatingIfNeeded:)) + [0]
    }
}
