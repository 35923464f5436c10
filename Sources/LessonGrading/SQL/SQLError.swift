import LessonModel
import LessonSyntax

/// What `sqlite3` says of SQL that it refuses.
struct SQLError {
    private static let leads: [String] = [
        "Error: ", "Parse error: ", "Runtime error: ", "line 0: ", "in prepare, ", "stepping, ",
    ]

    private let lines: [String]

    init(report: String) {
        lines = report.lines
    }

    var isAtRunTime: Bool { lines.first?.includes("stepping") == true }

    /// Without the shell's own words before it, and the error's number after it.
    private var cause: String {
        let bare = Self.leads.reduce(lines.first ?? "") { text, lead in
            text.hasPrefix(lead) ? String(text.dropFirst(lead.count)) : text
        }
        guard let last = bare.split(separator: " ").last, last.hasPrefix("("),
            Int(last.dropFirst().dropLast()) != nil
        else { return bare }
        return bare.dropLast(last.count).trimmed
    }

    /// With a remark where SQLite's words alone would mislead.
    private func explainedCause(in query: String) -> String {
        let cause = cause
        // SQL that is copied from a web page has them, and SQLite takes them for letters.
        if cause.includes("\u{A0}") { return "\(cause) (it holds a no-break space)" }
        if cause.includes(#"near ".""#), query.lines.contains(where: { $0.hasPrefix(".") }) {
            return "\(cause) (a command such as .mode belongs to SQLite's shell, and is no SQL)"
        }
        if cause.includes("cannot run ATTACH"), query.uppercased().includes("VACUUM") {
            return "\(cause) (VACUUM attaches a file too)"
        }
        return cause
    }

    func diagnostic(in query: String) -> Grade.Diagnostic {
        let cause = explainedCause(in: query)
        guard let offset = offset(in: query) else { return Grade.Diagnostic(aboutFile: cause) }
        var finder = PositionFinder(Array(query.utf8))
        let position = finder.position(at: offset)
        return Grade.Diagnostic(
            isError: true, line: position.line, column: position.column, message: cause,
            excerpt: query.lines.dropFirst(position.line - 1).first)
    }

    /// The shell quotes a stretch of the query with its line breaks as spaces, over a caret.
    private func offset(in query: String) -> Int? {
        guard lines.count >= 3, let caret = Array(lines[2].utf8).firstIndex(of: UInt8(ascii: "^"))
        else { return nil }
        let quoted = Array(lines[1].utf8)
        let flat = query.utf8.map { $0.isSpace ? UInt8(ascii: " ") : $0 }
        // With all that is quoted if that is the learner's alone, and else from the caret on.
        for start in [2, caret] where start <= caret && caret < quoted.count {
            if let found = flat.firstRange(of: quoted[start...]) {
                return found.lowerBound + caret - start
            }
        }
        return nil
    }
}
