import LessonLocale
import LessonModel
import LessonSyntax
import LessonWorkspace

/// A file's questions, for the formats that hold nothing else.
struct QuestionSet: Sendable {
    let path: String
    let id: String
    /// Plain text, on one line.
    let title: String
    let language: LanguageTag
    /// In a course, those of the checkpoints and then those of the final.
    let questions: [Question]

    init(_ file: LoadedFile) {
        let written = file.lesson?.title ?? file.course?.title ?? ""
        path = file.input.path
        id = file.id
        title = (written.isBlank ? file.id : written).collapsingSpaces.safeText.decodingEntities
        language = file.language
        questions = Self.questions(in: file)
    }

    /// The title as one name in a path of Moodle's categories.
    var category: String { title.escapedAsText.replacing(bytes: "/", with: "//") }

    private static func questions(in file: LoadedFile) -> [Question] {
        if let lesson = file.lesson { return lesson.quiz }
        guard let course = file.course else { return [] }
        let checkpoints = course.checkpoints.sorted { $0.key < $1.key }
        return checkpoints.flatMap(\.value) + course.final
    }
}
