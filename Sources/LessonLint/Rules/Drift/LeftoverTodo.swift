import LessonSyntax

extension Rule {
    static let leftoverTodo: Rule = Rule(
        name: "leftover-todo", severity: .warning,
        summary: "Prose holds TODO, FIXME, TBD or Lorem ipsum.",
        reason: "A draft has gone out unfinished. In code, such as a starter, these are fine.",
        examples: [
            .html(bad: "<p>▸TODO: explain.</p>", good: "<p>Build a TODO list.</p><pre>// TODO: your code</pre>")
        ],
        check: .file { file, findings in
            let source: [UInt8] = file.loaded.document.source.bytes
            let marks: [String] = ["TODO", "FIXME", "TBD", "Lorem ipsum"].filter { mark in

                source.withUnsafeBufferPointer { bytes in mark.withBytes { bytes.firstRange(of: $0, from: 0) != nil } }
            }
            guard !marks.isEmpty else { return }
            for markup in file.markup + file.titles {
                for range in markup.inProse(marks.flatMap { markup.html.source.ranges(ofBytes: $0) }) {
                    let isPartOfAName: Bool = markup.html.source.withBytes { bytes in
                        let nouns: [StaticString] = [" list", " app", " item", " comment", "-list", " marker"]
                        return bytes[orZero: range.lowerBound - 1].isAlphanumeric
                            || bytes[orZero: range.upperBound].isAlphanumeric
                            || nouns.contains { bytes.has(anyCase: $0, at: range.upperBound) }
                    }
                    guard !isPartOfAName else { continue }
                    findings.add(
                        "a \(markup.html.source.slice(range)) is left in the text", help: "Finish it, or remove it.",
                        at: markup.place(range))
                }
            }
        })
}
