/// Decides which blocks in a row can share a program, and each mean what it does in its own.
///
/// A batch never has blocks of two lessons.
struct Batch {
    enum Purpose {
        case compiling, running
    }

    /// Keeps a compile well within its limits.
    static let largestSize: Int = 2048
    /// `swiftc` takes quadratic time over a long top level, so a batch ends here if it can do so
    /// without the next one compiling these blocks again.
    private static let fullSize: Int = 256

    private let purpose: Purpose
    private var previous: BoundBlock?
    private var size: Int = 0
    /// Whether a block of the current aside would touch the blocks after that aside.
    private var asideLeaks: Bool = false

    init(for purpose: Purpose) {
        self.purpose = purpose
    }

    /// Takes the next block, unless the batch has to end before it.
    mutating func admit(_ block: BoundBlock) -> Bool {
        guard !block.chunks.isEmpty else { return true }
        if let previous, mustEnd(between: previous, and: block) { return false }
        if size >= Self.fullSize, block.needs.isEmpty { return false }
        size += 1
        if block.source.aside != nil, leaks(block) { asideLeaks = true }
        previous = block
        return true
    }

    private func mustEnd(between previous: BoundBlock, and next: BoundBlock) -> Bool {
        if next.reachesBack { return true }
        if previous.traits.contains(.awaits) != next.traits.contains(.awaits) { return true }
        if !previous.source.isBuiltUpon, leaks(previous) { return true }
        if previous.source.aside != next.source.aside, asideLeaks { return true }
        return switch purpose {
        case .compiling: previous.ownTraits.contains(.mayNotReturn)
        case .running: previous.traits.union(next.traits).contains(.startsWork)
        }
    }

    /// Whether a block would touch later ones that are not meant to build on it.
    private func leaks(_ block: BoundBlock) -> Bool {
        if block.sticksOut { return true }
        return switch purpose {
        case .compiling: !block.needs.isEmpty && block.traits.contains(.leavesUninitialised)
        case .running: !block.needs.isEmpty || block.isAmbient
        }
    }
}
