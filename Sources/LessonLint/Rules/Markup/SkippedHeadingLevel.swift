import LessonSyntax

extension Rule {
    static let skippedHeadingLevel: Rule = .init(
        name: "skipped-heading-level",
        severity: .warning,
        summary: "A heading is more than one level below the one before it.",
        reason: """
            Screen readers move by the outline. The lesson's title is level 1, so the body starts \
            at `h2`.
            """,
        examples: [.html(bad: "<h2>One</h2>▸<h4>Two</h4>", good: "<h2>One</h2><h3>Two</h3>")],
        check: .lesson { lesson, findings in
            guard let body = lesson.file.body else { return }
            var previous = 1
            for heading in body.html.elements(where: { $0.headingLevel != nil }) {
                let level = heading.tag?.headingLevel ?? 1
                if level > previous + 1 {
                    findings.add(
                        "an h\(level) follows level \(previous)",
                        help: "Make it an h\(previous + 1).",
                        at: body.place(heading.range))
                }
                previous = level
            }
        })
}
