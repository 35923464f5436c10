import LessonLocale
import LessonModel
import LessonRendering

/// How far the grading of a page's code has got.
struct GradingState {
    /// What a grade under way reports.
    enum Update: Sendable {
        case warming
        case result(Grade.CheckResult)
        case finished(Grade)
    }

    private enum Phase {
        case idle, warming, grading
    }

    private var phase: Phase = .idle
    /// The checks of the grade under way, with those results that have come.
    private var checks: [Grade.CheckResult] = []
    private var arrived: Set<String> = []
    private(set) var latest: Grade?

    var isBusy: Bool { phase != .idle }

    mutating func begin(_ assignment: Assignment) {
        phase = .grading
        checks = assignment.checks.map(assignment.pending)
        arrived = []
    }

    mutating func take(_ update: Update) {
        switch update {
        case .warming:
            phase = .warming
        case .result(let result):
            phase = .grading
            arrived.insert(result.id)
            if let index = checks.firstIndex(where: { $0.id == result.id }) {
                checks[index] = result
            } else {
                checks.append(result)
            }
        case .finished(let grade):
            phase = .idle
            latest = grade
        }
    }

    /// The results that are coming in, or else the latest grade.
    var shown: Grade? {
        isBusy && !arrived.isEmpty ? Grade(verdict: .failed, checks: checks) : latest
    }

    /// What is going on. `nil` while nothing is.
    var activity: Phrase? {
        switch phase {
        case .idle: nil
        case .warming: .warming
        case .grading where checks.contains { $0.verdict == .timeLimit }: .endlessLoop
        case .grading: arrived.isEmpty ? .grading : .gradingChecks(arrived.count, of: checks.count)
        }
    }
}
