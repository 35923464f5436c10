import LessonModel
import LessonSyntax

extension Rule {
    static let lostMarkup: Rule = .init(
        name: "lost-markup",
        severity: .warning,
        summary: "A lesson's `html` has no tag at all.",
        reason: """
            It was probably copied from the rendered page. A browser shows it as one long \
            paragraph.
            """,
        examples: [
            .lesson(bad: #""html": ▸"One.\nTwo.""#, good: #""html": "<p>One.</p>\n<p>Two.</p>""#)
        ],
        check: .lesson { lesson, findings in
            guard lesson.file.html(at: lesson["html"])?.hasLostMarkup == true else { return }
            findings.add(
                "\"html\" has no tags: its markup seems lost",
                help: "Copy the page's source, not the rendered text.",
                at: lesson["html"])
        })
}
