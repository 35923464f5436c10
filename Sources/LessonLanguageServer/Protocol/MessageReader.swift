import LessonSyntax

/// Cuts a stream of bytes into the messages of the Language Server Protocol.
package struct MessageReader: Sendable {
    private static let lengthHeader: [UInt8] = Array("content-length:".utf8)
    private static let headerEnd: [UInt8] = Array("\r\n\r\n".utf8)
    private static let longestHeader: Int = 4096
    /// A file of the largest size, with room for JSON's escapes.
    private static let longestMessage: Int = 4 * Limits.fileBytes

    private var buffer: [UInt8] = []
    /// The length of the content whose header has been read.
    private var awaited: Int?

    package init() {}

    /// The messages that these bytes complete. What is no message is skipped, up to the next one.
    package mutating func messages(after bytes: [UInt8]) -> [[UInt8]] {
        buffer += bytes
        var rest = buffer[...]
        var messages: [[UInt8]] = []
        while true {
            if let length = awaited {
                guard rest.count >= length else { break }
                messages.append(Array(rest.prefix(length)))
                rest = rest.dropFirst(length)
                awaited = nil
            } else if let end = rest.firstRange(of: Self.headerEnd) {
                awaited = Self.length(in: rest[..<end.lowerBound])
                rest = rest[end.upperBound...]
            } else {
                rest = rest.suffix(Self.longestHeader)
                break
            }
        }
        if rest.count < buffer.count { buffer = Array(rest) }
        return messages
    }

    private static func length(in header: ArraySlice<UInt8>) -> Int? {
        let text = header.suffix(longestHeader).map(\.lowercased)
        guard let name = text.ranges(of: lengthHeader).last else { return nil }
        let digits = text[name.upperBound...].drop { $0 == UInt8(ascii: " ") }.prefix(
            while: \.isDigit)
        guard let length = Int(String(decoding: digits, as: UTF8.self)) else { return nil }
        return length <= longestMessage ? length : nil
    }
}
