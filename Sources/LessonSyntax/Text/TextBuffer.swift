/// Room for a text of a known greatest length. A short one needs no allocation.
struct TextBuffer {
    private let room: UnsafeMutableBufferPointer<UInt8>
    private var count: Int = 0

    /// Calls `body` with an empty buffer, which must not outlive the call.
    @inline(__always)
    static func with<Result>(capacity: Int, _ body: (inout TextBuffer) -> Result) -> Result {
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: capacity) { room in
            var buffer = TextBuffer(room: room)
            return body(&buffer)
        }
    }

    /// What has been appended.
    var bytes: Bytes { Bytes(start: room.baseAddress, count: count) }

    mutating func append(_ part: Bytes) {
        precondition(part.count <= room.count - count)
        guard let source = part.baseAddress, let target = room.baseAddress else { return }
        (target + count).initialize(from: source, count: part.count)
        count += part.count
    }

    mutating func append(_ part: String) {
        part.withBytes { append($0) }
    }
}
