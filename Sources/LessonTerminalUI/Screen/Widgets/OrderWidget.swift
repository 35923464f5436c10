import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import Terminal

/// Steps that are picked up, moved and put down.
struct OrderWidget: Widget {
    private let task: OrderTask
    /// The steps' ids, from the top.
    private var order: [String]
    private var cursor: Cursor
    private var isHolding: Bool = false

    init(_ task: OrderTask, shown: [String]) {
        self.task = task
        order = shown
        cursor = Cursor(count: shown.count)
    }

    var keys: [KeyHelp] {
        if isHolding { return [KeyHelp("↑↓", .move), KeyHelp("Space", .putDown)] }
        return [KeyHelp("↑↓", .choose), KeyHelp("Space", .pickUp), KeyHelp("Enter", .answer)]
    }

    func draw(on page: inout Page, in layout: Layout) {
        for (index, id) in order.enumerated() {
            let isCurrent = index == cursor.position
            let marker = isHolding && isCurrent ? Span("↕ ", .caution) : cursor.marker(at: index)
            let lines = layout.narrowed(by: marker.width).item(
                cursor.number(at: index) + ". ", .strong, html: task.itemText[id] ?? "")
            page.add(lines.prefixed(marker), isFocused: isCurrent)
        }
    }

    mutating func press(_ key: Key) -> Bool {
        if key == .character(" ") {
            isHolding.toggle()
            cursor.endNumber()
            return true
        }
        let before = cursor.position
        guard cursor.move(for: key) else { return false }
        if isHolding { order.insert(order.remove(at: before), at: cursor.position) }
        return true
    }

    /// With a step in hand, Enter only puts it down.
    mutating func submit() -> QuizEvent? {
        defer { isHolding = false }
        return isHolding ? nil : .respond(.order(order))
    }
}
