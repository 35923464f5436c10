import LessonSyntax

extension Rule {
    static let translatedKeyDiffers: Rule = .init(
        name: "translated-key-differs",
        severity: .error,
        summary: """
            A translation has another answer, number of questions or options, kind of exercise, \
            order or bug line.
            """,
        reason: """
            One of the two is probably out of date, and marks a right answer wrong.
            """,
        examples: [
            .translation(
                of:
                    #""quiz": [{"q": "1 + 1", "options": [{"text": "2"}, {"text": "11"}], "answer": 0}]"#,
                bad:
                    #""quiz": [{"q": "1 + 1", "options": [{"text": "2"}, {"text": "11"}], "answer": ▸1}]"#,
                good:
                    #""quiz": [{"q": "1 + 1", "options": [{"text": "2"}, {"text": "11"}], "answer": 0}]"#
            )
        ],
        check: .translation { translation, findings in
            compare(
                translation.own.keys, with: translation.originals.keys, in: translation,
                findings: &findings)
        })
}

private func compare(
    _ keys: [Facets.Key], with originals: [Facets.Key], in translation: Translation,
    findings: inout Findings
) {
    for (key, original) in zip(keys, originals) {
        if key.value == original.value {
            compare(key.dependents, with: original.dependents, in: translation, findings: &findings)
            continue
        }
        // A value that is broken in either file has been reported there.
        guard translation.original.isUsable(original.node) else { continue }
        guard translation.file.isUsable(key.node) else { continue }
        let here = key.value.abridged(to: 80)
        let there = original.value.abridged(to: 80)
        findings.add(
            "\(key.name) is \(here) here, but \(there) in \(translation.language)",
            help: "Find out which is right, and bring the other in line.",
            at: .value(key.node),
            related: translation.original.pointing(at: .value(original.node)))
    }
}

extension LintFile {
    fileprivate func isUsable(_ node: JSONNode) -> Bool {
        node.exists && loaded.shape?.unusable.contains(node.index) == false
    }
}
