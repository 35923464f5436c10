import LessonLint
import LessonSyntax
import LessonText

extension Diagnostic {
    /// The `text` format: the finding on one line, then its excerpt and its help.
    var lines: [Line] {
        let style: Span.Style = severity.style
        var lines: [Line] = [
            Line([
                Span("\(path):\(line):\(column): ", .strong), Span(severity.rawValue + ": ", style), Span(message),
                Span(" [\(rule)]", .faint),
            ])
        ]
        lines += location.excerpt?.lines(style) ?? []
        if let related {
            lines.append(
                Line([
                    Span("  compare: ", .faint), Span("\(related.path):\(related.start.line):\(related.start.column)"),
                ]))
            lines += related.excerpt?.lines(style) ?? []
        }
        return lines + [Line([Span("  help: ", .faint), Span(help)])]
    }
}

extension Diagnostic.Severity {
    var style: Span.Style { self == .error ? .bad : self == .warning ? .caution : .heading }
}

extension Excerpt {
    func lines(_ style: Span.Style) -> [Line] {
        // A tab would throw the carets out of line.
        let parts: [Span] = [(before, Span.Style.code), (marked, style), (after, .code)].map { text, style in
            Span(Span(Span(text, .code).text).text, style)
        }
        let gutter: Span = Span("    ")
        // Terminals reorder Arabic and measure Hindi in their own ways, so no caret can be lined up under them.
        guard
            (before + marked + after).unicodeScalars.allSatisfy({
                $0.value < 0x300 || (0x2010...0x2027).contains($0.value) || $0 == "↵"
            })
        else {
            return [Line([gutter, parts[0], Span("⟦", style), parts[1], Span("⟧", style), parts[2]])]
        }
        let carets: String =
            String(repeating: " ", count: parts[0].width) + String(repeating: "^", count: max(1, parts[1].width))
        return [Line([gutter] + parts), Line([gutter, Span(carets, style)])]
    }
}
