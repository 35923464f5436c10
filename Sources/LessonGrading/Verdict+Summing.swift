import LessonModel

extension Grade.Verdict {
    /// The verdict on several runs or checks. A crash or a limit says more than a plain failure.
    init(summing verdicts: [Grade.Verdict]) {
        let faults = verdicts.filter { $0 != .passed }
        self = faults.first { $0 != .failed } ?? faults.first ?? .passed
    }

    package var isLimit: Bool { [.timeLimit, .memoryLimit, .outputLimit].contains(self) }
}
