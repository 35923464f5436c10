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

    /// Up to 3.52, the shell marks a fault in the text with "in prepare", and later "Parse error".
    var isAtRunTime: Bool {
        let report = lines.first ?? ""
        return ["Error", "Runtime error"].contains(where: report.hasPrefix)
            && !report.hasPrefix("Error: in prepare")
    }

    /// Without the shell's own words before it, and the error's number after it.
    private var cause: String {
        let report = lines.first ?? ""
        let start = report.ranges(ofBytes: " command line argument: ").first?.upperBound ?? 0
        let bare = Self.leads.reduce(report.slice(start..<report.utf8.count)) { text, lead in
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
        if let stray = Self.strayCharacter(in: query) { return "\(cause) (\(stray))" }
        if cause.includes(#"near ".""#), query.lines.contains(where: { $0.hasPrefix(".") }) {
            return "\(cause) (a command such as .mode belongs to SQLite's shell, and is no SQL)"
        }
        if cause.includes("cannot run ATTACH"), query.uppercased().includes("VACUUM") {
            return "\(cause) (VACUUM attaches a file too)"
        }
        return cause
    }

    /// SQL that is copied from a page or a chat has these, and SQLite takes them for letters.
    private static func strayCharacter(in query: String) -> String? {
        let texts = CodeToken.tokens(of: query, language: .sql).filter {
            $0.kind == .string || $0.kind == .comment
        }
        let names = [
            ("\u{A0}", "no-break space"), ("\u{200B}", "zero-width space"),
            ("\u{200E}", "direction mark"), ("\u{200F}", "direction mark"),
        ]
        for (character, name) in names {
            var ahead = texts[...]
            for range in query.ranges(ofBytes: character) {
                ahead = ahead.drop { $0.range.upperBound <= range.lowerBound }
                guard ahead.first?.range.overlaps(range) != true else { continue }
                var finder = PositionFinder(Array(query.utf8))
                return "line \(finder.position(at: range.lowerBound).line) holds a \(name)"
            }
        }
        return nil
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
