import LessonSyntax

extension Rule {
    static let translatedLinkDiffers: Rule = Rule(
        name: "translated-link-differs", severity: .warning,
        summary: "A translation links to other pages than the original, a language prefix aside.",
        reason: "A link that was mended or added has reached only one language.",
        examples: [
            .translation(
                of: #""html": "<a href='/lesson/c/b'>Next</a>""#,
                bad: #""html": "<a href='▸/ar/lesson/c/z'>التالي</a>""#,
                good: #""html": "<a href='/ar/lesson/c/b'>التالي</a>""#)
        ],
        check: .translation { translation, findings in
            guard translation.areBodiesComparable, let root = translation.file.root,
                let originalRoot = translation.original.root
            else { return }
            // As sets, since another language may say things in another order.
            let (ours, theirs): (Set<String>, Set<String>) = (
                Set(translation.own.links.map(\.address)), Set(translation.originals.links.map(\.address))
            )
            var lacking: ArraySlice<(address: String, place: Place)> = translation.originals.links.filter {
                !ours.contains($0.address)
            }[...]
            for (address, place) in translation.own.links where !theirs.contains(address) {
                let other: (address: String, place: Place)? = lacking.popFirst()
                findings.add(
                    "the link is \(address.abridged(to: 100)) here, but \(other.map { $0.address.abridged(to: 100) } ?? "not there") in \(translation.language)",
                    help: "Use the same link in both.", at: place,
                    related: translation.original.location(of: other?.place ?? .value(originalRoot)))
            }
            for (address, place) in lacking {
                let part: JSONNode = root[place.node?.pointer.split(separator: "/").first.map(String.init) ?? ""]
                findings.add(
                    "the link to \(address.abridged(to: 100)) in \(translation.language) is missing here",
                    help: "Add it, or remove it there.",
                    at: .value(part.exists ? part : root), related: translation.original.location(of: place))
            }
        })
}
