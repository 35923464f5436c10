import LessonModel
import LessonText
import Terminal

/// The learner's commands on a full screen, driven by keys.
final class ScreenPresenter: Presenter {
    var language: Language
    let screen: any Screen
    private let widest: Int
    private let display: () -> Display
    private var notices: [Phrase] = []

    init(screen: any Screen, language: Language, widest: Int, display: @escaping () -> Display) {
        (self.screen, self.language, self.widest, self.display) = (screen, language, widest, display)
    }

    var isFullScreen: Bool { true }

    func tell(_ notices: [Phrase]) { self.notices += notices }

    /// The last column stays free, since tmux puts a vowel sign there on the wrong letter.
    func layout(for content: LanguageTag? = nil) -> Layout {
        Layout(width: max(10, min(screen.size.columns - 1, widest)), language: language, content: content)
    }

    /// Draws a page and waits for a key. Notices stand above it until a key is pressed.
    func show(_ page: Page, in viewport: inout Viewport, waiting milliseconds: Int? = nil) -> Key? {
        var (display, size): (Display, (columns: Int, rows: Int)) = (display(), screen.size)
        display.width = layout().width
        let told: [Line] = Array(notices.flatMap { layout().say($0, .caution) }.prefix(size.rows / 3))
        let lines: [Line] =
            told + viewport.lines(of: page, in: layout(), columns: size.columns, rows: size.rows - told.count)
        let rows: [(setUp: String, text: String)] = lines.map(display.row)
        hasSetUp = hasSetUp || rows.contains { !$0.setUp.isEmpty }
        screen.draw(rows.map { (hasSetUp ? Display.reset : "") + $0.setUp + $0.text })
        let key: Key? = screen.nextKey(within: milliseconds)
        if key != nil { notices = [] }
        return screen.hasEnded ? .control("d") : key
    }

    /// Whether any row has asked the terminal for a direction, which later rows then have to undo.
    private var hasSetUp: Bool = false

    /// Escape, and the keys that quit.
    func leaving<Value>(by key: Key) -> Move<Value>? {
        key == .escape ? .back : key == .control("d") || key.command == .character("q") ? .quit : nil
    }

    func choose(from menu: Menu) -> Move<Int> {
        var (cursor, viewport): (Cursor, Viewport) = (
            Cursor(count: menu.rows.count, at: menu.suggested), Viewport(followsFocus: true)
        )
        while true {
            let layout: Layout = layout()
            var page: Page = Page(
                title: menu.title[language], body: menu.introduction.flatMap { layout.say($0, .faint) } + [.blank],
                keys: [("↑↓", .choose), ("Enter", .open), ("q", .quit)])
            for index in menu.rows.indices {
                page.body += menu.heading(before: index, in: layout)
                page.add(
                    menu.lines(of: index, in: layout, marker: cursor.marker(at: index, in: layout)),
                    isFocused: index == cursor.position)
            }
            if cursor.position == 0 { page.focus = 0..<(page.focus?.upperBound ?? 1) }
            guard let key = show(page, in: &viewport) else { continue }
            if let move: Move<Int> = leaving(by: key) { return move }
            if key == .enter { return .go(cursor.position) }
            viewport.followsFocus = cursor.move(for: key.command)
            if !viewport.followsFocus { _ = viewport.scroll(for: key) }
        }
    }

    func read(_ title: Phrase, in content: LanguageTag, onward: Phrase?, _ lines: @escaping (Layout) -> [Line]) -> Move<
        Onward
    > {
        read(title[language], in: content, keys: onward.map { [("Enter", $0), ("s", .skip)] } ?? [], lines)
    }

    func read(_ title: String, in content: LanguageTag, keys: [Page.KeyHelp], _ lines: (Layout) -> [Line]) -> Move<
        Onward
    > {
        var (viewport, laidOut): (Viewport, (width: Int, lines: [Line])) = (Viewport(), (0, []))
        while true {
            let layout: Layout = layout(for: content)
            if laidOut.width != layout.width { laidOut = (layout.width, lines(layout)) }
            let scrolling: [Page.KeyHelp] = laidOut.lines.count > screen.size.rows - 4 ? [("↑↓ Space", .scroll)] : []
            guard
                let key = show(
                    Page(title: title, body: laidOut.lines, keys: scrolling + keys + [("Esc", .back), ("q", .quit)]),
                    in: &viewport)
            else { continue }
            if let move: Move<Onward> = leaving(by: key) { return move }
            if key == .enter { return .go(.next) }
            if key.command == .character("s"), keys.count > 1 { return .go(.skip) }
            _ = viewport.scroll(for: key.command)
        }
    }
}

extension Page {
    mutating func add(_ lines: [Line], isFocused: Bool) {
        if isFocused { focus = body.count..<body.count + max(1, lines.count) }
        body += lines
    }
}

/// A place in a list.
struct Cursor {
    let count: Int
    private(set) var position: Int
    /// The number typed so far, so that 1 and then 2 reach the twelfth.
    private var typed: Int = 0

    init(count: Int, at position: Int = 0) { (self.count, self.position) = (count, position) }

    /// Returns false for a key that does not move it, or that would move it off the list.
    mutating func move(for key: Key) -> Bool {
        typed = key.digit.map { typed * 10 + $0 <= count ? typed * 10 + $0 : $0 } ?? 0
        let step: Int? = key == .up || key == .character("k") ? -1 : key == .down || key == .character("j") ? 1 : nil
        let target: Int = key == .home ? 0 : key == .end ? count - 1 : step.map { position + $0 } ?? typed - 1
        guard (0..<count).contains(target) else { return false }
        position = target
        return true
    }

    /// The sign is one that is mirrored in right-to-left text.
    func marker(at index: Int, in layout: Layout) -> Span { Span(index == position ? "> " : "  ", .heading) }
}
