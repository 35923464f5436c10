import LessonDrafts
import LessonSyntax

extension QuizLine {
    static func html(of text: String) -> HTMLDocument {
        HTMLDocument(Markdown.html(of: text, isInline: true))
    }

    var reading: String { Self.html(of: text).reading }
    var indent: Int { source.prefix { $0 == " " }.count }
    var endsInQuestionMark: Bool { text.endsInQuestionMark }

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

extension String {
    var endsInQuestionMark: Bool { last.map("?؟".contains) == true }
}
