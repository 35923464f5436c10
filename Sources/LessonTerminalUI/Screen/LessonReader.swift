import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import LessonSyntax
import Terminal

/// A lesson on the full screen, whose examples can be run where they stand.
struct LessonReader {
    /// What to bring into view at the next drawing.
    private enum Goal {
        case heading(Int?)
        /// The next line after the top one that has a word of the search.
        case nextMatch
        case example
    }

    private var passage: LessonPassage
    private let workbench: Workbench
    private let presenter: ScreenPresenter
    private let examples: [CodeExample]
    private let runner: BackgroundWork<Grade> = .init()
    private var laidOut: LaidOut<[Line]> = .init()
    private var viewport: Viewport = .init()
    /// As last drawn.
    private var body: [Line] = []
    private var goal: Goal?
    /// The number of the example that the keys act on.
    private var selected: Int?
    /// The number of the one that is running.
    private var running: Int?
    private var results: [Int: Grade] = [:]

    init(_ passage: LessonPassage, at workbench: Workbench, on presenter: ScreenPresenter) {
        self.passage = passage
        self.workbench = workbench
        self.presenter = presenter
        examples = passage.examples
        goal = .heading(passage.heading)
    }

    mutating func run() -> Departure {
        defer { runner.cancel() }
        while true {
            if let grade = runner.takeUpdates().last, let number = running.take() {
                results[number] = grade
                // Whoever has read on meanwhile is not pulled back.
                if isInView(number), selected == number { goal = .example }
            }
            let page = page()
            let patience = running == nil ? nil : BackgroundWork<Grade>.milliseconds
            guard let key = presenter.show(page, in: &viewport, waiting: patience) else { continue }
            if let departure = Departure(key, canSkip: passage.sequel != nil) { return departure }
            if press(key) == .quit { return .quit }
        }
    }

    // MARK: Keys

    private mutating func press(_ key: Key) -> StudyTerminal.Presence {
        switch key.command {
        case .tab: select(forwards: true)
        case .backTab: select(forwards: false)
        case .character("r"): runExample()
        case .character("p"):
            guard let example = currentExample() else { break }
            if presenter.play(with: example, of: passage.file, at: workbench) == .quit {
                return .quit
            }
        case .character("c"): return showContents()
        case .character("/"): return search()
        case .character("n"): goal = .nextMatch
        default: viewport.scroll(for: key.command)
        }
        return .stay
    }

    /// From the selected example if that is in view, and otherwise from the view.
    private mutating func select(forwards: Bool) {
        let rows = viewport.visibleRows
        let candidates = examples.map(\.number).filter { number in
            guard let own = self.rows(ofExample: number) else { return false }
            if let selected, isInView(selected) {
                return forwards ? number > selected : number < selected
            }
            return forwards ? own.upperBound > rows.lowerBound : own.lowerBound < rows.upperBound
        }
        selected = (forwards ? candidates.first : candidates.last) ?? selected
        goal = .example
    }

    /// The selected example if it is in view, or else the nearest.
    private mutating func currentExample() -> CodeExample? {
        if selected.map(isInView) != true {
            selected = nil
            select(forwards: true)
            if selected == nil { select(forwards: false) }
        }
        let example = examples.first { $0.number == selected }
        if example == nil { presenter.tell([.noSuchExample]) }
        return example
    }

    private mutating func runExample() {
        guard let example = currentExample() else { return }
        running = example.number
        results[example.number] = nil
        goal = .example
        runner.start {
            [workbench, file = passage.file, language = presenter.language] cancellation, report in
            report(workbench.run(example, of: file, speaking: language, until: cancellation))
        }
    }

    private mutating func showContents() -> StudyTerminal.Presence {
        let sections = LessonSection.all(in: passage.file)
        let passed = body.prefix(viewport.visibleRows.lowerBound + 1).count { line in
            if case .heading = line.anchor { true } else { false }
        }
        let rows = sections.map {
            Menu.Row(label: $0.title, language: passage.file.writtenLanguage)
        }
        switch presenter.choose(
            from: Menu(title: .contents, rows: rows, suggested: passed, canGoBack: true))
        {
        case .row(let index):
            passage.terms = []
            laidOut = LaidOut<[Line]>()
            goal = .heading(sections[index].heading)
        case .back: break
        case .quit: return .quit
        }
        return .stay
    }

    private mutating func search() -> StudyTerminal.Presence {
        let (outcome, query) = presenter.askAndSearch(near: passage.file, at: workbench)
        switch outcome {
        case .section(let section):
            passage.terms = query.searchTerms
            laidOut = LaidOut<[Line]>()
            goal = .heading(section.heading)
        case .back: break
        case .quit: return .quit
        }
        return .stay
    }

    // MARK: Drawing

    private mutating func page() -> Page {
        let layout = presenter.layout(for: passage.file.writtenLanguage)
        body = laidOut.value(in: layout) { [passage] in
            passage.lines(in: $0).map { $0.marking(passage.terms) }
        }
        for number in Set(results.keys).union([running].compactMap { $0 }) {
            guard let rows = rows(ofExample: number) else { continue }
            body.insert(
                contentsOf: result(of: number, in: layout).anchored(.example(number)),
                at: rows.upperBound)
        }
        let focus = selected.flatMap(rows)
        if let focus { body[focus.lowerBound] = body[focus.lowerBound].asSelectedCaption }
        var page = Page(
            title: passage.title[presenter.language], body: body, focus: focus, keys: keys)
        page.moreKeys = [KeyHelp("Shift-Tab", .previousExample), KeyHelp("n", .nextMatch)]
        reach(goal.take(), on: &page)
        return page
    }

    private var keys: [KeyHelp] {
        var keys = presenter.scrolling(body)
        if let sequel = passage.sequel { keys += [KeyHelp("Enter", sequel), KeyHelp("s", .skip)] }
        if !examples.isEmpty {
            keys += [KeyHelp("Tab", .nextExample), KeyHelp("r", .run), KeyHelp("p", .play)]
        }
        return keys + [KeyHelp("c", .contents), .search, .back, .quit]
    }

    private func result(of number: Int, in layout: Layout) -> [Line] {
        guard let grade = results[number] else {
            return layout.narrowed(by: 2).say(.running, .caution).indented(by: 2)
        }
        let name = Phrase.example(number)[layout.language]
        let text = GradeText(
            layout: layout, file: name, grade: grade, teaching: workbench.teaching)
        return layout.fitting([text.verdict].indented(by: 2) + text.runDetails)
    }

    private mutating func reach(_ goal: Goal?, on page: inout Page) {
        switch goal {
        case .heading(let heading):
            let start =
                body.firstIndex { heading != nil && $0.anchor == heading.map(Line.Anchor.heading) }
                ?? 0
            // The heading stays in view with its match, if both fit.
            let match = firstMatch(from: start) ?? start
            viewport.jump(to: match - start < presenter.screen.size.rows - 6 ? start : match - 1)
        case .nextMatch:
            if let row = firstMatch(from: viewport.visibleRows.lowerBound + 2)
                ?? firstMatch(from: 0)
            {
                viewport.jump(to: row - 1)
            }
        case .example:
            // Of an example that is too long for the screen, a result is the part to see.
            if let focus = page.focus, results[selected ?? 0] != nil || running == selected {
                page.focus = focus.suffix(max(1, viewport.visibleRows.count - 1))
            }
            viewport.followsFocus = true
        case nil: break
        }
    }

    private func firstMatch(from start: Int) -> Int? {
        guard !passage.terms.isEmpty else { return nil }
        return body.dropFirst(start).firstIndex {
            passage.terms.contains(where: $0.plainText.foldedForSearch.includes)
        }
    }

    private func rows(ofExample number: Int) -> Range<Int>? {
        guard let first = body.firstIndex(where: { $0.anchor == .example(number) }) else {
            return nil
        }
        return first..<body[first...].prefix { $0.anchor == .example(number) }.endIndex
    }

    private func isInView(_ number: Int) -> Bool {
        rows(ofExample: number)?.overlaps(viewport.visibleRows) == true
    }
}

extension Line {
    /// With each word that holds one of the terms set off.
    fileprivate func marking(_ terms: [String]) -> Line {
        guard !terms.isEmpty else { return self }
        var line = self
        line.spans = spans.flatMap { span -> [Span] in
            let words = span.text.split(separator: " ", omittingEmptySubsequences: false).map {
                word in
                var style = span.style
                style.isInverse = terms.contains(where: String(word).foldedForSearch.includes)
                return [Span(String(word), style)]
            }
            return Array(words.joined(separator: [Span(" ", span.style)]))
        }
        return line
    }

    /// An example's caption while it is selected. The marker takes the place of its indent.
    fileprivate var asSelectedCaption: Line {
        guard spans.count >= 2, let caption = spans.last else { return self }
        var line = self
        line.spans.replaceSubrange(
            (spans.count - 2)..., with: [Span("> ", .heading), Span(caption.text, .heading)])
        return line
    }
}
