import LessonModel
import LessonSyntax
import LessonWorkspace

/// Tells a lesson from another with its id. Only a lesson that names no course needs one.
///
/// Saved logs hold these, so the way in which each part is worked out must never change.
package struct LessonMark: Sendable, Hashable {
    /// A hash of where its file lies, which is the same for all its translations.
    let place: String
    /// A hash of what it says, by which an exact copy is known.
    let digest: String

    init(place: String, digest: String) {
        self.place = place
        self.digest = digest
    }

    init?(_ file: LoadedFile) {
        guard let lesson = file.lesson,
            let place = Self.place(of: file.input, inCourse: lesson.courseId)
        else { return nil }
        self.place = place
        digest = StableHash(of: [lesson.title, lesson.html] + lesson.items.map(\.prompt)).hex
    }

    static func place(of input: Input, inCourse course: String?) -> String? {
        course == "" ? StableHash(of: [input.siteRoot, input.stem]).hex : nil
    }
}
