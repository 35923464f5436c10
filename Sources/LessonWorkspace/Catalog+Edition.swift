import LessonLocale
import LessonModel
import LessonPlatform

extension Catalog {
    /// A lesson or a course in one language.
    package struct Edition: Sendable, Buildable {
        /// What only the file's content can tell.
        private struct Details: Sendable {
            let courseID: String
            let kind: Lesson.Kind
            let isUsable: Bool
            let title: String
            let hasExercises: Bool

            init(_ file: LoadedFile) {
                courseID = file.lesson?.courseId ?? ""
                kind = file.lesson?.kind ?? .lesson
                isUsable = file.isUsable
                title = file.title
                hasExercises = file.lesson?.namedExercises.isEmpty == false
            }
        }

        package let input: Input
        package let id: String
        package let language: LanguageTag
        package let isCourse: Bool
        /// Course files are few and small, so they are kept.
        package let course: Course?
        /// Whether the file is only read when it is needed.
        let isDeferred: Bool
        private let knownDetails: Locked<Details?>

        /// `nil` for other JSON.
        init?(_ input: Input) {
            self.input = input
            // The bundled translations are known to lie under their ids, and most runs need none.
            if case .bundled = input.origin, input.folder == .lessons,
                let folder = input.folderLanguage, folder.primary != Language.original.rawValue
            {
                id = input.stem
                language = folder
                isCourse = false
                course = nil
                isDeferred = true
                knownDetails = Locked(nil)
                return
            }
            let file = LoadedFile(input)
            guard !file.isUnrelated else { return nil }
            id = file.id
            language = file.language
            // A file that cannot be read is what its folder says.
            isCourse = file.course != nil || (file.lesson == nil && input.folder == .courses)
            course = file.course
            isDeferred = false
            knownDetails = Locked(Details(file))
        }

        /// `nil` for a course file.
        package var courseID: String? { isCourse ? nil : details.courseID }
        package var kind: Lesson.Kind { details.kind }
        /// Whether the file can be opened without a guess.
        package var isUsable: Bool { details.isUsable }
        /// Plain text. Without a title, the id and the summary stand in.
        package var title: String { details.title }
        package var hasExercises: Bool { details.hasExercises }
        package var languageName: String { language.text.lowercased() }
        package var statedCourseID: String { courseID ?? "" }

        private var details: Details {
            knownDetails.withLock { known in
                let details = known ?? Details(LoadedFile(input))
                known = details
                return details
            }
        }
    }
}
