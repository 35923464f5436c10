import LessonLocale
import LessonModel
import LessonPlatform
import LessonRendering
import LessonStudy
import Terminal

/// The page on which one challenge is answered: its state, and what each key makes of it.
///
/// It touches no terminal, file or grader. What it needs done, it returns as an `Action`.
struct AnswerPage {
    /// What a key asks for.
    enum Action {
        case send(QuizEvent)
        case edit(CodeFile)
        case reset(CodeFile)
        case gradeNow
        case reread
        case leave(Key.Exit)
    }

    /// What to bring into view, besides the widget's own cursor.
    private enum Attention {
        case widget, latestNote, grade
    }

    private let index: Int
    private let isPractice: Bool
    private var challenge: Challenge
    private var widget: any Widget
    /// Hints, and whatever else stands under the widget.
    private var notes: [QuizEffect] = []
    private var attention: Attention = .widget
    var viewport: Viewport = .init()
    /// The file that the learner edits.
    var file: CodeFile?
    var grading: GradingState = .init()

    init(_ challenge: Challenge, of attempt: QuizAttempt) {
        index = attempt.session.position
        isPractice = attempt.purpose == .practice
        self.challenge = challenge
        widget = challenge.widget
    }

    var takesText: Bool { widget.takesText }

    // MARK: Changes

    mutating func press(_ key: Key) -> Action? {
        if file == nil { attention = .widget }
        if widget.press(key) {
            viewport.followsFocus = true
            return nil
        }
        if let exit = key.exit { return .leave(exit) }
        switch key.command {
        case .character("h"), .control("t"): return .send(.hint)
        case .character("s"), .control("n"): return .send(.skip)
        case .character("l"), .control("l"): return .reread
        case .character("v") where isPractice && file != nil: return .send(.reveal)
        case .character("e"): return file.map(Action.edit)
        case .character("r"): return file.map(Action.reset)
        case .character("t") where file != nil: turnToTask()
        case .enter: return grading.isBusy ? nil : submit()
        default: viewport.scroll(for: key.command)
        }
        return nil
    }

    /// Goes to the task, and from there back to the results.
    private mutating func turnToTask() {
        if viewport.visibleRows.lowerBound > 0 {
            viewport.jump(to: 0)
        } else {
            draw(attentionTo: .grade)
        }
    }

    private mutating func submit() -> Action? {
        viewport.followsFocus = true
        if file != nil { return .gradeNow }
        // An option that has not been in view is not answered unseen.
        guard viewport.showsFocus else { return nil }
        return widget.submit().map(Action.send)
    }

    mutating func show(hint: QuizEffect) {
        notes.append(hint)
        draw(attentionTo: .latestNote)
    }

    mutating func take(_ update: GradingState.Update) {
        grading.take(update)
        draw(attentionTo: .grade)
    }

    /// The file is the starter, of which there is nothing to say but the task.
    mutating func forgetGrade() {
        grading = GradingState()
        viewport.jump(to: 0)
    }

    mutating func askAgain(forBlank blank: Int) {
        widget.select(blank: blank)
    }

    /// Code cannot be graded after all, so the exercise is only there to study.
    mutating func turnToStudy() {
        challenge = .study
        widget = challenge.widget
        file = nil
        grading = GradingState()
        attention = .widget
        notes.append(.studyInstead)
    }

    private mutating func draw(attentionTo subject: Attention) {
        attention = subject
        viewport.followsFocus = true
    }

    // MARK: Drawing

    func page(text: QuizText, teaching: @escaping Teaching) -> Page {
        let layout = text.layout
        let item = text.items[index]
        var page = text.page(
            ofItem: index, body: [.blank] + statement(of: item, text: text) + [.blank])
        page.takesText = takesText
        addKeys(to: &page, hasHints: !item.hints.isEmpty)
        if let file {
            page.body += layout.note(on: file)
            if grading.shown == nil { page.body += layout.say(.gradedOnSave, .faint) }
        } else {
            page.dockStart = page.body.count
        }
        widget.draw(on: &page, in: layout)
        for (place, note) in notes.enumerated() {
            let gap: [Line] = page.body.last?.isBlank == true ? [] : [.blank]
            let isFocused = attention == .latestNote && place == notes.count - 1
            page.add(gap + text.lines(for: note), isFocused: isFocused)
        }
        addGrading(to: &page, of: item, in: layout, teaching: teaching)
        return page
    }

    private func statement(of item: Item, text: QuizText) -> [Line] {
        switch challenge {
        case .mendCode: [text.layout.prompt(of: item), text.layout.say(.nowMendIt, .strong)].spaced
        case .study: text.statement(of: item)
        // The code that these are about is in the widget or in the file.
        case .pick, .type, .complete, .arrange, .findLines, .fill, .writeCode:
            [text.layout.prompt(of: item), text.layout.dataFiles(of: item)].spaced
        }
    }

    private func addKeys(to page: inout Page, hasHints: Bool) {
        page.keys = widget.keys
        if file != nil {
            page.keys += [KeyHelp("e", .edit), KeyHelp("t", .task), KeyHelp("r", .reset)]
        }
        if hasHints { page.keys.append(KeyHelp(takesText ? "Ctrl-T" : "h", .hint)) }
        page.keys += [
            KeyHelp(takesText ? "Ctrl-L" : "l", .reread),
            KeyHelp(takesText ? "Ctrl-N" : "s", .skip),
            isPractice ? KeyHelp("Esc", .list) : .back,
        ]
        if !takesText { page.keys.append(.quit) }
        if isPractice, file != nil { page.moreKeys = [KeyHelp("v", .solution)] }
    }

    /// The results, or before there are any what will be checked, and the state of grading.
    private func addGrading(
        to page: inout Page, of item: Item, in layout: Layout, teaching: @escaping Teaching
    ) {
        page.status = grading.activity.map { layout.say($0, .caution) } ?? []
        guard let file else { return }
        guard let grade = grading.shown else {
            let checks = item.exercise.map(layout.checks) ?? []
            page.add(checks.isEmpty ? [] : [.blank] + checks, isFocused: attention == .grade)
            if page.status.isEmpty { page.status = layout.say(.notGradedYet, .faint) }
            return
        }
        let report = GradeText(
            layout: layout, file: file.path.fileName, grade: grade, teaching: teaching)
        page.add([.blank] + layout.fitting(report.details), isFocused: attention == .grade)
        if page.status.isEmpty { page.status = layout.fitting([report.verdict]) }
    }
}

extension QuizText {
    /// A page under the names of an item and of its quiz. Without an index, only the quiz's.
    func page(ofItem index: Int?, body: [Line]) -> Page {
        let names = [index.map(name), attempt.title[layout.language]].compactMap { $0 }
        var page = Page(title: names.joined(separator: " · "), body: body, keys: [])
        page.badge = attempt.tally?.bar ?? ""
        return page
    }
}
