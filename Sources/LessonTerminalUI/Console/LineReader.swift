import LessonPlatform

/// Reads standard input a line at a time.
struct LineReader {
    enum Reading {
        case line(String)
        /// None of it is kept, so that its rest is not taken for the next answer.
        case tooLong
        /// It has the code of a key such as an arrow in it, or bytes that are no letter.
        case garbled
        case end
    }

    static let longestLine: Int = 1 << 16
    /// Input that goes on so long without a line break is not answers, and may never end.
    private static let mostSkipped: Int = 1 << 25
    /// Backspace, the Escape that starts an arrow key, and Delete, where the terminal lets them through.
    private static let editingKeys: [UInt8] = [0x08, 0x1B, 0x7F]
    private static let lineFeed: UInt8 = .init(ascii: "\n")

    private var buffer: ArraySlice<UInt8> = []
    private var hasEnded: Bool = false

    mutating func next() -> Reading {
        var line: [UInt8] = []
        var length = 0
        while fill() {
            let part = buffer.prefix { $0 != Self.lineFeed }
            let isComplete = part.count < buffer.count
            buffer = buffer.dropFirst(part.count + 1)
            length += part.count
            if length <= Self.longestLine { line += part }
            if isComplete { return Self.reading(of: line, length: length) }
            if length > Self.mostSkipped { hasEnded = true }
        }
        return length == 0 ? .end : Self.reading(of: line, length: length)
    }

    /// Returns whether there is more to read.
    private mutating func fill() -> Bool {
        if buffer.isEmpty, !hasEnded {
            buffer = ((try? Descriptor.standardInput.read(upTo: 4096)) ?? [])[...]
            hasEnded = buffer.isEmpty
        }
        return !buffer.isEmpty
    }

    private static func reading(of line: [UInt8], length: Int) -> Reading {
        guard length <= longestLine else { return .tooLong }
        let bytes = line.last == UInt8(ascii: "\r") ? line.dropLast() : line[...]
        let text = String(decoding: bytes, as: UTF8.self)
        let holdsKeys = bytes.contains(where: editingKeys.contains)
        return text.utf8.elementsEqual(bytes) && !holdsKeys ? .line(text) : .garbled
    }
}
