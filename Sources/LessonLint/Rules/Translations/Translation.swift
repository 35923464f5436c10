import LessonSyntax
import LessonWorkspace

/// A file beside the one that it was translated from.
struct Translation {
    let file: LintFile
    let original: LintFile
    let own: Facets
    let originals: Facets
    /// The original's language.
    let language: String

    init(_ file: LintFile, of original: LintFile, in language: String) {
        self.file = file
        self.original = original
        self.language = language
        own = Facets(file, links: file.links)
        originals = Facets(original, links: original.links)
    }

    /// Whether both have their markup. A body without it has neither code nor links to compare.
    var areBodiesComparable: Bool {
        file.loaded.lesson == nil || (file.body != nil && original.body != nil)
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
