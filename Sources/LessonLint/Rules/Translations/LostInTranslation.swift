import LessonSyntax

extension Rule {
    static let lostInTranslation: Rule = .init(
        name: "lost-in-translation",
        severity: .warning,
        summary:
            "A translation's body lacks a paragraph, a figure or another block of the original.",
        reason: """
            Its readers learn less. Where a translator has joined two paragraphs on purpose, \
            `ignore` says so.
            """,
        examples: [
            .translation(
                of: #""html": "<p>Tea.</p><p>Milk.</p>""#,
                bad: #""html": "▸<p>شاي.</p>""#,
                good: #""html": "<p>شاي.</p><p>حليب.</p>""#)
        ],
        check: .translation { translation, findings in
            let own = translation.ownParts.filter { $0.block?.tag != nil }
            let originals = translation.originalParts.filter { $0.block?.tag != nil }
            guard !own.isEmpty else { return }
            let ownNouns = own.map(\.noun)
            let originalNouns = originals.map(\.noun)
            // Code has a rule of its own.
            for noun in Set(originalNouns).subtracting([HTMLNode.codeNoun]).sorted() {
                let count = ownNouns.count { $0 == noun }
                let wanted = originalNouns.count { $0 == noun }
                guard count < wanted else { continue }
                let parting = zip(own, originals).prefix { $0.outline == $1.outline }.count
                let lost = originals[parting...].first { $0.noun == noun } ?? originals[0]
                findings.add(
                    "the body has \(count.counting(noun)), and the original's has \(wanted)",
                    help: "Translate what is missing. The two seem to part here.",
                    at: own[min(parting, own.count - 1)].place,
                    related: translation.original.pointing(at: lost.place))
            }
        })
}

extension TextPart {
    fileprivate var noun: String { block?.blockNoun ?? "" }

    /// What a block has in common with its translation.
    fileprivate var outline: Set<String> { Set([noun] + inlineCode.map(\.text)) }
}
