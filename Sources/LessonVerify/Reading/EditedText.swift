/// Code with parts blanked out and words put in, all given by offsets into the original's UTF-8.
struct EditedText {
    private var bytes: [UInt8]
    private var insertions: [Int: String] = [:]

    init(_ code: String) {
        bytes = Array(code.utf8)
    }

    /// Keeps the line breaks, so that nothing else moves. What was put in there goes too.
    mutating func blank(_ range: Range<Int>) {
        for offset in range {
            if bytes[offset] != UInt8(ascii: "\n") { bytes[offset] = UInt8(ascii: " ") }
            insertions[offset + 1] = nil
        }
    }

    mutating func insert(_ text: String, at offset: Int) {
        insertions[offset, default: ""] += text
    }

    var result: String { result(of: bytes.indices) }

    func result(of range: Range<Int>) -> String {
        var edited: [UInt8] = []
        for offset in range {
            edited += (insertions[offset] ?? "").utf8
            edited.append(bytes[offset])
        }
        edited += (insertions[range.upperBound] ?? "").utf8
        return String(decoding: edited, as: UTF8.self)
    }
}
