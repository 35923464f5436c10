import LessonSyntax

extension Rule {
    static let textReadAsTag: Rule = .init(
        name: "text-read-as-tag",
        severity: .error,
        summary: "Text such as the `<Int>` of `Array<Int>` is read as a tag.",
        reason: "A browser shows only `Array`.",
        examples: [.html(bad: "<code>Array▸<Int></code>", good: "<code>Array&lt;Int></code>")],
        check: .markup { markup, findings in
            for fault in markup.html.faults where fault.kind == .textReadAsTag {
                let text = markup.html.source.slice(fault.range).abridged()
                findings.add(
                    "`\(text)` is read as a tag, so browsers swallow it",
                    help: "Write the < as &lt;.",
                    at: markup.place(fault.range),
                    mend: .unsafe(markup.place(fault.range.prefix(1)), "&lt;"))
            }
        })
}
