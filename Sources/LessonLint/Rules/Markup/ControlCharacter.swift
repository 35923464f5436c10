import LessonSyntax

extension Rule {
    static let controlCharacter: Rule = .init(
        name: "control-character",
        severity: .warning,
        summary: "Text holds a control character other than a tab or a line end.",
        reason: "It is invisible in an editor, and can steer a terminal that prints it.",
        examples: [.html(bad: #"<p>▸\u001b[31mRed</p>"#, good: "<p>Red</p>")],
        check: .file { file, findings in
            // By the index of their strings, so that each is decoded once.
            var texts: [Int: String] = [:]
            for character in file.suspiciousCharacters {
                guard character.scalar.isStrayControl else { continue }
                let place = Place.inside(character.string, character.range)
                let text = texts[character.string.index] ?? character.string.string ?? ""
                texts[character.string.index] = text
                let next = text.utf8.dropFirst(character.range.upperBound).first
                let mayBeTeX = next?.isLetter == true && file.loaded.draft == nil
                let escape = mayBeTeX ? escapes[character.scalar] : nil
                let helpWithTeX = escape.map {
                    "If \($0) starts a command of TeX's, double its backslash."
                }
                findings.add(
                    "the control character \(character.scalar.codePoint) is in the text",
                    help: helpWithTeX ?? "Remove it.",
                    at: place,
                    mend: .unsafe(place, escape ?? ""))
            }
        })
}

/// How JSON spells them, as at the start of `\beta` and `\frac`.
private let escapes: [Unicode.Scalar: String] = ["\u{8}": "\\b", "\u{C}": "\\f"]
