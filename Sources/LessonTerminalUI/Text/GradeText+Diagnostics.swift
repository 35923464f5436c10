import LessonLocale
import LessonModel
import LessonRendering
import LessonSyntax

// What the compiler said, and what a teacher would add.
extension GradeText {
    package var diagnostics: [Line] {
        var explained: Set<Mistake> = []
        return grade.diagnostics.enumerated().flatMap { index, diagnostic in
            let mistake = diagnostic.mistake.flatMap { explained.insert($0).inserted ? $0 : nil }
            let help = mistake.map(advice) ?? []
            let gap: [Line] = help.isEmpty || index == grade.diagnostics.count - 1 ? [] : [.blank]
            return lines(of: diagnostic) + help + gap
        }
    }

    private func lines(of diagnostic: Grade.Diagnostic) -> [Line] {
        let style: Span.Style = diagnostic.isError ? .bad : .caution
        let severity: Phrase = diagnostic.isError ? .error : .warning
        let position = diagnostic.excerpt == nil ? "" : ":\(diagnostic.line):\(diagnostic.column)"
        var message = diagnostic.message.lines[...]
        var heading = Line([
            Span("\(diagnostic.file ?? file)\(position): ", .strong),
            Span(severity[layout.language] + ": ", style),
        ])
        // Words that run the other way need lines of their own.
        if layout.language.isRightToLeft {
            heading = Line([
                Span(severity[layout.language] + ": ", style),
                Span("\(diagnostic.file ?? file)\(position)", .key),
            ])
            heading.isRightToLeft = true
        } else {
            heading.spans.append(Span(message.popFirst() ?? ""))
        }
        let rest = message.flatMap { said($0, indent: 2, otherwise: .plain) }.indented(by: 2)
        let source = excerpt(of: diagnostic)?.lines(style) ?? []
        let body = layout.language.isRightToLeft ? rest + source : source + rest
        return [heading] + body + suggestion(of: diagnostic)
    }

    private func suggestion(of diagnostic: Grade.Diagnostic) -> [Line] {
        guard let fixIt = diagnostic.fixIt else { return [] }
        let lead = diagnostic.fixItLine.map(Phrase.fixItInLine) ?? .fixIt
        // The compiler leaves a gap where the learner's own code stays.
        let code = fixIt.replacing(bytes: "( )", with: "(…)")
        let spans = [Span(lead[layout.language] + " ", .faint), Span(code, .code)]
        return layout.forOwnWords.narrowed(by: 2).wrap(spans).indented(by: 2)
    }

    private func advice(on mistake: Mistake) -> [Line] {
        let bar = Span("  │ ", .faint)
        let inner = layout.forOwnWords.narrowed(by: bar.width)
        // Every other part between backticks is code.
        let parts = mistake.advice(in: layout.language).split(
            separator: "`", omittingEmptySubsequences: false)
        let html = parts.enumerated().map { index, part in
            let text = String(part).escapedForHTML
            return index.isMultiple(of: 2) ? text : "<code>\(text)</code>"
        }
        let place = teaching(mistake, layout.language).map { inner.say(.taughtIn($0), .faint) }
        return (inner.html(html.joined(), isBlock: false) + (place ?? [])).prefixed(bar, rest: bar)
    }

    /// The diagnostic's line, with the token at its column marked.
    private func excerpt(of diagnostic: Grade.Diagnostic) -> Excerpt? {
        guard let source = diagnostic.excerpt else { return nil }
        let start = String(source.unicodeScalars.prefix(diagnostic.column - 1)).utf8.count
        let token = CodeToken.tokens(of: source).first { $0.range.lowerBound == start }
        return Excerpt(of: token?.range ?? start..<start, in: Array(source.utf8), reach: 60)
    }
}
