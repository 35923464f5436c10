import LessonSyntax

extension Rule {
    static let directionOverrideInCode: Rule = .init(
        name: "direction-override-in-code",
        severity: .error,
        summary: "Code holds an invisible character that changes the direction of text.",
        reason: """
            The code reads as one thing and runs as another. In prose such characters are fine.
            """,
        examples: [
            .html(
                bad: #"<code>let ok = ▸\u202etrue</code>"#,
                good: #"<p>\u2067نعم\u2069</p><code>let ok = true</code>"#)
        ],
        check: .file { file, findings in
            findCharacters(in: file, findings: &findings)
            findCharacterReferences(in: file, findings: &findings)
        })
}

/// The keys whose text is code, or whose lists and objects hold code.
private let codeKeys: [String] = [
    "code", "template", "starter", "solution", "test", "tests", "answers", "setup", "call",
    "returns",
]

private func findCharacters(in file: LintFile, findings: inout Findings) {
    let found = file.suspiciousCharacters.filter(\.scalar.reordersText)
    for characters in Dictionary(grouping: found, by: \.string.index).values {
        let string = characters[0].string
        let harmless = Set(proseRanges(among: characters.map(\.range), of: string, in: file))
        for character in characters where !harmless.contains(character.range) {
            report(character.scalar, at: .inside(string, character.range), findings: &findings)
        }
    }
}

private func proseRanges(among ranges: [Range<Int>], of string: JSONNode, in file: LintFile)
    -> [Range<Int>]
{
    if let markup = file.markup(at: string) { return markup.inProse(ranges) }
    let keys = [string.key, string.parent.key].compactMap(\.string)
    return keys.contains(where: codeKeys.contains) ? [] : ranges
}

private func findCharacterReferences(in file: LintFile, findings: inout Findings) {
    // Only a number can stand for one of these characters.
    for markup in file.richMarkup where markup.html.mayHaveReferences {
        guard markup.html.source.includes("&#") else { continue }
        let references = markup.html.unusualReferences
        let inProse = markup.inProse(offsets: references.map(\.offset))
        for (offset, reading) in references {
            guard case .valid(let text, let length) = reading else { continue }
            guard let scalar = text.unicodeScalars.first, scalar.reordersText else { continue }
            let range = offset..<offset + length
            guard !inProse.contains(offset) else { continue }
            report(scalar, at: markup.place(range), findings: &findings)
        }
    }
}

private func report(_ scalar: Unicode.Scalar, at place: Place, findings: inout Findings) {
    findings.add(
        "the direction control \(scalar.codePoint) is hidden in code",
        help: "Remove it.",
        at: place,
        mend: .unsafe(place, ""))
}
