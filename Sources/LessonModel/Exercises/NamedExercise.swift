import LessonLocale
import LessonSyntax

/// One of a lesson's exercises, under the name that commands, files and progress know it by.
package struct NamedExercise: Sendable {
    /// The name of a scored exercise that has no id.
    package static let scoredName: String = "exercise"

    package let name: String
    package let exercise: Exercise
    /// Whether it is the one that ends the quiz, and not a step of practice.
    package let isScored: Bool

    package var heading: Phrase { .titled(isScored ? .exercise : .practice, exercise.title) }

    fileprivate init(_ exercise: Exercise, fallbackName: String, isScored: Bool) {
        let id = exercise.id ?? ""
        name = id.isBlank ? fallbackName : id
        self.exercise = exercise
        self.isScored = isScored
    }
}

extension Lesson {
    /// The steps of practice, and then the scored exercise.
    package var namedExercises: [NamedExercise] {
        let steps = zip(1..., practice).map { number, step in
            NamedExercise(step, fallbackName: "practice-\(number)", isScored: false)
        }
        guard let exercise else { return steps }
        return steps + [
            NamedExercise(exercise, fallbackName: NamedExercise.scoredName, isScored: true)
        ]
    }
}
