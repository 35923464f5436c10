import LessonRendering
import LessonSyntax

extension Excerpt {
    /// The line of source, with its marked part pointed out in `style`.
    package func lines(_ style: Span.Style) -> [Line] {
        let gutter = Span("    ")
        let head = Span(withoutTabs: before, .code)
        let middle = Span(withoutTabs: marked, style)
        let tail = Span(withoutTabs: after, .code)
        guard canLineUpCarets else {
            return [Line([gutter, head, Span("⟦", style), middle, Span("⟧", style), tail])]
        }
        let indent = String(repeating: " ", count: head.width)
        let carets = String(repeating: "^", count: max(1, middle.width))
        return [Line([gutter, head, middle, tail]), Line([gutter, Span(indent + carets, style)])]
    }

    /// Terminals reorder Arabic and measure Hindi in their own ways.
    private var canLineUpCarets: Bool {
        let latin: ClosedRange<Unicode.Scalar> = "\0"..."\u{2FF}"
        let punctuation: ClosedRange<Unicode.Scalar> = "\u{2010}"..."\u{2027}"
        return (before + marked + after).unicodeScalars.allSatisfy {
            latin.contains($0) || punctuation.contains($0) || $0 == "↵"
        }
    }
}

extension Span {
    /// Code's invisible characters are made visible, and a tab, which would throw carets out of
    /// line, becomes what it is in prose.
    fileprivate init(withoutTabs code: String, _ style: Style) {
        let visible = Span(code, .code).text
        self.init(Span(visible, .plain).text, style)
    }
}
