import LessonLocale
import LessonModel
import LessonPlatform
import LessonSyntax
import LessonWorkspace

/// An exercise of a course that is taken by itself: a step of practice, or a lesson's scored one.
package struct CourseExercise: Sendable {
    package let named: NamedExercise
    /// Its lesson's quiz.
    package let lesson: ItemSet
    /// The exercise alone.
    let own: ItemSet

    /// Those of one unit, in order. `lesson` holds the unit's quiz.
    static func all(of unit: CourseUnit, in file: LoadedFile, lesson: ItemSet) -> [CourseExercise] {
        // Every step asks for the same translations.
        let translations = Locked<[String: Lesson?]>([:])
        let translate: @Sendable (String) -> Lesson? = { language in
            translations.withLock { known in
                if let lesson = known[language] { return lesson }
                let lesson = unit.translation(into: language)?.lesson
                known.updateValue(lesson, forKey: language)
                return lesson
            }
        }
        return (file.lesson?.namedExercises ?? []).map { named in
            CourseExercise(
                named: named, lesson: lesson,
                own: ItemSet(named, of: lesson, translation: translate))
        }
    }

    /// A file that is too damaged to open has none.
    package static func all(of units: [CourseUnit]) -> [CourseExercise] {
        let byUnit = units.filter { $0.kind == .lesson }.parallelMap { unit -> [CourseExercise] in
            guard let file = try? unit.open() else { return [] }
            return all(of: unit, in: file, lesson: ItemSet(unit, in: file))
        }
        return Array(byUnit.joined())
    }

    /// Where its answers are logged. The scored exercise has one history, in and out of its quiz.
    var origin: ItemOrigin {
        named.isScored
            ? ItemOrigin(set: lesson, position: lesson.items.count - 1)
            : ItemOrigin(set: own, position: 0)
    }

    /// Whether it is a step of practice or has code in it, as opposed to being one more question.
    var isWork: Bool { !named.isScored || named.exercise.hasCode }
}

extension Exercise {
    var hasCode: Bool {
        switch task {
        case .swift, .spotBug, .fill, .external: true
        case .singleChoice, .multiple, .text, .number, .match, .cloze, .open, .choice, .order,
            .unknown:
            false
        }
    }
}

extension History {
    package func status(of exercise: CourseExercise) -> Status {
        let answers = answers(toItemAt: exercise.origin)
        let visits = status(of: exercise.own)
        if visits == .done || answers.contains(where: { $0.score == 1 }) { return .done }
        return answers.isEmpty ? visits : .begun
    }
}
