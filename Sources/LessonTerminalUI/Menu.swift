import LessonLocale
import LessonRendering

/// A list to choose one row from.
struct Menu {
    /// Neighbouring rows of one group stand together, apart from the others.
    enum Group: Equatable {
        /// Under this heading, which may be empty.
        case section(String)
        /// What is not part of the list's subject, such as the choice of a language.
        case extras
    }

    struct Row {
        var group: Group = .section("")
        var mark: Span = .init("")
        let label: String
        /// What stands under the label.
        var detail: String = ""
        /// The language of its text, where that may not be the prompts'.
        var language: LanguageTag?
        /// Forces an order on the label, to try out the terminal.
        var order: Display.Order?
    }

    /// What the learner did with a menu.
    enum Choice {
        case row(Int)
        case back
        case quit
    }

    let title: Phrase
    var introduction: [Phrase] = []
    let rows: [Row]
    /// The index of the row that Enter takes.
    var suggested: Int
    /// Whether there is a page to go back to.
    var canGoBack: Bool = false
    /// With this, the course can be searched from here.
    var workbench: Workbench?

    func lines(ofRow index: Int, in layout: Layout, marker: Span) -> [Line] {
        let row = rows[index]
        var layout = layout
        if let language = row.language { layout.isRightToLeft = language.isRightToLeft }
        let inner = layout.narrowed(by: marker.width + row.mark.width)
        let label =
            inner.text(row.label, row.detail.isEmpty ? .plain : .strong)
            + inner.text(row.detail, .faint)
        var lines = label.prefixed(row.mark).prefixed(marker)
        for place in lines.indices {
            lines[place].order = row.order
            lines[place].isRightToLeft = layout.isRightToLeft || row.order != nil
        }
        return lines
    }

    /// The blank line and the heading before a row that starts a group.
    func heading(beforeRow index: Int, in layout: Layout) -> [Line] {
        let group = rows[index].group
        let isFirst = index == 0
        guard isFirst || group != rows[index - 1].group else { return [] }
        let gap: [Line] = isFirst ? [] : [.blank]
        guard case .section(let heading) = group, !heading.isEmpty else { return gap }
        return gap + layout.text(heading, .heading)
    }
}
