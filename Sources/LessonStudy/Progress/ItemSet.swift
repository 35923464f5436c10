import LessonLocale
import LessonModel
import LessonWorkspace

/// The items of a lesson, a checkpoint or a final, in one language.
package struct ItemSet: Sendable {
    /// Names it in the log, whatever its language and wherever its file is.
    package let key: String
    /// The language that it is filed under, without a region.
    package let language: String
    package let items: [Item]
    /// The id of the lesson or of the checkpoint's section.
    package private(set) var id: String = ""
    package private(set) var title: Phrase = .verbatim("")
    /// The language that the text is written in.
    private(set) var writtenLanguage: LanguageTag
    private(set) var swiftVersion: Int = 5
    private(set) var mark: LessonMark?
    /// The items in another language, if that edition is at hand.
    private let translation: @Sendable (_ language: String) -> [Item]?

    package init(
        key: String, language: String, items: [Item],
        translation: @escaping @Sendable (_ language: String) -> [Item]? = { _ in nil }
    ) {
        self.key = key
        self.language = language
        self.items = items
        self.translation = translation
        writtenLanguage = LanguageTag(language)
    }

    /// `file` is the unit's own, which the caller has read already.
    package init(_ unit: CourseUnit, in file: LoadedFile) {
        self.init(key: unit.key, language: file.language.primary, items: unit.items(in: file)) {
            unit.translation(into: $0).map(unit.items)
        }
        id = unit.id
        mark = LessonMark(file)
        title = unit.name
        writtenLanguage = file.writtenLanguage
        swiftVersion = file.lesson?.swiftVersion ?? swiftVersion
    }

    init(_ lesson: Lesson) {
        let key = CourseUnit.Kind.lesson.key(course: lesson.courseId, id: lesson.id)
        self.init(key: key, language: LanguageTag(lesson.lang).primary, items: lesson.items)
        id = lesson.id
        title = .verbatim(lesson.title.isEmpty ? lesson.id : lesson.title)
        swiftVersion = lesson.swiftVersion
    }

    func wording(at position: Int) -> Wording {
        var wording = Wording(items[position], at: position, of: key, language: language)
        wording.place = mark?.place
        return wording
    }

    /// `nil` where there is no edition in that language.
    func wordings(in other: String) -> [Wording]? {
        translation(other)?.enumerated().map { position, item in
            Wording(item, at: position, of: key, language: other)
        }
    }
}
