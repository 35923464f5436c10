import LessonLint
import LessonRendering
import LessonSyntax
import LessonTerminalUI

extension Diagnostic {
    /// The `text` format: the finding on one line, then its excerpt and its help.
    var lines: [Line] {
        let style = severity.style
        let finding = Line([
            Span("\(location): ", .strong),
            Span(severity.rawValue + ": ", style),
            Span(message),
            Span(" [\(rule)]", .faint),
        ])
        var lines = [finding]
        lines += location.excerpt?.lines(style) ?? []
        if let related {
            lines.append(Line([Span("  compare: ", .faint), Span(related.description)]))
            lines += related.excerpt?.lines(style) ?? []
        }
        lines.append(Line([Span("  help: ", .faint), Span(help)]))
        return lines
    }
}

extension Diagnostic.Severity {
    var style: Span.Style {
        switch self {
        case .error: .bad
        case .warning: .caution
        case .note: .heading
        }
    }
}
