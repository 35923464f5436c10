import Testing

@testable import Sandbox

/// What a job is answerable for, with samples that are made up.
@Suite struct StopwatchTests {
    private var stopwatch: Stopwatch
    private var cpuSeconds = 0.0
    private var channel = ""

    init() {
        let limits = Job.Limits(
            cpuSeconds: 3, wallSeconds: 7, memoryBytes: 0, outputBytes: 0, fileBytes: 0,
            scratchBytes: 0)
        var job = Job([], in: "", limits: limits)
        job.laps = Job.Laps(markers: ["lap"], most: 2)
        stopwatch = Stopwatch(job)
    }

    private mutating func pass(_ seconds: Double, computing: Double = 0, isBusy: Bool = true) {
        cpuSeconds += computing
        stopwatch.advance(
            by: .seconds(seconds), cpuSeconds: cpuSeconds, isBusy: isBusy,
            channel: Array(channel.utf8))
    }

    private mutating func write(_ text: String) {
        channel += text
        pass(0)
    }

    @Test mutating func waitingForACoreCostsNothing() {
        pass(100, computing: 2)
        #expect(stopwatch.breach == nil)
    }

    @Test mutating func sleepingCounts() {
        pass(2, computing: 2)
        pass(6, isBusy: false)
        #expect(stopwatch.breach == .wallTime)
    }

    @Test mutating func aJobThatNeverGetsACoreStillEnds() {
        pass(1000)
        #expect(stopwatch.breach == .wallTime)
    }

    @Test mutating func aMarkerInTwoPartsBeginsALap() {
        pass(2, computing: 2)
        write("la")
        write("p")
        pass(2, computing: 2)
        #expect(stopwatch.breach == nil)
    }

    @Test mutating func thereAreNoMoreLapsThanWereGranted() {
        for _ in 0..<3 {
            write("lap")
            pass(2, computing: 2)
        }
        #expect(stopwatch.breach == .cpuTime)
    }
}
