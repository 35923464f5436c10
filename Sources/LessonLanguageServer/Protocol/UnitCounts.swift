import LessonSyntax

/// How many units of one encoding a text has up to any place.
///
/// A lesson may be one line of megabytes, so counts are kept along the way, and none starts afresh.
struct UnitCounts: Sendable {
    private static let stride: Int = 256

    private let bytes: [UInt8]
    private let encoding: EditorText.Encoding
    /// The units before each multiple of `stride`.
    private var milestones: [Int] = [0]

    init(of bytes: [UInt8], in encoding: EditorText.Encoding) {
        self.bytes = bytes
        self.encoding = encoding
        for step in 0..<bytes.count / Self.stride {
            let start = step * Self.stride
            milestones.append(milestones[step] + units(in: start..<start + Self.stride))
        }
    }

    func units(before offset: Int) -> Int {
        let step = offset / Self.stride
        return milestones[step] + units(in: step * Self.stride..<offset)
    }

    /// The start of the first character that has at least so many units before it, or else the end.
    func offset(afterUnits count: Int) -> Int {
        let step = max(0, milestones.indices.firstPassing { milestones[$0] >= count } - 1)
        var offset = step * Self.stride
        var counted = milestones[step]
        while offset < bytes.count, counted < count || bytes[offset].isContinuation {
            counted += encoding.units(startingWith: bytes[offset])
            offset += 1
        }
        return offset
    }

    private func units(in range: Range<Int>) -> Int {
        bytes[range].reduce(0) { $0 + encoding.units(startingWith: $1) }
    }
}
