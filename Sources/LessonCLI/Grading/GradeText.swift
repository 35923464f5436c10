import LessonGrader
import LessonSyntax
import LessonText

/// A grade as people read it.
struct GradeText {
    let layout: Layout
    let file: String
    let grade: Grade

    private static let mostOutputLines: Int = 20

    var lines: [Line] {
        let ran: Bool = grade.checks.contains { $0.isPassed || !$0.message.isEmpty }
        return [grade.diagnostics.flatMap(lines), ran ? checks : [], output, [verdict]].spaced
    }

    var verdict: Line {
        let passed: Int = grade.checks.count(where: \.isPassed)
        let phrase: Phrase = .verdict(grade.verdict, passed: passed, of: grade.checks.count)
        return Line([
            grade.verdict == .passed ? Span("✓ ", .good) : Span("✗ ", .bad), Span(file, .strong),
            Span(": " + phrase[layout.language]),
        ])
    }

    private var checks: [Line] {
        grade.checks.indices.flatMap { index in
            let check: Grade.CheckResult = grade.checks[index]
            let label: [Line] = layout.narrowed(by: 4).text(check.label).prefixed(
                check.isPassed ? Span("  ✓ ", .good) : Span("  ✗ ", .bad))
            return label + check.message.lines.map { Line($0, .code) }.indented(by: 6)
        }
    }

    private var output: [Line] {
        let printed: [String] = grade.output.lines
        let shown: [Line] = printed.prefix(Self.mostOutputLines).map {
            Line(String($0.unicodeScalars.prefix(400)), .code)
        }
        return layout.titled(
            .printed, (shown + (printed.count > Self.mostOutputLines ? [Line("…")] : [])).indented(by: 4))
    }

    private func lines(of diagnostic: Grade.Diagnostic) -> [Line] {
        let style: Span.Style = diagnostic.isError ? .bad : .caution
        let place: String =
            diagnostic.excerpt == nil ? "\(file): " : "\(file):\(diagnostic.line):\(diagnostic.column): "
        let message: [String] = diagnostic.message.lines
        var lines: [Line] = [
            Line([
                Span(place, .strong), Span(diagnostic.isError ? "error: " : "warning: ", style),
                Span(message.first ?? ""),
            ])
        ]
        if let source = diagnostic.excerpt {
            let start: Int = source.unicodeScalars.prefix(diagnostic.column - 1).reduce(0) { $0 + UTF8.width($1) }
            let token: Range<Int>? = CodeToken.tokens(of: source).first { $0.range.lowerBound == start }?.range
            lines += Excerpt(of: token ?? start..<start, in: Array(source.utf8), reach: 60)?.lines(style) ?? []
        }
        return lines + message.dropFirst().map { Line("  " + $0) }
    }
}
