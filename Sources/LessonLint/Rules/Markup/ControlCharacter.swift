import LessonSyntax

extension Rule {
    static let controlCharacter: Rule = Rule(
        name: "control-character", severity: .warning,
        summary: "Text holds a control character other than a tab or a line end.",
        reason: "It is invisible in an editor, and can steer a terminal that prints it.",
        examples: [.html(bad: #"<p>▸\u001b[31mRed</p>"#, good: "<p>Red</p>")],
        check: .file { file, findings in
            for (scalar, string, range) in file.loaded.document.suspiciousCharacters where scalar.isStrayControl {
                findings.add(
                    "the control character \(scalar.codePoint) is in the text", help: "Remove it.",
                    at: .inside(string, range),
                    mend: .unsafe(.inside(string, range), ""))
            }
        })
}
