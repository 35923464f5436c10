/// Clean HTML for Moodle's pages, in any of its formats.
struct MoodleMarkup {
    var isRightToLeft: Bool = false

    func text(_ html: String) -> String {
        let clean = Cleaner.clean(html).keepingSpacesInCode.outliningDrawings
        return isRightToLeft ? clean.statingDirectionOfCode : clean
    }

    /// An option, a left side or a step, before it is cleaned.
    func choice(_ html: String) -> String {
        isRightToLeft ? html.isolatedUnlessRightToLeft : html
    }
}
