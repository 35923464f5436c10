import LessonSyntax

extension Rule {
    static let bannedPhrase: Rule = .init(
        name: "banned-phrase",
        severity: .warning,
        isOnByDefault: false,
        summary: "Prose has a phrase that the option `bannedPhrases` lists.",
        reason: """
            Words such as "simply" discourage whoever does not find it simple. Only whole words \
            count, and code does not.
            """,
        examples: [
            .html(bad: "<p>▸Simply call it.</p>", good: "<p>Call <code>simply</code>.</p>").with(
                settings: #""options": {"bannedPhrases": ["simply"]}"#)
        ],
        check: .file(findBannedPhrases))
}

private func findBannedPhrases(in file: LintFile, findings: inout Findings) {
    let phrases = file.style.bannedPhrases
        .map { ProseWord.words(in: HTMLDocument($0)).map(\.text) }
        .filter { !$0.isEmpty }
    guard !phrases.isEmpty else { return }
    for markup in file.markup + file.titles {
        let words = ProseWord.words(in: markup.html)
        for start in words.indices {
            for phrase in phrases where words[start...].lazy.map(\.text).starts(with: phrase) {
                let last = words[start + phrase.count - 1]
                findings.add(
                    "\(phrase.joined(separator: " ").quoted) is against the house style",
                    help: "Say it another way.",
                    at: markup.place(words[start].range.lowerBound..<last.range.upperBound))
            }
        }
    }
}
