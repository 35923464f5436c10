import LessonSyntax

extension Rule {
    static let bannedPhrase: Rule = Rule(
        name: "banned-phrase", severity: .warning, isOnByDefault: false,
        summary: "Prose has a phrase that the option `bannedPhrases` lists.",
        reason:
            "Words such as \"simply\" discourage whoever does not find it simple. Only whole words count, and code does not.",
        examples: [
            .html(bad: "<p>▸Simply call it.</p>", good: "<p>Call <code>simply</code>.</p>").with(
                settings: #""options": {"bannedPhrases": ["simply"]}"#)
        ],
        check: .file { file, findings in
            let phrases: [[String]] = file.style.bannedPhrases.map { ProseWord.words(in: HTMLDocument($0)).map(\.text) }
                .filter { !$0.isEmpty }
            guard !phrases.isEmpty else { return }
            for markup in file.markup + file.titles {
                let words: [ProseWord] = ProseWord.words(in: markup.html)
                for start in words.indices {
                    for phrase in phrases where words[start...].lazy.map(\.text).starts(with: phrase) {
                        findings.add(
                            "\(phrase.joined(separator: " ").quoted) is against the house style",
                            help: "Say it another way.",
                            at: markup.place(
                                words[start].range.lowerBound..<words[start + phrase.count - 1].range.upperBound))
                    }
                }
            }
        })
}

extension LintFile {
    /// The plain-text titles, for the rules on prose.
    var titles: [Markup] {
        guard let root, !loaded.isUnrelated else { return [] }
        return [root["title"], root["exercise"]["title"]].compactMap { node in
            node.string.map { Markup(html: HTMLDocument($0), node: node, isBlock: false) }
        }
    }
}
