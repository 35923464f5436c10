import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import Terminal

/// One answer to type.
struct LineWidget: Widget {
    private let typing: Challenge.Typing
    private var field: TextField = .init()

    init(_ typing: Challenge.Typing) {
        self.typing = typing
    }

    var takesText: Bool { true }

    var keys: [KeyHelp] { [KeyHelp("Enter", .answer)] }

    func draw(on page: inout Page, in layout: Layout) {
        page.body += layout.say(typing.instruction, .faint)
        var layout = layout
        if case .text(let task) = typing, task.matcher.isCode { layout.isRightToLeft = false }
        page.add(field.wrappedLines(isActive: true, in: layout), isFocused: true)
        // The field wraps, so the caret never needs the page to move sideways.
        page.focusColumn = 0
    }

    mutating func press(_ key: Key) -> Bool { field.press(key) }

    func submit() -> QuizEvent? {
        field.text.isEmpty ? nil : .respond(.text(field.text))
    }
}
