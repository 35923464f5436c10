import LessonSyntax

extension Rule {
    static let translatedLinkDiffers: Rule = .init(
        name: "translated-link-differs",
        severity: .warning,
        summary: "A translation links to other pages than the original, their language aside.",
        reason: """
            A link that was mended or added has reached only one language. An address may name each \
            file's own language, and a link to Wikipedia may lead to that language's edition.
            """,
        examples: [
            .translation(
                of: #""html": "<a href='/lesson/c/b'>Next</a>""#,
                bad: #""html": "<a href='▸/ar/lesson/c/z'>التالي</a>""#,
                good: #""html": "<a href='/ar/lesson/c/b'>التالي</a>""#)
        ],
        check: .translation(compareLinks))
}

private func compareLinks(of translation: Translation, findings: inout Findings) {
    guard translation.areBodiesComparable else { return }
    guard let root = translation.file.root, let originalRoot = translation.original.root else {
        return
    }
    let changes = LinkChanges(in: translation)
    for (link, replaced) in changes.added {
        let here = link.address.abridged(to: 100)
        let there = replaced?.address.abridged(to: 100) ?? "not there"
        findings.add(
            "the link is \(here) here, but \(there) in \(translation.language)",
            help: "Use the same link in both.",
            at: link.place,
            related: translation.original.pointing(at: replaced?.place ?? .value(originalRoot)))
    }
    for link in changes.lacking {
        let topKey = link.place.node?.pointer.split(separator: "/").first ?? ""
        let part = root[String(topKey)].exists ? root[String(topKey)] : root
        let address = link.address.abridged(to: 100)
        findings.add(
            "the link to \(address) in \(translation.language) is missing here",
            help: "Add it, or remove it there.",
            at: translation.place(matching: link.place) ?? .value(part),
            knownBy: part,
            related: translation.original.pointing(at: link.place))
    }
}
