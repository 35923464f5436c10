import LessonLocale
import LessonRendering
import LessonStudy
import Terminal

/// Studying on a full screen, driven by keys.
final class ScreenPresenter: Presenter {
    var language: Language
    let screen: any Screen
    private let widest: Int
    /// Asked at each drawing, since the learner can change the direction of text.
    private let display: () -> Display
    private var notices: [Phrase] = []
    /// Whether any row has asked the terminal for a direction, which later rows then have to undo.
    private var hasSetDirection: Bool = false

    init(screen: any Screen, language: Language, widest: Int?, display: @escaping () -> Display) {
        self.screen = screen
        self.language = language
        self.widest = widest ?? OutputChannel.widestReading
        self.display = display
    }

    var isFullScreen: Bool { true }

    func tell(_ notices: [Phrase]) {
        self.notices += notices
    }

    func layout(for content: LanguageTag? = nil) -> Layout {
        // The last column stays free, since tmux puts a vowel sign there on the wrong letter.
        let width = max(10, min(screen.size.columns - 1, widest))
        return Layout(width: width, language: language, content: content)
    }

    /// Draws a page and waits for a key. Notices stand above it until a key is pressed.
    ///
    /// - Returns: `nil` if the time is up, or if the page has to be drawn again.
    func show(_ page: Page, in viewport: inout Viewport, waiting milliseconds: Int? = nil) -> Key? {
        let size = screen.size
        let layout = layout()
        let told = notices.flatMap { layout.say($0, .caution) }.prefix(size.rows / 3)
        let rest = viewport.lines(
            of: page, in: layout, columns: size.columns, rows: size.rows - told.count)
        draw(told + rest, width: layout.width)

        let key = screen.nextKey(within: milliseconds)
        if key != nil { notices = [] }
        return screen.hasEnded ? .control("d") : key
    }

    private func draw(_ lines: [Line], width: Int) {
        var display = display()
        display.width = width
        let rows = lines.map(display.row)
        if rows.contains(where: { !$0.setUp.isEmpty }) { hasSetDirection = true }
        let reset = hasSetDirection ? Display.reset : ""
        screen.draw(rows.map { reset + $0.setUp + $0.text })
    }

    // MARK: Menus

    func choose(from menu: Menu) -> Menu.Choice {
        var cursor = Cursor(count: menu.rows.count, at: menu.suggested)
        var viewport = Viewport(followsFocus: true)
        while true {
            guard let key = show(page(of: menu, cursor: cursor), in: &viewport) else { continue }
            if let exit = key.exit { return exit == .back ? .back : .quit }
            if key == .enter { return .row(cursor.position) }
            if cursor.move(for: key) {
                viewport.followsFocus = true
            } else {
                viewport.scroll(for: key)
            }
        }
    }

    private func page(of menu: Menu, cursor: Cursor) -> Page {
        let layout = layout()
        var page = Page(
            title: menu.title[language],
            body: menu.introduction.flatMap { layout.say($0, .faint) } + [.blank],
            keys: [KeyHelp("↑↓", .choose), KeyHelp("Enter", .open), .quit])
        for index in menu.rows.indices {
            page.body += menu.heading(beforeRow: index, in: layout)
            let lines = menu.lines(ofRow: index, in: layout, marker: cursor.marker(at: index))
            page.add(lines, isFocused: index == cursor.position)
        }
        // The first row brings the introduction into view with it.
        if cursor.position == 0, let focus = page.focus { page.focus = 0..<focus.upperBound }
        return page
    }

    // MARK: Reading

    func read(_ passage: Passage) -> Departure {
        let keys = passage.sequel.map { [KeyHelp("Enter", $0), KeyHelp("s", .skip)] }
        return read(passage, offering: keys ?? [])
    }

    func read(_ passage: Passage, offering keys: [KeyHelp]) -> Departure {
        var viewport = Viewport()
        var laidOut = LaidOutLines()
        while true {
            let body = laidOut.lines(in: layout(for: passage.language), making: passage.lines)
            let scrolling: [KeyHelp] = body.count > screen.size.rows - 4 ? [.scroll] : []
            let page = Page(
                title: passage.title[language], body: body, keys: scrolling + keys + [.back, .quit])
            guard let key = show(page, in: &viewport) else { continue }
            if let exit = key.exit { return Departure(exit) }
            if key == .enter { return .next }
            if key.command == .character("s"), passage.sequel != nil { return .skip }
            viewport.scroll(for: key.command)
        }
    }

    func take(_ attempt: inout QuizAttempt, at workbench: Workbench) -> Departure {
        var quiz = QuizScreen(attempt, at: workbench, on: self)
        defer { attempt = quiz.attempt }
        return quiz.run()
    }
}

extension Departure {
    init(_ exit: Key.Exit) {
        switch exit {
        case .back: self = .back
        case .quit: self = .quit
        }
    }
}
