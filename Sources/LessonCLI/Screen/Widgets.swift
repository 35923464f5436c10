import LessonModel
import LessonQuiz
import LessonSyntax
import LessonText
import Terminal

/// The part of a quiz's page that takes an answer.
protocol Widget {
    var keys: [Page.KeyHelp] { get }

    /// Whether letters are text here, and not commands.
    var takesText: Bool { get }

    func draw(on page: inout Page, in layout: Layout)

    /// Returns whether it had a use for the key.
    mutating func press(_ key: Key) -> Bool

    /// What Enter does. `nil` while there is no answer yet.
    mutating func submit() -> QuizSession.Event?
}

extension Widget {
    var takesText: Bool { false }
}

/// Options, or lines of code, of which one or several are picked.
struct PickWidget: Widget {
    enum Content {
        case options(shown: [Int], [Option])
        case lines(SpotBugTask)
    }

    private let content: Content
    private let isMultiple: Bool
    private var cursor: Cursor
    private var marked: Set<Int> = []

    init(_ content: Content, count: Int, isMultiple: Bool) {
        (self.content, self.isMultiple, cursor) = (content, isMultiple, Cursor(count: count))
    }

    var keys: [Page.KeyHelp] {
        [("↑↓ 1-\(cursor.count)", .choose)] + (isMultiple ? [("Space", .mark)] : []) + [("Enter", .answer)]
    }

    func draw(on page: inout Page, in layout: Layout) {
        if isMultiple { page.body += layout.say(.markSeveral, .faint) }
        let code: [Line] =
            if case .lines(let task) = content { Line.highlighting(task.code, language: task.language) } else { [] }
        for index in 0..<cursor.count {
            let box: String = isMultiple || !marked.isEmpty ? (marked.contains(index) ? "[x] " : "[ ] ") : ""
            let number: String = "\(index + 1)".leftPadded(to: String(cursor.count).count)
            let lines: [Line] =
                switch content {
                case .options(let shown, let options):
                    layout.narrowed(by: 2).item(box + number + ". ", .strong, html: options[shown[index]].text)
                case .lines: [code[index]].prefixed(Span(box + number + " │ ", .gutter))
                }
            page.add(lines.prefixed(cursor.marker(at: index, in: layout)), isFocused: index == cursor.position)
        }
    }

    mutating func press(_ key: Key) -> Bool {
        guard key == .character(" ") || (isMultiple && key.digit != nil && cursor.count < 10 && cursor.move(for: key))
        else { return cursor.move(for: key.command) }
        if case .options = content, !isMultiple { return false }
        marked = isMultiple ? marked.symmetricDifference([cursor.position]) : [cursor.position]
        return true
    }

    mutating func submit() -> QuizSession.Event? {
        let picked: [Int] = marked.isEmpty ? [cursor.position] : marked.sorted()
        // With nothing marked yet, Enter marks.
        if isMultiple, marked.isEmpty {
            marked = [cursor.position]
            return nil
        }
        return if case .options(let shown, _) = content { .answer(.options(picked.map { shown[$0] })) } else {
            .answer(.lines(picked.map { $0 + 1 }))
        }
    }
}

struct OrderWidget: Widget {
    private let task: OrderTask
    private var order: [String]
    private var cursor: Cursor
    private var isHolding: Bool = false

    init(_ task: OrderTask, shown: [String]) { (self.task, order, cursor) = (task, shown, Cursor(count: shown.count)) }

    var keys: [Page.KeyHelp] {
        isHolding ? [("↑↓", .move), ("Space", .putDown)] : [("↑↓", .choose), ("Space", .pickUp), ("Enter", .answer)]
    }

    func draw(on page: inout Page, in layout: Layout) {
        for (index, id) in order.enumerated() {
            let lines: [Line] = layout.narrowed(by: 2).item(
                "\(index + 1)".leftPadded(to: String(order.count).count) + ". ", .strong, html: task.itemText[id] ?? "")
            page.add(
                lines.prefixed(
                    isHolding && index == cursor.position ? Span("↕ ", .caution) : cursor.marker(at: index, in: layout)),
                isFocused: index == cursor.position)
        }
    }

    mutating func press(_ key: Key) -> Bool {
        let before: Int = cursor.position
        if key == .character(" ") { isHolding.toggle() } else if !cursor.move(for: key.command) { return false }
        if isHolding { order.insert(order.remove(at: before), at: cursor.position) }
        return true
    }

    /// With an item in hand, Enter only puts it down.
    mutating func submit() -> QuizSession.Event? {
        defer { isHolding = false }
        return isHolding ? nil : .answer(.order(order))
    }
}

/// Code whose blanks are typed in place.
struct BlanksWidget: Widget {
    private let task: FillTask
    private var entries: [[Character]]
    private var blank: Int = 0
    private var caret: Int = 0

    init(_ task: FillTask) { (self.task, entries) = (task, task.blanks.map { _ in [] }) }

    var takesText: Bool { true }
    var keys: [Page.KeyHelp] {
        (entries.count > 1 ? [("Tab", .nextBlank)] : []) + [
            ("Enter", entries.indices.allSatisfy { $0 == blank || !entries[$0].isEmpty } ? .answer : .nextBlank)
        ]
    }

    mutating func select(blank: Int) { (self.blank, caret) = (blank, entries[blank].count) }

    func draw(on page: inout Page, in layout: Layout) {
        // A private-use scalar stands for each blank while the code is coloured.
        let first: UInt32 = 0xF0000
        for line in Line.highlighting(
            task.filled { Unicode.Scalar(first + UInt32($0)).map(String.init) ?? "" }, language: task.language)
        {
            var (spans, isFocused): ([Span], Bool) = ([Span("  ")], false)
            for span in line.spans {
                for character in span.text.unicodeScalars {
                    guard case let index = Int(character.value) - Int(first), entries.indices.contains(index) else {
                        spans.append(Span(String(character), span.style))
                        continue
                    }
                    let isOwn: Bool = index == blank && page.focusColumn == nil
                    let text: [Character] =
                        entries[index]
                        + Array(
                            repeating: "_",
                            count: max(isOwn && caret == entries[index].count ? 1 : 0, 3 - entries[index].count))
                    spans += [
                        Span(isOwn ? "⟦" : "[", .gutter), Span(String(text[..<(isOwn ? caret : text.count)]), .entry),
                    ]
                    if isOwn {
                        (page.focusColumn, isFocused) = (Line(spans).width, true)
                        spans += [Span(String(text[caret]), .cursor), Span(String(text[(caret + 1)...]), .entry)]
                    }
                    spans.append(Span(isOwn ? "⟧" : "]", .gutter))
                }
            }
            page.add([Line(spans)], isFocused: isFocused)
        }
    }

    mutating func press(_ key: Key) -> Bool {
        switch key {
        case .tab, .down: select(blank: (blank + 1) % entries.count)
        case .backTab, .up: select(blank: (blank + entries.count - 1) % entries.count)
        case .left, .right, .home, .end:
            caret = min(
                max(key == .home ? 0 : key == .end ? .max : caret + (key == .left ? -1 : 1), 0), entries[blank].count)
        case .control("u"): (entries[blank], caret) = ([], 0)
        case .backspace where caret > 0:
            caret -= 1
            entries[blank].remove(at: caret)
        case .delete where caret < entries[blank].count: entries[blank].remove(at: caret)
        case .character(let scalar) where entries[blank].count < 500:
            let before: [Character] = Array(String(entries[blank][..<caret]) + String(scalar))
            (entries[blank], caret) = (before + entries[blank][caret...], before.count)
        default: return false
        }
        return true
    }

    mutating func submit() -> QuizSession.Event? {
        guard let empty = entries.firstIndex(where: { String($0).isBlank }) else {
            return .entries(entries.map { String($0).trimmed })
        }
        select(blank: empty)
        return nil
    }
}

/// Enter is all that there is to press.
struct ButtonWidget: Widget {
    let action: Phrase
    var event: QuizSession.Event?

    var keys: [Page.KeyHelp] { [("Enter", action)] }

    func draw(on page: inout Page, in layout: Layout) {}
    func press(_ key: Key) -> Bool { false }
    func submit() -> QuizSession.Event? { event }
}
