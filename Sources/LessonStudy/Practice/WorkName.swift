import LessonModel
import LessonWorkspace

/// What a file of a learner's code is for. Its parts come from a lesson, and are untrusted.
package struct WorkName: Sendable {
    /// Whose work it is.
    package enum Subject: Sendable, Equatable {
        case scoredExercise
        case step(String)
        case example(Int)
    }

    package let lessonID: String
    package let courseID: String
    /// What tells the lesson from others with its id: for its present place, and then for each
    /// that it had before. It is `nil` where nothing has to.
    package let suffixes: [String?]
    package let subject: Subject
    package let language: GradedLanguage
    /// How often the learner has solved it before, where they are to solve it afresh.
    package var round: Int = 0

    init(_ set: ItemSet, history: History?) {
        lessonID = set.id
        courseID = set.courseID
        language = set.items.last?.interpretedLanguage ?? .swift
        subject = set.step.map(Subject.step) ?? .scoredExercise
        let own = set.mark?.place
        let earlier = (history?.loggedPlaces(of: set) ?? []).filter { $0 != own }
        suffixes = ([own] + earlier.sorted { $0 ?? "" < $1 ?? "" }).map(Self.suffix)
    }

    package init(_ example: CodeExample, of file: LoadedFile) {
        lessonID = file.id
        courseID = file.lesson?.courseId ?? ""
        language = example.language ?? .swift
        subject = .example(example.number)
        suffixes = [Self.suffix(for: LessonMark(file)?.place)]
    }

    private static func suffix(for place: String?) -> String? {
        place.map { String($0.suffix(6)) }
    }
}
