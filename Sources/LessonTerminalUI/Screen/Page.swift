import LessonLocale
import LessonRendering

/// What a key does, as the foot of a page says it.
struct KeyHelp {
    let keys: String
    let action: Phrase

    init(_ keys: String, _ action: Phrase) {
        self.keys = keys
        self.action = action
    }

    static let back: KeyHelp = .init("Esc", .back)
    static let quit: KeyHelp = .init("q", .quit)
    static let scroll: KeyHelp = .init("↑↓ Space", .scroll)
}

/// One screenful's worth of content, before it is scrolled and cut to the terminal's size.
struct Page {
    var title: String
    var body: [Line]
    /// The rows that the cursor is on.
    var focus: Range<Int>?
    /// The column of the caret, where text is being typed.
    var focusColumn: Int?
    var keys: [KeyHelp]

    mutating func add(_ lines: [Line], isFocused: Bool) {
        if isFocused { focus = body.count..<body.count + max(1, lines.count) }
        body += lines
    }
}

extension [KeyHelp] {
    /// The foot of a page. A key and its action are never parted by a line break.
    func lines(in layout: Layout) -> [Line] {
        let gap = Span("  ")
        var lines: [Line] = []
        for help in self {
            let action = help.action[layout.language].lowercased()
            let entry = Line([Span(help.keys, .key), Span(" " + action)])
            if let last = lines.last, last.width + gap.width + entry.width <= layout.width {
                lines[lines.count - 1].spans += [gap] + entry.spans
            } else {
                lines.append(entry)
            }
        }
        return lines.directed(rightToLeft: layout.language.isRightToLeft)
    }
}

/// Lines that are laid out again only when the width changes, since a lesson can be long.
struct LaidOutLines {
    private var width: Int?
    private var lines: [Line] = []

    mutating func lines(in layout: Layout, making make: (Layout) -> [Line]) -> [Line] {
        if width != layout.width {
            width = layout.width
            lines = make(layout)
        }
        return lines
    }
}
