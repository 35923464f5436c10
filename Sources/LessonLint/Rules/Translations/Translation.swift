import LessonSyntax
import LessonWorkspace

/// A file beside the one that it was translated from.
struct Translation {
    let file: LintFile
    let original: LintFile
    let own: Facets
    let originals: Facets
    /// As a stamp lists them.
    let ownParts: [TextPart]
    let originalParts: [TextPart]
    let bodies: BodyAlignment
    /// The original's language.
    let language: String

    init(_ file: LintFile, of original: LintFile, in language: String) {
        self.file = file
        self.original = original
        self.language = language
        own = Facets(file, links: file.links)
        originals = Facets(original, links: original.links)
        ownParts = TextPart.all(in: file)
        originalParts = TextPart.all(in: original)
        bodies = BodyAlignment(
            own: TextPart.blocks(in: file), originals: TextPart.blocks(in: original))
    }

    /// Each part outside the body, beside the original's at the same place.
    var pairsOutsideBody: [PartPair] {
        let others = originalParts.filter { $0.block == nil }.map { ($0.pointer, $0) }
        let byPointer = Dictionary(others) { first, _ in first }
        return ownParts.compactMap { own in byPointer[own.pointer].map { (own, $0) } }
    }

    /// Where the translation has what stands at a place of the original's body, or would have it.
    func place(matching place: Place) -> Place? {
        guard place.node?.index == original.body?.node.index, let range = place.rangeInString
        else { return nil }
        return bodies.ownBlock(matching: range.lowerBound)?.place
    }

    /// Whether both have their markup. A body without it has neither code nor links to compare.
    var areBodiesComparable: Bool {
        !file.loaded.isLesson || (file.body != nil && original.body != nil)
    }
}

extension Example {
    /// An English lesson and its Arabic translation, by their members.
    static func translation(of original: String, bad: String, good: String) -> Example {
        func lesson(_ members: String) -> String {
            let body = members.includes("\"html\"") ? "" : #""html": "<p>…</p>", "#
            return #"{"id": "a", "# + body + members + "}"
        }
        return Example(
            site: ["en/lessons/a.json": lesson(original)],
            bad: ["ar/lessons/a.json": lesson(bad)],
            good: ["ar/lessons/a.json": lesson(good)])
    }
}
