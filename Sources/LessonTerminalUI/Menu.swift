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
    let suggested: Int

    func lines(ofRow index: Int, in layout: Layout, marker: Span) -> [Line] {
        let row = rows[index]
        let label = layout.narrowed(by: marker.width + row.mark.width).text(row.label)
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
