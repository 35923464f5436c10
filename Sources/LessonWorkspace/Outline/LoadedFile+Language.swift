import LessonLocale
import LessonModel

extension LoadedFile {
    /// The language that the text is written in, which for an untranslated copy is not its folder's.
    package var writtenLanguage: LanguageTag {
        guard let tag = lesson?.lang, !tag.isEmpty else { return language }
        return LanguageTag(tag)
    }
}
