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
    let clues = clues(to: phrases)
    for markup in file.markup + file.titles
    where clues?.hasMatch(in: markup.html.source) ?? true {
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

/// A search that rules out most texts. There is none beyond ASCII, where a word has many spellings.
private func clues(to phrases: [[String]]) -> WordSearch? {
    let longestWords = phrases.compactMap { phrase in phrase.max { $0.count < $1.count } }
    guard longestWords.joined().allSatisfy(\.isASCII) else { return nil }
    return WordSearch(for: longestWords, ignoringCase: true)
}
