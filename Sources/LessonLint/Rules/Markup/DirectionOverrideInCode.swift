import LessonSyntax

extension Rule {
    static let directionOverrideInCode: Rule = Rule(
        name: "direction-override-in-code", severity: .error,
        summary: "Code holds an invisible character that changes the direction of text.",
        reason: "The code reads as one thing and runs as another. In prose such characters are fine.",
        examples: [
            .html(
                bad: #"<code>let ok = ▸\u202etrue</code>"#, good: #"<p>\u2067نعم\u2069</p><code>let ok = true</code>"#)
        ],
        check: .file { file, findings in
            func report(_ scalar: Unicode.Scalar, at place: Place) {
                findings.add(
                    "the direction control \(scalar.codePoint) is hidden in code", help: "Remove it.", at: place,
                    mend: .unsafe(place, ""))
            }
            let found: [(scalar: Unicode.Scalar, string: JSONNode, range: Range<Int>)] = file.loaded.document
                .suspiciousCharacters.filter(\.scalar.reordersText)
            for (_, characters) in Dictionary(grouping: found, by: \.string.index) {
                let string: JSONNode = characters[0].string
                let keys: [String] = [string.key, string.parent.key].compactMap(\.string)
                let isCode: Bool = keys.contains(
                    where: ["code", "template", "starter", "solution", "test", "tests", "answers"].contains)
                let ranges: [Range<Int>] = characters.map(\.range)
                let prose: Set<Range<Int>> = Set(file.markup(at: string)?.inProse(ranges) ?? (isCode ? [] : ranges))
                for character in characters where !prose.contains(character.range) {
                    report(character.scalar, at: .inside(string, character.range))
                }
            }
            // Only a number can stand for one of these.
            for markup in file.markup where markup.html.source.includes("&#") {
                for case (let offset, .valid(let text, let length)) in markup.html.unusualReferences {
                    guard let scalar = text.unicodeScalars.first, scalar.reordersText,
                        markup.inProse([offset..<offset + length]).isEmpty
                    else { continue }
                    report(scalar, at: markup.place(offset..<offset + length))
                }
            }
        })
}
