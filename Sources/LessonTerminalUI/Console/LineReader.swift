import LessonPlatform

/// Reads standard input a line at a time.
struct LineReader {
    /// Longer input is taken in pieces, so that input without line ends cannot fill the memory.
    private static let longestLine: Int = 1 << 16
    private static let lineFeed: UInt8 = .init(ascii: "\n")

    private var buffer: ArraySlice<UInt8> = []
    private var hasEnded: Bool = false

    /// The next line without its end, or `nil` at the end of input.
    mutating func next() -> String? {
        while !hasEnded, buffer.count < Self.longestLine, !buffer.contains(Self.lineFeed) {
            let more = (try? Descriptor.standardInput.read(upTo: 4096)) ?? []
            buffer = (Array(buffer) + more)[...]
            hasEnded = more.isEmpty
        }
        guard !buffer.isEmpty else { return nil }
        var line = buffer.prefix { $0 != Self.lineFeed }
        buffer = buffer.dropFirst(line.count + 1)
        if line.last == UInt8(ascii: "\r") { line.removeLast() }
        return String(decoding: line, as: UTF8.self)
    }
}
