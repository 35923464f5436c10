/// A window on one line of a file. A real file is one line of 30 KB, so the line itself would not do.
package struct Excerpt: Sendable, Equatable {
    package let before: String
    package let marked: String
    package let after: String

    /// `nil` where the line shows nothing.
    package init?(of range: Range<Int>, in text: [UInt8], reach: Int = 28) {
        (before, marked, after) = text.withUnsafeBufferPointer { bytes in
            let start: Int = min(range.lowerBound, bytes.count)
            let first: Int = Self.back(reach, from: start, in: bytes)
            let last: Int = Self.forward(reach + 16, from: start, in: bytes)
            let end: Int = min(max(start, range.upperBound), last)
            let isCutBefore: Bool = first > 0 && !bytes[first - 1].isLineBreak
            let isCutAfter: Bool = last < bytes.count && !bytes[last].isLineBreak
            let indent: Int = min(start, bytes.skipping(from: first) { $0.isSpace })
            let isLineEnd: Bool = start == end && !range.isEmpty
            return (
                (isCutBefore && indent == first ? "…" : "") + bytes.string(indent..<start),
                isLineEnd ? "↵" : bytes.string(start..<end),
                bytes.string(end..<last) + (isCutAfter ? "…" : "")
            )
        }
        if before.isEmpty, marked.isEmpty, after.isEmpty { return nil }
    }

    private static func back(_ scalars: Int, from start: Int, in bytes: Bytes) -> Int {
        var (offset, left): (Int, Int) = (start, scalars)
        while offset > 0, left > 0, !bytes[offset - 1].isLineBreak {
            offset -= 1
            if !bytes[offset].isContinuation { left -= 1 }
        }
        return offset
    }

    private static func forward(_ scalars: Int, from start: Int, in bytes: Bytes) -> Int {
        var offset: Int = start
        for _ in 0..<scalars where offset < bytes.count && !bytes[offset].isLineBreak {
            offset = bytes.skipping(from: offset + 1) { $0.isContinuation }
        }
        return offset
    }
}
