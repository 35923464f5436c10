import LessonSyntax

/// Clean HTML for Moodle's pages, in any of its formats.
struct MoodleMarkup {
    var isRightToLeft: Bool = false

    func text(_ html: String) -> String {
        let clean = Cleaner.clean(html).keepingSpacesInCode.outliningDrawings.withoutSmileys
        return isRightToLeft ? clean.statingDirectionOfCode : clean
    }

    /// An option, a left side or a step, before it is cleaned.
    func choice(_ html: String) -> String {
        isRightToLeft ? html.isolatedUnlessRightToLeft : html
    }
}

extension String {
    /// Those of Moodle's smileys that code and formulas hold, as `contains(_:)` and `O(n)` do.
    private static let smileys: [String] = [
        ":)", ":(", "(n)", "(y)", "(h)", "( )", ":-(", ":-)", ":-/", ":-p", ":-P", ":-D",
    ]

    /// This HTML, in which Moodle's filter finds nothing to turn into a picture.
    var withoutSmileys: String {
        Self.smileys.reduce(self) { html, smiley in
            let entity = smiley.utf8.suffix(1).map { "&#\($0);" }.joined()
            return html.replacing(bytes: smiley, with: smiley.dropLast() + entity)
        }
    }
}
