import LessonLocale
import LessonModel
import LessonSyntax

/// Lays a lesson's HTML out as lines of a given width.
package struct Layout: Sendable {
    /// How far code without line numbers stands from the margin.
    static let codeIndent: Int = 4

    package var width: Int
    /// The language of the labels that LessonKit adds.
    package var language: Language

    /// The direction of the lesson's own text.
    package var isRightToLeft: Bool

    /// Whether colour will show where inline code is, so that it needs no backticks.
    package var isColoured: Bool
    /// Whether the blocks that can run are headed by their numbers.
    package var numbersExamples: Bool = false
    /// By their offsets. Only a body has any, so that no question gives its answer away.
    var examples: [Int: CodeExample] = [:]

    package init(
        width: Int, language: Language, content: LanguageTag? = nil, isColoured: Bool = false
    ) {
        self.isColoured = isColoured
        isRightToLeft = (content ?? language.tag).isRightToLeft
        self.width = width
        self.language = language
    }

    package func narrowed(by columns: Int) -> Layout {
        var layout = self
        layout.width = max(2, width - columns)
        return layout
    }

    /// For what LessonKit says itself, which may run the other way than the lesson.
    package var forOwnWords: Layout {
        var layout = self
        layout.isRightToLeft = language.isRightToLeft
        return layout
    }

    /// Plain text, wrapped.
    package func text(_ text: String, _ style: Span.Style = .plain) -> [Line] {
        wrap([Span(text.collapsingSpaces, style)]).directed(
            rightToLeft: isRightToLeft || (language.isRightToLeft && text.hasRightToLeftText))
    }

    /// One of LessonKit's own labels or messages, wrapped.
    package func say(_ phrase: Phrase, _ style: Span.Style = .plain) -> [Line] {
        text(phrase[language], style).directed(rightToLeft: language.isRightToLeft)
    }

    package func wrap(_ spans: [Span]) -> [Line] {
        Wrapper.wrap(spans, width: width).directed(rightToLeft: isRightToLeft)
    }

    /// Wraps the messages that are too long under their own indent. Code and the marks under it
    /// stay whole.
    package func fitting(_ lines: [Line]) -> [Line] {
        lines.flatMap { line -> [Line] in
            let indent = line.plainText.prefix { $0 == " " }.count
            let isCode = indent == Self.codeIndent
            if isCode || line.width <= width { return [line] }
            if let rows = line.foldingCode(to: width) { return rows }
            // In the style of code, a long message could not break.
            let spans = line.spans.drop(while: \.text.isBlank).map { span in
                Span(span.text, span.style.isCode ? .plain : span.style)
            }
            return Wrapper.wrap(spans, width: width - indent).directed(
                rightToLeft: line.isRightToLeft
            ).indented(by: indent)
        }
    }

    /// HTML of any kind. Text without tags keeps its line breaks only where `isBlock`.
    package func html(_ source: String, isBlock: Bool = true) -> [Line] {
        let document = HTMLDocument(source)
        if !isBlock, document.hasLostMarkup { return prose(document.runs) }
        return blocks(document.blocks)
    }

    /// Inline HTML behind a marker such as a bullet or a number.
    package func item(_ marker: String, _ style: Span.Style = .plain, html source: String) -> [Line]
    {
        narrowed(by: marker.displayWidth).html(source, isBlock: false).prefixed(Span(marker, style))
    }

    package func heading(_ title: String, level: Int) -> [Line] {
        underlined(text(title, .heading), level: level)
    }
}

extension String {
    /// With spaces in front, up to a width in columns.
    package func leftPadded(to width: Int) -> String {
        String(repeating: " ", count: Swift.max(0, width - displayWidth)) + self
    }

    /// With spaces behind, up to a width in columns.
    package func rightPadded(to width: Int) -> String {
        self + String(repeating: " ", count: Swift.max(0, width - displayWidth))
    }
}
