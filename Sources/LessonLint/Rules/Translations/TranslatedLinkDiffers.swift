import LessonLocale
import LessonSyntax
import LessonWorkspace

extension Rule {
    static let translatedLinkDiffers: Rule = .init(
        name: "translated-link-differs",
        severity: .warning,
        summary: "A translation links to other pages than the original, a language prefix aside.",
        reason: """
            A link that was mended or added has reached only one language. A link to Wikipedia may \
            lead to the edition in the translation's language.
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
    // As sets, since another language may say things in another order.
    let ownPages = Set(translation.own.links.map(\.page))
    let originalPages = Set(translation.originals.links.map(\.page))
    let added = translation.own.links.filter { !originalPages.contains($0.page) }
    var lacking = ArraySlice(translation.originals.links.filter { !ownPages.contains($0.page) })
    let ownWikipedia = "https://\(translation.file.loaded.language.primary).wikipedia.org/"

    for link in added {
        // An added link most likely stands in for a lacking one, and the two are one fault.
        let replaced = lacking.popFirst()
        // Its articles have other names in each language.
        if link.address.hasPrefix(ownWikipedia),
            replaced?.address.includes(".wikipedia.org/") == true
        {
            continue
        }
        let here = link.address.abridged(to: 100)
        let there = replaced?.address.abridged(to: 100) ?? "not there"
        findings.add(
            "the link is \(here) here, but \(there) in \(translation.language)",
            help: "Use the same link in both.",
            at: link.place,
            related: translation.original.pointing(at: replaced?.place ?? .value(originalRoot)))
    }
    for link in lacking {
        // Reported at the part of the lesson that has the link in the original.
        let topKey = link.place.node?.pointer.split(separator: "/").first ?? ""
        let part = root[String(topKey)]
        let address = link.address.abridged(to: 100)
        findings.add(
            "the link to \(address) in \(translation.language) is missing here",
            help: "Add it, or remove it there.",
            at: .value(part.exists ? part : root),
            related: translation.original.pointing(at: link.place))
    }
}
