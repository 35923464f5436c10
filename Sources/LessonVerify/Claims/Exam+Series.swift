import LessonModel

extension Exam {
    /// The runs of one build, which go on until they disagree.
    struct Series {
        private var runsLeft: Int
        private var deadline: ContinuousClock.Instant?
        private var hasHeld: Bool = false
        private var firstFault: Result?

        init(most: Int) {
            runsLeft = most
        }

        /// - Parameter holds: Whether the run was as claimed.
        mutating func add(_ result: Result, holds: Bool) {
            deadline = deadline ?? .now + Repeats.time
            runsLeft -= 1
            hasHeld = hasHeld || holds
            if !holds, firstFault == nil { firstFault = result }
            // No order mends a syntax error, and each run to a limit takes long.
            if ![.passed, .failed, .crashed].contains(result.verdict) { runsLeft = 0 }
        }

        var wantsMore: Bool {
            let isSettled = hasHeld && firstFault != nil
            return !isSettled && runsLeft > 0 && ContinuousClock.now < deadline ?? .now
        }

        /// The first run that was not as claimed, if there was one.
        var faultyResult: Result? {
            var result = firstFault
            result?.isUnsteady = hasHeld
            return result
        }
    }
}
