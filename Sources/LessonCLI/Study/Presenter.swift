import LessonModel
import LessonText

/// A view of the learner's commands: the full screen, or the plain dialogue.
protocol Presenter: AnyObject {
    /// Of the prompts.
    var language: Language { get set }

    func choose(from menu: Menu) -> Move<Int>

    /// `onward` says what comes next, where anything does.
    func read(_ title: Phrase, in content: LanguageTag, onward: Phrase?, _ lines: @escaping (Layout) -> [Line]) -> Move<
        Onward
    >

    func take(_ sitting: inout Sitting) -> Move<Onward>

    /// Something to show at the next chance.
    func tell(_ notices: [Phrase])

    /// Whether right-to-left text has to be got right here.
    var isFullScreen: Bool { get }
}

enum Move<Value: Equatable>: Equatable {
    case go(Value)
    case back
    case quit
}

enum Onward {
    case next, skip
}

struct Menu {
    struct Row {
        var heading: String = ""
        var mark: Span = Span("")
        let label: String
        var order: Display.Order?
    }

    let title: Phrase
    var introduction: [Phrase] = []
    let rows: [Row]
    let suggested: Int

    func lines(of index: Int, in layout: Layout, marker: Span) -> [Line] {
        let row: Row = rows[index]
        return layout.narrowed(by: marker.width + row.mark.width).text(row.label).prefixed(row.mark).prefixed(marker)
            .map { line in
                var line: Line = line
                (line.order, line.isRightToLeft) = (row.order, layout.isRightToLeft || row.order != nil)
                return line
            }
    }

    /// The blank line and the heading before a row that starts a group.
    func heading(before index: Int, in layout: Layout) -> [Line] {
        guard index == 0 ? !rows[0].heading.isEmpty : rows[index].heading != rows[index - 1].heading else { return [] }
        return (index == 0 ? [] : [.blank]) + layout.text(rows[index].heading, .heading)
    }
}
