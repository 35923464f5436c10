import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import LessonWorkspace
import Terminal

/// Studying on a full screen, driven by keys.
final class ScreenPresenter: Presenter {
    var language: Language
    let screen: any Screen
    /// `nil` follows the terminal.
    private let widest: Int?
    /// Asked at each drawing, since the learner can change the direction of text.
    private let display: () -> Display
    private var notices: [Phrase] = []
    /// Whether any row has asked the terminal for a direction, which later rows then have to undo.
    private var hasSetDirection: Bool = false

    init(screen: any Screen, language: Language, widest: Int?, display: @escaping () -> Display) {
        self.screen = screen
        self.language = language
        self.widest = widest
        self.display = display
    }

    var isFullScreen: Bool { true }

    func tell(_ notices: [Phrase]) {
        self.notices += notices
    }

    /// For when something has happened since, without a key.
    func forgetNotices() {
        notices = []
    }

    /// Code may be wider than prose is comfortable to read.
    var codeWidth: Int {
        // The last column stays free, since tmux puts a vowel sign there on the wrong letter.
        max(10, min(screen.size.columns - 1, widest ?? .max))
    }

    func layout(for content: LanguageTag? = nil) -> Layout {
        let width = min(codeWidth, widest ?? OutputChannel.widestReading)
        return Layout(
            width: width, language: language, content: content, isColoured: display().isStyled)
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
        if screen.hasEnded { return .control("d") }
        guard key?.command == .character("?"), !page.takesText else { return key }
        listKeys(of: page)
        return nil
    }

    /// Any key but one that scrolls closes the list.
    private func listKeys(of page: Page) {
        let scrolling = [
            KeyHelp("PgUp PgDn", .scroll), KeyHelp("←→", .scroll),
            KeyHelp("Home End", .topAndBottom),
        ]
        let all = page.keys + page.moreKeys + scrolling
        var viewport = Viewport()
        while true {
            let layout = layout()
            let width = all.map(\.keys.displayWidth).max() ?? 0
            let rows = all.map { KeyHelp($0.keys.rightPadded(to: width + 1), $0.action) }
            var list = Page(
                title: Phrase.keysHeading[language],
                body: [.blank] + rows.flatMap { [$0].lines(in: layout) }, keys: [.back])
            list.takesText = true
            guard let key = show(list, in: &viewport) else { continue }
            guard [.up, .down, .pageUp, .pageDown].contains(key) else { return }
            viewport.scroll(for: key)
        }
    }

    /// Has the learner type what to search for, and then shows what that finds.
    func askAndSearch(near current: LoadedFile? = nil, at workbench: Workbench) -> (
        SearchOutcome, query: String
    ) {
        var field = TextField()
        var viewport = Viewport()
        while true {
            var page = Page(
                title: Phrase.searchHeading[language],
                body: [.blank] + field.wrappedLines(isActive: true, in: layout()),
                keys: [KeyHelp("Enter", .search), .back])
            page.takesText = true
            guard let key = screen.waitingKey() ?? show(page, in: &viewport), !field.press(key)
            else { continue }
            if let exit = key.exit { return (exit == .quit ? .quit : .back, "") }
            if key == .enter {
                return (search(for: field.text, near: current, at: workbench), field.text)
            }
        }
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
            if key == .character("/"), let workbench = menu.workbench {
                if case .quit = askAndSearch(at: workbench).0 { return .quit }
            } else if cursor.move(for: key) {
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
            keys: [KeyHelp("↑↓", .choose), KeyHelp("Enter", .open)])
        if menu.workbench != nil { page.keys.append(.search) }
        page.keys += menu.canGoBack ? [.back, .quit] : [.quit]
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
        let keys = passage.sequel.map { [KeyHelp("Enter", $0), KeyHelp("s", .skip)] } ?? []
        var viewport = Viewport()
        var laidOut = LaidOut<[Line]>()
        while true {
            let body = laidOut.value(in: layout(for: passage.language)) {
                [.blank] + passage.lines($0)
            }
            let page = Page(
                title: passage.title[language], body: body,
                keys: scrolling(body) + keys + [.back, .quit])
            guard let key = show(page, in: &viewport) else { continue }
            if let departure = Departure(key, canSkip: passage.sequel != nil) { return departure }
            viewport.scroll(for: key.command)
        }
    }

    /// The keys that scroll, if the body may need them.
    func scrolling(_ body: [Line]) -> [KeyHelp] {
        body.count > screen.size.rows - 4 ? [.scroll] : []
    }

    func read(_ lesson: LessonPassage, at workbench: Workbench) -> Departure {
        var reader = LessonReader(lesson, at: workbench, on: self)
        return reader.run()
    }

    func play(with example: CodeExample, of lesson: LoadedFile, at workbench: Workbench)
        -> Departure
    {
        var playground = PlayScreen(
            example: example, lesson: lesson, workbench: workbench, presenter: self)
        return playground.run()
    }

    // MARK: Files

    /// Only on a key, since a file is also away for a moment while an editor saves it.
    func tellIfAway(_ file: CodeFile) {
        if file.isAway { tell([.noSuchFile(file.path)]) }
    }

    func edit(_ file: CodeFile) {
        guard let editor = Editor.current else { return tell([.noEditor]) }
        var hasStarted = false
        screen.pause { hasStarted = editor.open(file.path) }
        // The full screen has covered the shell's own message.
        if !hasStarted { tell([.editorDidNotStart(editor.command)]) }
    }

    func take(_ attempt: inout QuizAttempt, at workbench: Workbench) -> Departure {
        var quiz = QuizScreen(attempt, at: workbench, on: self)
        defer { attempt = quiz.attempt }
        return quiz.run()
    }
}

extension Departure {
    /// `nil` unless the key leaves a page that is only read.
    init?(_ key: Key, canSkip: Bool) {
        if let exit = key.exit {
            self.init(exit)
        } else if key == .enter {
            self = .next
        } else if canSkip, key.command == .character("s") {
            self = .skip
        } else {
            return nil
        }
    }

    init(_ exit: Key.Exit) {
        switch exit {
        case .back: self = .back
        case .quit: self = .quit
        }
    }
}
