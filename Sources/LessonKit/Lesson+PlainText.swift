import LessonModel
import LessonText

extension Lesson {
    /// The lesson as `lesson show` prints it: wrapped, without markup, and safe to write to a terminal.
    public func plainText(width: Int = 80, showingAnswers: Bool = false) -> String {
        let layout: Layout = Layout(width: width, language: Language(LanguageTag(lang)) ?? .english)
        return Preview(layout: layout, showsAnswers: showingAnswers).lines(of: self).text()
    }
}
