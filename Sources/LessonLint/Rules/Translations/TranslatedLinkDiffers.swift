import LessonSyntax

extension Rule {
    static let translatedLinkDiffers: Rule = .init(
        name: "translated-link-differs",
        severity: .warning,
        summary: "A translation links to other pages than the original, a language prefix aside.",
        reason: "A link that was mended or added has reached only one language.",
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

    // Those that have a likely partner choose first.
    let lackingHosts = Set(lacking.map(\.host))
    let likely = added.filter { lackingHosts.contains($0.host) }
    for link in likely + added.filter({ !lackingHosts.contains($0.host) }) {
        // An added link most likely stands in for a lacking one, and the two are one fault.
        let replaced = lacking.removeMostAlike(link)
        if let replaced, link.isOtherWikipedia(than: replaced) { continue }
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

extension Facets.Link {
    /// Empty for an address within the site.
    fileprivate var host: Substring {
        address.includes("://") ? address.split(separator: "/").dropFirst().first ?? "" : ""
    }

    /// Its articles have other names in each language.
    fileprivate func isOtherWikipedia(than other: Self) -> Bool {
        host != other.host && [host, other.host].allSatisfy { $0.hasSuffix(".wikipedia.org") }
    }
}

extension ArraySlice<Facets.Link> {
    /// Takes out the one that starts most like `link`. It looks only at the next few, so that a long
    /// list is not searched for each link.
    fileprivate mutating func removeMostAlike(_ link: Facets.Link) -> Facets.Link? {
        func likeness(at index: Int) -> Int {
            if link.isOtherWikipedia(than: self[index]) { return .max }
            return zip(self[index].page.utf8, link.page.utf8).prefix(while: ==).count
        }
        guard let best = indices.prefix(50).min(by: { likeness(at: $0) > likeness(at: $1) }) else {
            return nil
        }
        swapAt(startIndex, best)
        return popFirst()
    }
}
