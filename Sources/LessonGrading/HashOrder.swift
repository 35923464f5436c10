import LessonModel

/// The order in which a program's sets and dictionaries give their elements.
///
/// Swift and Python pick a new one for each run, so code that relies on it passes or fails by luck.
package enum HashOrder: Sendable {
    /// The same on every run, so that the same code gets the same grade.
    case fixed
    /// A new one for each run. The code is built once, and is run again while its grade meets the
    /// condition.
    case random(repeatingWhile: @Sendable (Grade) -> Bool)

    /// Enough that the order of a set of two goes unnoticed less than once in a million times.
    package static let runsToNotice: Int = 24
    /// A slow program is not run again after this long.
    package static let timeForRepeats: Duration = .seconds(20)

    /// Calls `run` as often as this order asks for, and returns the last grade.
    func grade(by run: () throws(Grader.Failure) -> Grade) throws(Grader.Failure) -> Grade {
        var grade = try run()
        guard case .random(let repeats) = self else { return grade }
        let deadline = ContinuousClock.now + Self.timeForRepeats
        for _ in 1..<Self.runsToNotice {
            guard repeats(grade), ContinuousClock.now < deadline else { break }
            grade = try run()
        }
        return grade
    }
}

extension GradingRequest {
    /// Code that is only run, to see what it prints, behaves as it would anywhere else.
    var fixesHashOrder: Bool {
        if case .fixed = hashOrder { !assignment.onlyRuns } else { false }
    }
}
