import LessonSyntax

extension Rule {
    static let controlCharacter: Rule = .init(
        name: "control-character",
        severity: .warning,
        summary: "Text holds a control character other than a tab or a line end.",
        reason: "It is invisible in an editor, and can steer a terminal that prints it.",
        examples: [.html(bad: #"<p>▸\u001b[31mRed</p>"#, good: "<p>Red</p>")],
        check: .file { file, findings in
            for character in file.suspiciousCharacters {
                guard character.scalar.isStrayControl else { continue }
                let place = Place.inside(character.string, character.range)
                findings.add(
                    "the control character \(character.scalar.codePoint) is in the text",
                    help: "Remove it.",
                    at: place,
                    mend: .unsafe(place, ""))
            }
        })
}
