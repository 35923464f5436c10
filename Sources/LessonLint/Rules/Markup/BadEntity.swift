import LessonSyntax

extension Rule {
    static let badEntity: Rule = Rule(
        name: "bad-entity", severity: .warning,
        summary: "A character reference is unknown, lacks its semicolon, or stands for no character.",
        reason: "It is shown as typed, or as something else than was meant. A plain `&` is fine.",
        examples: [.html(bad: "<p>a ▸&lte; b ▸&amp c</p>", good: "<p>a &le; b &amp; c && d</p>")],
        check: .markup { markup, findings in
            for (offset, reading) in markup.html.unusualReferences {
                func report(_ length: Int, _ fault: String, _ help: String, mend: Mend? = nil) {
                    let range: Range<Int> = offset..<offset + length
                    findings.add(
                        "`\(markup.html.source.slice(range).abridged())` \(fault)", help: help, at: markup.place(range),
                        mend: mend)
                }
                switch reading {
                case .unknownName(let length):
                    // In code, `&value;` is more likely an argument than a typo, and it is shown as typed.
                    guard !markup.inProse([offset..<offset + length]).isEmpty else { continue }
                    report(length, "is not a character reference", "Mend the name, or write the & as &amp;.")
                case .unterminated(_, let length):
                    report(
                        length, "lacks its semicolon", "Add it, or write the & as &amp;.",
                        mend: .unsafe(markup.place(offset + length..<offset + length), ";"))
                case .noCharacter(let length): report(length, "stands for no character", "Mend the number.")
                case .valid(let text, let length) where text.unicodeScalars.contains(where: \.isStrayControl):
                    report(length, "stands for a control character", "Remove it.")
                case .valid, .plainAmpersand: break
                }
            }
        })
}
