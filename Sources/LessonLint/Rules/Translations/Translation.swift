import LessonSyntax
import LessonWorkspace

/// A file beside the one that it was translated from.
struct Translation {
    let file: LintFile
    let original: LintFile
    let own: Facets
    let originals: Facets
    let ownParts: [TextPart]
    let originalParts: [TextPart]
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
    }

    /// Each part beside the original's at the same place. Bodies of unequal length have no pairs.
    var pairedParts: [(own: TextPart, original: TextPart)] {
        let ownBlocks = ownParts.filter { $0.block != nil }
        let originalBlocks = originalParts.filter { $0.block != nil }
        let blocks = ownBlocks.count == originalBlocks.count ? zip(ownBlocks, originalBlocks) : nil
        let others = originalParts.filter { $0.block == nil }.map { ($0.pointer, $0) }
        let byPointer = Dictionary(others) { first, _ in first }
        return (blocks?.map { ($0, $1) } ?? [])
            + ownParts.compactMap { own in byPointer[own.pointer].map { (own, $0) } }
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
