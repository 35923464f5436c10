import LessonPlatform

/// The pipes to and from a job. They are drained as it runs, so it never waits on us, and only so
/// much is kept.
struct Pipes {
    /// Its descriptors 0 to 4, then the watchdog's end of the lifeline.
    private(set) var childEnds: [Descriptor] = []
    /// What came from its descriptors 1 to 4.
    private var received: [[UInt8]] = [[], [], [], []]
    /// The limit that it has written past, if any.
    private(set) var overflow: JobResult.Breach?
    /// The other end of each of `childEnds`, until it is closed.
    private var ownEnds: [Descriptor?] = []
    private var unsent: ArraySlice<UInt8>
    private var lateInput: (() -> [UInt8]?)?
    private let limits: Job.Limits
    /// A second reader of the input, so that writing to a job that has closed it raises no SIGPIPE.
    private var spareReader: Descriptor?

    /// The pipe that closes when we die, which tells the watchdog to end the job.
    private static let lifeline: Int = 5
    private static let eventDescriptor: Int = 3

    init(for job: Job) throws(SystemError) {
        unsent = job.input[...]
        lateInput = job.lateInput
        limits = job.limits
        for index in 0...Self.lifeline {
            do {
                let (reading, writing) = try Descriptor.makePipe()
                let childReads = index == 0 || index == Self.lifeline
                childEnds.append(childReads ? reading : writing)
                ownEnds.append(childReads ? writing : reading)
                _ = fcntl(childReads ? writing.raw : reading.raw, F_SETFL, O_NONBLOCK)
            } catch {
                close()
                throw error
            }
        }
    }

    var output: [UInt8] { received[0] }
    var errors: [UInt8] { received[1] }
    /// What came from its descriptors 3 and 4.
    var channels: [[UInt8]] { Array(received[2...]) }
    /// The first of the `channels`.
    var events: [UInt8] { received[2] }

    /// Whether the job has closed all its outputs, as it does when it ends.
    var isSilent: Bool { ownEnds[1...4].allSatisfy { $0 == nil } }

    mutating func closeChildEnds() {
        spareReader = childEnds[0]
        for end in childEnds.dropFirst() { end.close() }
        childEnds = []
    }

    mutating func close() {
        for end in childEnds + (ownEnds + [spareReader]).compactMap({ $0 }) { end.close() }
        childEnds = []
        ownEnds = []
        spareReader = nil
    }

    /// Moves what can be moved, waiting at most this long for it. Returns whether anything came.
    @discardableResult mutating func pump(milliseconds: Int32) -> Bool {
        if let more = lateInput?() {
            unsent += more
            lateInput = nil
        }
        if unsent.isEmpty, lateInput == nil { finish(0) }
        var requests = (0...4).map {
            pollfd(
                fd: ownEnds[$0]?.raw ?? -1, events: Int16($0 == 0 ? POLLOUT : POLLIN), revents: 0)
        }
        if unsent.isEmpty { requests[0].fd = -1 }
        // Nothing wakes us when late input is ready.
        let timeout = lateInput == nil ? milliseconds : min(milliseconds, 1)
        guard poll(&requests, 5, timeout) > 0 else { return false }
        if requests[0].revents != 0 {
            let count = unsent.withUnsafeBytes { write(requests[0].fd, $0.baseAddress, $0.count) }
            unsent = unsent.dropFirst(max(0, count))
        }
        for index in 1...4 where requests[index].revents != 0 {
            receive(from: requests[index].fd, at: index)
        }
        return requests[1...].contains { $0.revents != 0 }
    }

    private mutating func receive(from descriptor: Int32, at index: Int) {
        // Standard output and standard error share one limit.
        let used = index <= 2 ? output.count + errors.count : received[index - 1].count
        let isEvents = index == Self.eventDescriptor
        let room = (isEvents ? limits.eventBytes : limits.outputBytes) - used
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 65_536) { buffer in
            let count = read(descriptor, buffer.baseAddress, buffer.count)
            if count == 0 { finish(index) }
            received[index - 1] += buffer.prefix(max(0, min(count, room)))
            if count > room { overflow = isEvents ? .events : .output }
        }
    }

    private mutating func finish(_ index: Int) {
        ownEnds[index]?.close()
        ownEnds[index] = nil
    }
}
