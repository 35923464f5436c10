import LessonSyntax

extension Rule {
    static let textReadAsTag: Rule = .init(
        name: "text-read-as-tag",
        severity: .error,
        summary: "Text such as the `<Int>` of `Array<Int>` is read as a tag.",
        reason: "A browser shows only `Array`.",
        examples: [.html(bad: "<code>Array▸<Int></code>", good: "<code>Array&lt;Int></code>")],
        check: .markup { markup, findings in
            let faults = markup.html.faults.filter { $0.kind == .textReadAsTag }
            guard !faults.isEmpty else { return }
            let drawings = markup.html.source.spans(from: "<svg", to: "</svg>")
            for fault in faults {
                // The shapes of a drawing that was closed too early are tags. `unbalanced-tag`
                // names the cause.
                if drawings.contains(where: { $0.contains(fault.range.lowerBound) }) { continue }
                let text = markup.html.source.slice(fault.range).abridged()
                findings.add(
                    "`\(text)` is read as a tag, so browsers swallow it",
                    help: "Write the < as &lt;.",
                    at: markup.place(fault.range),
                    mend: .unsafe(markup.place(fault.range.prefix(1)), "&lt;"))
            }
        })
}
