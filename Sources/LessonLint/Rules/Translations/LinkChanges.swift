import LessonLocale
import LessonSyntax
import LessonWorkspace

/// The links that only a translation has, and those that only its original has.
struct LinkChanges {
    /// Each with the original's link that it seems to stand in for, since the two are one fault.
    let added: [(link: Facets.Link, replaced: Facets.Link?)]
    let lacking: [Facets.Link]

    init(in translation: Translation) {
        let language = translation.file.loaded.language
        let own = translation.own.links.map { Target($0, in: language) }
        let originals = translation.originals.links.map {
            Target($0, in: translation.original.loaded.language)
        }
        var new = own.missing(from: originals)
        var old = originals.missing(from: own)
        var replaced: [(new: Target, old: Target)] = []
        // From the surest sign that one replaces the other to the weakest.
        let signs: [(Target) -> [String]] = [
            { [$0.site, $0.follows] }, { [$0.site] }, { [$0.follows] },
        ]
        for sign in signs {
            replaced += Self.takePairs(from: &new, and: &old, by: sign)
        }
        // Its articles have other names in each language.
        let ownWikipedia = "//\(language.primary).wikipedia.org/"
        replaced.removeAll { $0.site == $1.site && $0.link.address.includes(ownWikipedia) }
        added = replaced.map { ($0.link, $1.link) } + new.map { ($0.link, nil) }
        lacking = old.map(\.link)
    }

    private static func takePairs(
        from new: inout [Target], and old: inout [Target], by sign: (Target) -> [String]
    ) -> [(new: Target, old: Target)] {
        var waiting = Dictionary(grouping: old.indices.reversed()) { sign(old[$0]) }
        var pairs: [(new: Target, old: Target)] = []
        var unpaired: [Target] = []
        for target in new {
            if let partner = waiting[sign(target)]?.popLast() {
                pairs.append((target, old[partner]))
            } else {
                unpaired.append(target)
            }
        }
        new = unpaired
        old = waiting.values.joined().sorted().map { old[$0] }
        return pairs
    }
}

/// What a link leads to, in whichever language.
private struct Target {
    let link: Facets.Link
    let neutral: NeutralAddress
    /// The nearest page before it that both files link to.
    var follows: String = ""

    init(_ link: Facets.Link, in language: LanguageTag) {
        self.link = link
        neutral = NeutralAddress(link.page, in: language)
    }

    var site: String { neutral.site }
}

extension [Target] {
    /// As sets, since another language may say things in another order.
    fileprivate func missing(from others: [Target]) -> [Target] {
        // An address that is kept as it is may name either language.
        let pages = Set(others.flatMap { [$0.neutral.text, $0.link.page] })
        var lastShared = ""
        return compactMap { target in
            if let shared = [target.link.page, target.neutral.text].first(where: pages.contains) {
                lastShared = shared
                return nil
            }
            var missing = target
            missing.follows = lastShared
            return missing
        }
    }
}
