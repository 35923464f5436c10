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
            guard file.loaded.document.source.bytes.withUnsafeBufferPointer(mayHaveMark) else { return }
            let marks: [String] = ["TODO", "FIXME", "TBD", "Lorem ipsum"]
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

private func mayHaveMark(_ bytes: Bytes) -> Bool {
    var offset: Int = -1
    while true {
        // The third letter of each mark, two places after its first.
        offset = bytes.firstHit(from: offset + 1, to: bytes.count) { offset in
            let (first, third): (Lanes, Lanes) = (bytes.lanes(at: offset), bytes.lanes(at: offset &+ 2))
            return (first.equal(0x54) .& third.equal(0x44)) .| third.equal(0x58)
                .| (first.equal(0x4C) .& third.equal(0x72))
        }
        guard offset < bytes.count else { return false }
        if bytes.has("TODO", at: offset) || bytes.has("FIXME", at: offset) || bytes.has("TBD", at: offset)
            || bytes.has("Lorem", at: offset)
        {
            return true
        }
    }
}
