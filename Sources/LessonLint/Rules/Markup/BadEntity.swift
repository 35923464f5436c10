import LessonSyntax

extension Rule {
    static let badEntity: Rule = .init(
        name: "bad-entity",
        severity: .warning,
        summary: """
            A character reference is unknown, lacks its semicolon, or stands for no character.
            """,
        reason: """
            It is shown as typed, or as something else than was meant. A plain `&` is fine, but not \
            in `&params`, which browsers show as `¶ms`.
            """,
        examples: [.html(bad: "<p>a ▸&lte; b ▸&amp c</p>", good: "<p>a &le; b &amp; c && d</p>")],
        check: .markup(findBadEntities))
}

/// The lowercase names that HTML reads even at the start of a word, so that `&params` shows `¶ms`.
private let namesWithoutSemicolon: [Substring] = """
    aacute acirc acute aelig agrave amp aring atilde auml brvbar ccedil cedil cent copy curren deg \
    divide eacute ecirc egrave eth euml frac12 frac14 frac34 gt iacute icirc iexcl igrave \
    iquest iuml laquo lt macr micro middot nbsp not ntilde oacute ocirc ograve ordf ordm \
    oslash otilde ouml para plusmn pound quot raquo reg sect shy sup1 sup2 sup3 szlig thorn \
    times uacute ucirc ugrave uml uuml yacute yen yuml
    """.split(separator: " ")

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
            let rest = markup.html.source.utf8.dropFirst(offset + 1)
            guard rest.first?.isLetter == true,
                let name = namesWithoutSemicolon.first(where: { rest.starts(with: $0.utf8) })
            else { continue }
            report(
                "is shown by browsers as one character",
                help: "Write the & as &amp;, or end the name with a semicolon.",
                length: name.utf8.count + 1)
        }
    }
}
