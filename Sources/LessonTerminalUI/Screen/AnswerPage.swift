import LessonLocale
import LessonModel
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
        case edit(file: String)
        case gradeNow
        case leave(Key.Exit)
    }

    /// What stands under the widget.
    private enum Note {
        case file(Workbench.CodeFile)
        case effect(QuizEffect)
    }

    /// What to bring into view, besides the widget's own cursor.
    private enum Attention {
        case widget, latestNote, grade
    }

    private let index: Int
    private var challenge: Challenge
    private var widget: any Widget
    private var notes: [Note] = []
    private var attention: Attention = .widget
    var viewport: Viewport = .init()
    /// The file that the learner edits.
    private(set) var file: String?
    private(set) var latestGrade: Grade?
    var isGrading: Bool = false

    init(_ challenge: Challenge, ofItem index: Int) {
        self.index = index
        self.challenge = challenge
        widget = challenge.widget
    }

    var takesText: Bool { widget.takesText }

    // MARK: Changes

    mutating func work(in file: Workbench.CodeFile) {
        self.file = file.path
        notes.append(.file(file))
        attention = .latestNote
    }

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
        case .character("e"): return file.map(Action.edit)
        case .enter: return isGrading ? nil : submit()
        default:
            viewport.scroll(for: key.command)
            return nil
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
        notes.append(.effect(hint))
        draw(attentionTo: .latestNote)
    }

    mutating func show(_ grade: Grade) {
        // The starter's own grade does not pull the task out of view.
        if latestGrade != nil { draw(attentionTo: .grade) }
        latestGrade = grade
    }

    mutating func askAgain(forBlank blank: Int) {
        widget.select(blank: blank)
    }

    /// Code cannot be graded after all, so the exercise is only there to study.
    mutating func turnToStudy() {
        challenge = .study
        widget = challenge.widget
        file = nil
        attention = .widget
        notes.append(.effect(.studyInstead))
    }

    private mutating func draw(attentionTo subject: Attention) {
        attention = subject
        viewport.followsFocus = true
    }

    // MARK: Drawing

    /// `gradedName` is what a grade is said to be of.
    func page(titled title: String, text: QuizText, gradedName: String) -> Page {
        let item = text.items[index]
        let body = text.heading(ofItem: index) + statement(of: item, text: text) + [.blank]
        var page = Page(title: title, body: body, keys: keys(hasHints: !item.hints.isEmpty))
        widget.draw(on: &page, in: text.layout)
        for (place, note) in notes.enumerated() {
            let gap: [Line] = page.body.last?.isBlank == true ? [] : [.blank]
            let isFocused = attention == .latestNote && place == notes.count - 1
            page.add(gap + lines(of: note, text: text), isFocused: isFocused)
        }
        let status = gradingStatus(in: text.layout, gradedName: gradedName)
        if !status.isEmpty {
            // Without a file, the learner can only wait for the grade.
            page.add(
                [.blank] + status, isFocused: attention == .grade || (isGrading && file == nil))
        }
        return page
    }

    private func statement(of item: Item, text: QuizText) -> [Line] {
        switch challenge {
        case .mendCode: text.layout.say(.nowMendIt, .strong)
        case .study: text.statement(of: item)
        // The code that these are about is in the widget or in the file.
        case .pick, .type, .complete, .arrange, .findLines, .fill, .writeCode:
            text.layout.prompt(of: item)
        }
    }

    private func keys(hasHints: Bool) -> [KeyHelp] {
        let takesText = widget.takesText
        var keys = widget.keys
        if file != nil { keys.append(KeyHelp("e", .edit)) }
        if hasHints { keys.append(KeyHelp(takesText ? "Ctrl-T" : "h", .hint)) }
        keys += [KeyHelp(takesText ? "Ctrl-N" : "s", .skip), .back]
        if !takesText { keys.append(.quit) }
        return keys
    }

    private func lines(of note: Note, text: QuizText) -> [Line] {
        switch note {
        case .effect(let effect):
            text.lines(for: effect)
        case .file(let file):
            text.layout.say(.workIn(file.path, isNew: file.isNew), .strong)
                + text.layout.say(.gradedOnSave, .faint)
        }
    }

    /// The verdict, or that one is on its way, and under that the latest grade's details.
    private func gradingStatus(in layout: Layout, gradedName: String) -> [Line] {
        let waiting = isGrading ? layout.say(.grading, .caution) : nil
        guard let latestGrade else { return waiting ?? [] }
        let report = GradeText(layout: layout, file: gradedName, grade: latestGrade)
        let headline = waiting ?? layout.wrap(report.verdict.spans)
        return headline + layout.fitting(report.lines.dropLast())
    }
}
