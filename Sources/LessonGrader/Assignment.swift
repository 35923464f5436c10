import LessonModel
import LessonSyntax

/// What code is graded against.
package struct Assignment: Sendable, Equatable {
    package let checks: [Check]
    package let tests: String
    package let solution: String
    package let swiftVersion: Int
    let labels: [String: String]
    package let limits: SwiftTask.Limits?

    /// `nil` unless the exercise has Swift checks that can run.
    package init?(_ exercise: Exercise, swiftVersion: Int) {
        (checks, tests, limits) = (exercise.checks, exercise.swift?.tests ?? "", exercise.swift?.limits)
        labels = exercise.checkLabels
        self.swiftVersion = swiftVersion == 6 ? 6 : 5
        let filled: String? = exercise.fill.map { task in
            task.filled { $0 < task.blanks.count ? task.blanks[$0].answers.first ?? "" : "" }
        }
        solution = filled ?? exercise.swift?.solution ?? exercise.spotBug?.solution ?? ""
        let language: String = exercise.spotBug?.language ?? exercise.fill?.language ?? ""
        guard ["", "swift"].contains(language.lowercased()), !exercise.isDamaged, !checks.isEmpty || !tests.isBlank,
            checks.allSatisfy(\.isRunnable)
        else { return nil }
    }

    package init?(_ lesson: Lesson) {
        guard let exercise = lesson.exercise else { return nil }
        self.init(exercise, swiftVersion: lesson.swiftVersion)
    }

    var runsTests: Bool { !tests.isBlank || checks.contains { $0.test != nil } }

    /// A check's result before it has run.
    func pending(_ id: String, fallbackLabel: String? = nil) -> Grade.CheckResult {
        Grade.CheckResult(id: id, label: labels[id].map { HTMLDocument($0).reading } ?? fallbackLabel ?? id)
    }
}
