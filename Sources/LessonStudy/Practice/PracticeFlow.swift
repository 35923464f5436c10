import LessonLocale
import LessonModel
import LessonSyntax

/// The way through a row of exercises: a whole course's, or the steps before one lesson's quiz.
package struct PracticeFlow {
    /// What to show.
    package enum Step {
        /// With the index of the exercise to offer.
        case list(suggested: Int)
        case exercise(QuizAttempt)
        case end(Departure)
    }

    package let exercises: [CourseExercise]
    /// One for each exercise.
    package private(set) var statuses: [History.Status]
    /// Whether a quiz comes after the last exercise.
    package let leadsOn: Bool

    private let progress: LearnerProgress
    private let options: QuizAttempt.Options
    private var current: Int = 0

    package init(
        _ exercises: [CourseExercise], leadsOn: Bool = false, progress: LearnerProgress,
        options: QuizAttempt.Options
    ) {
        self.exercises = exercises
        self.leadsOn = leadsOn
        self.progress = progress
        self.options = options
        statuses = exercises.map(progress.history.status)
    }

    package var tally: QuizAttempt.Tally {
        QuizAttempt.Tally(done: statuses.count { $0 == .done }, total: exercises.count)
    }

    /// What `practice --list --format json` prints.
    package var json: JSONValue {
        let rows = zip(exercises, statuses).map { exercise, status in
            JSONValue.members([
                "lesson": .string(exercise.lesson.id),
                "id": .string(exercise.named.name),
                "kind": .string(exercise.named.exercise.kind.rawValue),
                "title": .string(exercise.named.exercise.title),
                "status": .string(status.rawValue),
            ])
        }
        return .members(["exercises": .array(rows)])
    }

    /// Starts at the first exercise that is open.
    package mutating func start() -> Step { goOn(from: 0) }

    package var list: Step { .list(suggested: firstOpen(from: 0) ?? 0) }

    package mutating func open(_ index: Int) -> Step {
        current = index
        return .exercise(
            QuizAttempt(
                practising: exercises[index], tally: tally, progress: progress, options: options))
    }

    package mutating func leaveExercise(_ departure: Departure) -> Step {
        statuses[current] = progress.history.status(of: exercises[current])
        switch departure {
        case .next, .skip: return goOn(from: current + 1)
        case .back: return .list(suggested: current)
        case .quit: return .end(.quit)
        }
    }

    private mutating func goOn(from start: Int) -> Step {
        if let index = firstOpen(from: start) { return open(index) }
        return leadsOn ? .end(.next) : list
    }

    private func firstOpen(from start: Int) -> Int? {
        statuses[start...].firstIndex { $0 != .done }
    }
}
