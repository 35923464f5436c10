import LessonSyntax

extension Line {
    /// What shows of a long line that is scrolled by `offset` columns. A mark stands at each end
    /// where it goes on.
    package func window(from offset: Int, width limit: Int) -> Line {
        let cells = spans.flatMap { span in
            span.text.replacing(bytes: "\t", with: "    ").map { Span(String($0), span.style) }
        }
        let total = Line(cells).width
        let isCutAtStart = offset > 0 && total > 0
        let isCutAtEnd = total > offset + limit
        // Each mark takes the place of a column.
        let start = offset > 0 ? offset + 1 : 0
        let end = offset + limit - (isCutAtEnd ? 1 : 0)

        var window = self
        window.spans = isCutAtStart ? [Span("‹", .strong)] : []
        var column = 0
        for cell in cells {
            if column >= start, column + cell.width <= end { window.spans.append(cell) }
            column += cell.width
        }
        if isCutAtEnd { window.spans.append(Span("›", .strong)) }
        return window
    }
}
