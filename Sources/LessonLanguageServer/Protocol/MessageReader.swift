import LessonSyntax

/// Cuts a stream of bytes into the messages of the Language Server Protocol.
package struct MessageReader: Sendable {
    /// What follows one header.
    package enum Frame: Sendable {
        case content([UInt8])
        /// Its content is passed over.
        case tooLong
    }

    private static let lengthHeader: [UInt8] = Array("content-length:".utf8)
    private static let headerEnd: [UInt8] = Array("\r\n\r\n".utf8)
    private static let longestHeader: Int = 4096
    /// A file of the largest size, with room for JSON's escapes.
    static let longestMessage: Int = 4 * Limits.fileBytes

    private var buffer: [UInt8] = []
    /// The length of the content whose header has been read.
    private var awaited: Int?
    /// How much of a message that is too long is still to come.
    private var unwanted: Int = 0

    package init() {}

    /// The messages that these bytes complete. What is no message is skipped, up to the next one.
    package mutating func messages(after bytes: [UInt8]) -> [Frame] {
        buffer += bytes
        var rest = buffer[...]
        var messages: [Frame] = []
        while true {
            if unwanted > 0 {
                let count = min(unwanted, rest.count)
                rest = rest.dropFirst(count)
                unwanted -= count
                if rest.isEmpty { break }
            } else if let length = awaited, length > Self.longestMessage {
                messages.append(.tooLong)
                unwanted = length
                awaited = nil
            } else if let length = awaited {
                guard rest.count >= length else { break }
                messages.append(.content(Array(rest.prefix(length))))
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
        return Int(String(decoding: digits, as: UTF8.self))
    }
}
