import LessonLocale
import Sandbox

/// How long a grade goes on waiting for code that has already run out of time.
///
/// An endless loop would otherwise take every check to the limit.
struct Patience {
    /// After so many runs have ended at a time limit, no more start. It bounds a grade however many
    /// checks there are.
    private static let mostTimeouts: Int = 8

    private let purpose: Grader.Purpose
    private(set) var timeouts: Int = 0

    init(for purpose: Grader.Purpose) {
        self.purpose = purpose
    }

    var allowsAnotherRun: Bool { timeouts < Self.mostTimeouts }

    /// Whether someone is waiting for a grade that has failed already.
    private var isHurried: Bool { timeouts > 0 && purpose != .marking }

    /// Those of the next run.
    func limits(from usual: Job.Limits) -> Job.Limits {
        guard isHurried else { return usual }
        var limits = usual
        limits.cpuSeconds = max(usual.cpuSeconds / 10, 0.1)
        limits.wallSeconds = max(usual.wallSeconds / 10, 0.2)
        return limits
    }

    /// Counts a run that has timed out, and returns what to say if it did not have its whole time.
    mutating func noteTimeout() -> Remark? {
        defer { timeouts += 1 }
        return isHurried ? .stoppedEarly : nil
    }
}
