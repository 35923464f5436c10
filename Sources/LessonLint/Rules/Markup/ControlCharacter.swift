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
                let message = "the control character \(character.scalar.codePoint) is in the text"
                let next = character.string.string?.utf8.dropFirst(character.range.upperBound).first
                if let escape = escapes[character.scalar], next?.isLetter == true,
                    file.loaded.draft == nil
                {
                    findings.add(
                        message,
                        help:
                            "JSON reads \(escape) so. If it starts a command of TeX's, double the backslash.",
                        at: place,
                        mend: .unsafe(place, escape))
                    continue
                }
                findings.add(
                    message,
                    help: "Remove it.",
                    at: place,
                    mend: .unsafe(place, ""))
            }
        })
}

/// As in `\beta` and `\frac`.
private let escapes: [Unicode.Scalar: String] = ["\u{8}": "\\b", "\u{C}": "\\f"]
