import LessonLocale
import LessonMarkdown
import LessonModel

/// Markdown as prose alone, without a lesson's header or parts.
package enum Markdown {
    /// With `isInline`, a single paragraph gets no tags.
    package static func html(
        of source: String, language: LanguageTag = LanguageTag(""), isInline: Bool = false
    ) -> String {
        let document = MarkdownDocument(Traced(source: Array(source.utf8))[...])
        let renderer = ProseRenderer(document, language: language)
        let isTight = isInline && document.blocks.count == 1
        return renderer.html(document.blocks, isTight: isTight).string
    }
}
