/// A window on one line of a file. A real file is one line of 30 KB, so the line would not do.
package struct Excerpt: Sendable, Equatable {
    package let before: String
    /// As much of the range as the window holds.
    package let marked: String
    package let after: String

    /// How much further the window reaches forward than back, to leave room for what is marked.
    private static let roomForMark: Int = 16

    /// The window that starts `reach` scalars before `range`, or `nil` if it would show nothing.
    package init?(of range: Range<Int>, in text: [UInt8], reach: Int = 28) {
        self = text.withUnsafeBufferPointer { Excerpt(range: range, bytes: $0, reach: reach) }
        if before.isEmpty, marked.isEmpty, after.isEmpty { return nil }
    }

    private init(range: Range<Int>, bytes: Bytes, reach: Int) {
        let markStart = min(range.lowerBound, bytes.count)
        let windowStart = Self.back(reach, from: markStart, in: bytes)
        let windowEnd = Self.forward(reach + Self.roomForMark, from: markStart, in: bytes)
        let markEnd = min(max(markStart, range.upperBound), windowEnd)
        let indentEnd = min(markStart, bytes.afterSpaces(from: windowStart))

        let startsMidLine = windowStart > 0 && !bytes[windowStart - 1].isLineBreak
        let isCutBefore = startsMidLine && indentEnd == windowStart
        let isCutAfter = windowEnd < bytes.count && !bytes[windowEnd].isLineBreak
        let marksLineEnd = markStart == markEnd && !range.isEmpty

        before = (isCutBefore ? "…" : "") + bytes.string(indentEnd..<markStart)
        marked = marksLineEnd ? "↵" : bytes.string(markStart..<markEnd)
        after = bytes.string(markEnd..<windowEnd) + (isCutAfter ? "…" : "")
    }

    /// The offset so many scalars earlier, or the start of the line.
    private static func back(_ scalars: Int, from start: Int, in bytes: Bytes) -> Int {
        var offset = start
        var remaining = scalars
        while offset > 0, remaining > 0, !bytes[offset - 1].isLineBreak {
            offset -= 1
            if !bytes[offset].isContinuation { remaining -= 1 }
        }
        return offset
    }

    /// The offset so many scalars later, or the end of the line.
    private static func forward(_ scalars: Int, from start: Int, in bytes: Bytes) -> Int {
        var offset = start
        for _ in 0..<scalars where offset < bytes.count && !bytes[offset].isLineBreak {
            offset = bytes.skipping(from: offset + 1) { $0.isContinuation }
        }
        return offset
    }
}
