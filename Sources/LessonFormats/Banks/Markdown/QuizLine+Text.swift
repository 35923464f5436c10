import LessonDrafts
import LessonSyntax

extension QuizLine {
    private static func html(of text: String) -> HTMLDocument {
        HTMLDocument(Markdown.html(of: text, isInline: true))
    }

    static func reading(of text: String) -> String { html(of: text).reading }

    var reading: String { Self.reading(of: text) }
    var endsInQuestionMark: Bool { text.last.map("?؟".contains) == true }

    var hasLinkWithinPage: Bool {
        role != .code && (text.includes("](#") || text.includes("href=\"#"))
    }

    /// Such as "Back to top".
    var isOnlyLinkWithinPage: Bool {
        guard hasLinkWithinPage else { return false }
        let html = Self.html(of: text)
        return html.elements { $0 == .a }.map(\.text.trimmed) == [html.reading.trimmed]
    }

    /// Those tags open in one part of a question and close in another.
    var withoutLayoutTags: String {
        guard role == .prose, text.hasPrefix("<") else { return source }
        var rest = text
        if let summary = rest.ranges(ofBytes: "</summary>", limit: 1).first {
            rest = rest.slice(summary.upperBound..<rest.utf8.count)
        }
        let openings = ["<details", "</details", "<div", "</div", "<p>", "<p ", "</p>"]
        var unread = rest[...]
        while openings.contains(where: unread.hasPrefix), let end = unread.firstIndex(of: ">") {
            unread = unread[end...].dropFirst().drop(while: \.isWhitespace)
        }
        return unread == text ? source : String(unread)
    }
}
