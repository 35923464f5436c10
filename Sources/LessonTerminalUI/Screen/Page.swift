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
    static let help: KeyHelp = .init("?", .keys)
    static let search: KeyHelp = .init("/", .search)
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
    /// Those that the foot of the page names.
    var keys: [KeyHelp]
    /// Those that only `?` lists.
    var moreKeys: [KeyHelp] = []
    /// Whether letters are text here, and not commands.
    var takesText: Bool = false
    /// What stays in sight under the body, however that is scrolled.
    var status: [Line] = []
    /// A few words at the start of the rule under the body.
    var badge: String = ""
    /// The first of the rows that are kept in sight while those above them scroll, if they are few.
    var dockStart: Int?
    /// A row that the focus belongs to, which stays at the top once it would scroll away.
    var context: Int?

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

/// What is laid out again only when the width changes, since a lesson can be long.
struct LaidOut<Value> {
    private var kept: (width: Int, value: Value)?

    mutating func value(in layout: Layout, making make: (Layout) -> Value) -> Value {
        if let kept, kept.width == layout.width { return kept.value }
        let value = make(layout)
        kept = (layout.width, value)
        return value
    }
}
