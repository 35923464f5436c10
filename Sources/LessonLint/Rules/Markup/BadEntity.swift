import LessonSyntax

extension Rule {
    static let badEntity: Rule = .init(
        name: "bad-entity",
        severity: .warning,
        summary: """
            A character reference is unknown, lacks its semicolon, or stands for no character.
            """,
        reason: "It is shown as typed, or as something else than was meant. A plain `&` is fine.",
        examples: [.html(bad: "<p>a ▸&lte; b ▸&amp c</p>", good: "<p>a &le; b &amp; c && d</p>")],
        check: .markup(findBadEntities))
}

private func findBadEntities(in markup: Markup, findings: inout Findings) {
    let references = markup.html.unusualReferences
    guard !references.isEmpty else { return }
    let inProse = markup.inProse(offsets: references.map(\.offset))
    for (offset, reading) in references {
        func report(_ fault: String, help: String, length: Int, mend: Mend? = nil) {
            let range = offset..<offset + length
            let reference = markup.html.source.slice(range).abridged()
            findings.add("`\(reference)` \(fault)", help: help, at: markup.place(range), mend: mend)
        }
        switch reading {
        case .unknownName(let length):
            // In code, `&value;` is more likely an argument than a typo, and it is shown as typed.
            guard inProse.contains(offset) else { continue }
            report(
                "is not a character reference",
                help: "Mend the name, or write the & as &amp;.",
                length: length)
        case .unterminated(_, let length):
            let end = offset + length
            report(
                "lacks its semicolon",
                help: "Add it, or write the & as &amp;.",
                length: length,
                mend: .unsafe(markup.place(end..<end), ";"))
        case .noCharacter(let length):
            report("stands for no character", help: "Mend the number.", length: length)
        case .valid(let text, let length):
            guard text.unicodeScalars.contains(where: \.isStrayControl) else { continue }
            report("stands for a control character", help: "Remove it.", length: length)
        case .plainAmpersand:
            break
        }
    }
}
