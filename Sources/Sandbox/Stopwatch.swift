/// Keeps the time that a job is answerable for, which does not grow because the machine is busy.
struct Stopwatch {
    /// What has been used since the job began its latest lap.
    private struct Lap {
        /// The job's CPU time when the lap began.
        let startSeconds: Double
        var cpuSeconds: Double = 0
        /// The time in which the job wanted no core.
        var asleep: Duration = .zero
        var elapsed: Duration = .zero
    }

    private let limits: Job.Limits
    private let markers: [[UInt8]]
    private var lapsLeft: Int
    private var lap: Lap = .init(startSeconds: 0)
    /// How much of the job's channel has been searched for markers.
    private var searchedBytes: Int = 0

    /// A job that is never given a core still ends, after this many times its wall time.
    private static let patience: Double = 40

    init(_ job: Job) {
        limits = job.limits
        markers = job.laps.markers.map { Array($0.utf8) }
        lapsLeft = job.laps.most
    }

    /// The time limit that the job has passed, if any.
    var breach: JobResult.Breach? {
        if lap.cpuSeconds > limits.cpuSeconds { return .cpuTime }
        let counted = lap.asleep + .seconds(lap.cpuSeconds)
        if counted > .seconds(limits.wallSeconds) { return .wallTime }
        return lap.elapsed > .seconds(limits.wallSeconds * Self.patience) ? .wallTime : nil
    }

    /// Takes in a sample. `channel` is all that the job has written to descriptor 3.
    mutating func advance(by interval: Duration, cpuSeconds: Double, isBusy: Bool, channel: [UInt8])
    {
        if lapsLeft > 0, findsNewMarker(in: channel) {
            lapsLeft -= 1
            lap = Lap(startSeconds: cpuSeconds)
            return
        }
        lap.cpuSeconds = max(0, cpuSeconds - lap.startSeconds)
        lap.elapsed += interval
        if !isBusy { lap.asleep += interval }
    }

    private mutating func findsNewMarker(in channel: [UInt8]) -> Bool {
        defer { searchedBytes = channel.count }
        return markers.contains { marker in
            // A marker may have come in two parts.
            let first = max(0, searchedBytes - marker.count + 1)
            return (first..<channel.count).contains {
                channel[$0] == marker.first && channel[$0...].starts(with: marker)
            }
        }
    }
}
