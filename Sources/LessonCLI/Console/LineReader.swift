import LessonPlatform
import LessonSyntax

/// Reads standard input a line at a time.
struct LineReader {
    private var buffer: ArraySlice<UInt8> = []
    private var hasEnded: Bool = false
    /// Longer input is taken in pieces, so that input without line ends cannot fill the memory.
    private static let longestLine: Int = 1 << 16

    /// The next line without its end, or `nil` at the end of input.
    mutating func next() -> String? {
        while !hasEnded, buffer.count < Self.longestLine, !buffer.contains(0x0A) {
            let more: [UInt8] = (try? Descriptor.standardInput.read(upTo: 4096)) ?? []
            buffer = (Array(buffer) + more)[...]
            hasEnded = more.isEmpty
        }
        guard !buffer.isEmpty else { return nil }
        let line: ArraySlice<UInt8> = buffer.prefix { $0 != 0x0A }
        buffer = buffer.dropFirst(line.count + 1)
        return String(decoding: line.last == 0x0D ? line.dropLast() : line, as: UTF8.self)
    }
}
