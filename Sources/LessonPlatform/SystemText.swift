/// File names that are not UTF-8, as old archives have. Their upper bytes stand as private-use characters, and back.
extension String {
    private static let byteStandIns: ClosedRange<UInt32> = 0x10FF80...0x10FFFF

    package init(system text: UnsafePointer<CChar>) {
        self.init(cString: text)
        guard utf8.contains(0xEF) || utf8.contains(0xF4) else { return }
        let bytes: UnsafeRawBufferPointer = UnsafeRawBufferPointer(start: text, count: strlen(text))
        let names: [String] = bytes.split(separator: 0x2F, omittingEmptySubsequences: false).map { name in
            let decoded: String = String(decoding: name, as: UTF8.self)
            if decoded.utf8.elementsEqual(name),
                !decoded.unicodeScalars.contains(where: { Self.byteStandIns.contains($0.value) })
            {
                return decoded
            }
            return String(
                UnicodeScalarView(name.compactMap { Unicode.Scalar(UInt32($0) + ($0 < 0x80 ? 0 : 0x10FF00)) }))
        }
        self = names.joined(separator: "/")
    }

    /// The path as the C library takes it.
    var system: [CChar] {
        guard utf8.contains(0xF4) else { return Array(utf8CString) }
        let bytes: [UInt8] = unicodeScalars.flatMap {
            Self.byteStandIns.contains($0.value) ? [UInt8(truncatingIfNeeded: $0.value)] : Array($0.utf8)
        }
        return bytes.map(CChar.init(truncatingIfNeeded:)) + [0]
    }
}
