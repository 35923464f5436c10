import LessonLocale
import LessonRendering
import LessonStudy
import Terminal

/// The part of a quiz's page that takes an answer.
protocol Widget {
    var keys: [KeyHelp] { get }

    /// Whether letters are text here, and not commands.
    var takesText: Bool { get }

    func draw(on page: inout Page, in layout: Layout)

    /// Returns whether it had a use for the key.
    mutating func press(_ key: Key) -> Bool

    /// What Enter does. `nil` while there is no answer yet.
    mutating func submit() -> QuizEvent?

    /// Puts the caret into a blank, where there are any.
    mutating func select(blank: Int)
}

extension Widget {
    var takesText: Bool { false }

    mutating func select(blank: Int) {}
}

extension Challenge {
    /// A fresh widget to answer it with.
    var widget: any Widget {
        switch self {
        case .pick(let listing): PickWidget(listing)
        case .type(let typing): LineWidget(typing)
        case .complete(let sheet): WorksheetWidget(sheet)
        case .arrange(let task, let shown): OrderWidget(task, shown: shown)
        case .findLines(let task): PickWidget(linesOf: task)
        case .fill(let task, _): BlanksWidget(task)
        case .writeCode, .mendCode: ButtonWidget(label: .gradeNow, event: nil)
        case .study: ButtonWidget(label: .solution, event: .reveal)
        }
    }
}

/// A widget for which Enter is all that there is to press.
private struct ButtonWidget: Widget {
    let label: Phrase
    let event: QuizEvent?

    var keys: [KeyHelp] { [KeyHelp("Enter", label)] }

    func draw(on page: inout Page, in layout: Layout) {}

    func press(_ key: Key) -> Bool { false }

    func submit() -> QuizEvent? { event }
}
