import LessonSyntax

extension Rule {
    static let translatedKeyDiffers: Rule = Rule(
        name: "translated-key-differs", severity: .error,
        summary:
            "A translation has another answer, number of questions or options, kind of exercise, order or bug line.",
        reason:
            "One of the two is probably out of date, and marks a right answer wrong. The English file counts as the original.",
        examples: [
            .translation(
                of: #""quiz": [{"q": "1 + 1", "options": [{"text": "2"}, {"text": "11"}], "answer": 0}]"#,
                bad: #""quiz": [{"q": "1 + 1", "options": [{"text": "2"}, {"text": "11"}], "answer": ▸1}]"#,
                good: #""quiz": [{"q": "1 + 1", "options": [{"text": "2"}, {"text": "11"}], "answer": 0}]"#)
        ],
        check: .translation { translation, findings in
            func compare(_ keys: [Facets.Key], _ originals: [Facets.Key]) {
                for (key, original) in zip(keys, originals) {
                    guard key.value != original.value else {
                        compare(key.dependents, original.dependents)
                        continue
                    }
                    // A value that is broken in the original has been reported there.
                    guard original.node.exists,
                        translation.original.loaded.shape?.unusable.contains(original.node.index) == false,
                        key.node.exists, translation.file.loaded.shape?.unusable.contains(key.node.index) == false
                    else { continue }
                    findings.add(
                        "\(key.name) is \(key.value.abridged(to: 80)) here, but \(original.value.abridged(to: 80)) in \(translation.language)",
                        help: "Find out which is right, and bring the other in line.", at: .value(key.node),
                        related: translation.original.location(of: .value(original.node)))
                }
            }
            compare(translation.own.keys, translation.originals.keys)
        })
}
