import LessonGrader
import LessonModel
import LessonPlatform
import LessonQuiz
import LessonSyntax
import LessonText
import Terminal

extension ScreenPresenter {
    func take(_ sitting: inout Sitting) -> Move<Onward> {
        var view: QuizScreen = QuizScreen(presenter: self, sitting: sitting)
        defer { sitting = view.sitting }
        return view.run()
    }
}

/// A quiz on the full screen: a page to answer on, then a page that says how it went.
private struct QuizScreen {
    typealias Passage = (Layout) -> [Line]

    let presenter: ScreenPresenter
    var sitting: Sitting
    private let grader: BackgroundGrader = BackgroundGrader()
    /// Hints and remarks under the current challenge.
    private var notes: [Passage] = []
    private var lastGrade: (grade: Grade, file: String)?
    private var hintIsNew: Bool = false
    /// Whether the grade, rather than the latest hint, is what to bring into view.
    private var showsGrade: Bool = false
    /// What followed from being unable to grade.
    private var stranded: [QuizSession.Effect] = []

    init(presenter: ScreenPresenter, sitting: Sitting) { (self.presenter, self.sitting) = (presenter, sitting) }

    private var items: [QuizItem] { sitting.session.items }

    mutating func run() -> Move<Onward> {
        var effects: [QuizSession.Effect] = sitting.start()
        while true {
            presenter.tell(sitting.journal.takeNotices())
            if let move = tell(effects), move != .go(.next) || sitting.session.challenge == nil { return leave(move) }
            (notes, lastGrade, showsGrade, stranded) = ([], nil, false, [])
            switch ask() {
            case .go(let next): effects = next
            case .back: return leave(.back)
            case .quit: return leave(.quit)
            }
        }
    }

    private mutating func leave(_ move: Move<Onward>) -> Move<Onward> {
        if sitting.session.challenge != nil { _ = sitting.handle(.quit) }
        return move
    }

    /// Shows what an answer led to, if that is anything.
    private func tell(_ effects: [QuizSession.Effect]) -> Move<Onward>? {
        let told: [QuizSession.Effect] = effects.filter { if case .ask = $0 { false } else { true } }
        guard !told.isEmpty else { return nil }
        return presenter.read(sitting.title[presenter.language], in: sitting.content, keys: [("Enter", .next)]) {
            layout in
            let text: QuizText = QuizText(layout: layout, hasPassMark: sitting.hasPassMark)
            var parts: [[Line]] = told.map { text.lines(for: $0, among: items) }
            if let (grade, file) = lastGrade {
                parts.insert(
                    layout.fitting(GradeText(layout: layout, file: file, grade: grade).lines),
                    at: min(1, told.count - 1))
            }
            // The verdict comes first, since the question may fill the screen.
            if case .judged(let judgement) = told[0], items[judgement.item].exercise?.swift == nil {
                parts.append(text.heading(of: judgement.item, among: items) + text.statement(of: items[judgement.item]))
            }
            if case .finished = told[told.count - 1] {
                parts.insert(parts.remove(at: told.count - (lastGrade == nil ? 1 : 0)), at: 0)
            }
            return [.blank] + parts.spaced
        }
    }

    private mutating func ask() -> Move<[QuizSession.Effect]> {
        guard let item = sitting.session.item else { return .back }
        defer { grader.cancel() }
        var (viewport, file): (Viewport, String?) = (Viewport(), nil)
        if case .writeCode(let starter) = sitting.session.challenge { file = startCoding(from: starter) }
        var (widget, watch, isStale): (any Widget, FileWatch, Bool) = (
            makeWidget(for: item), FileWatch { [file] in file.map { [$0] } ?? [] }, file != nil
        )
        while true {
            isStale = watch.hasChanged() || isStale
            if isStale, !grader.isBusy, let file, Files.kind(of: file) == .file {
                isStale = !startGrading { $0.grade(file: file, against: $1) }
            }
            let isBusy: Bool = grader.isBusy
            let grade: Grade? = grader.takeGrade()
            // The starter's own grade does not pull the task out of view.
            if grade != nil, lastGrade != nil { (showsGrade, viewport.followsFocus) = (true, true) }
            var effects: [QuizSession.Effect] = grade.map { conclude($0, of: file) } ?? []
            if sitting.session.challenge == .study { (widget, file) = (makeWidget(for: item), nil) }
            if effects.isEmpty {
                let page: Page = page(for: item, widget: widget, file: file, isGrading: isBusy)
                guard
                    let key = presenter.show(
                        page, in: &viewport, waiting: file != nil || isBusy ? FileWatch.milliseconds : nil)
                else { continue }
                let command: Key = widget.takesText ? key : key.command
                hintIsNew = false
                if widget.press(key) {
                    viewport.followsFocus = true
                } else if let move: Move<[QuizSession.Effect]> = presenter.leaving(by: key) {
                    return move
                } else if command == .character("h") || command == .control("t") {
                    (effects, viewport.followsFocus, showsGrade) = (sitting.handle(.hint), true, false)
                } else if command == .character("s") || command == .control("n") {
                    effects = sitting.handle(.skip)
                } else if command == .character("e"), let file {
                    if let editor = Workbench.editor {
                        presenter.screen.pause { Workbench.edit(file, with: editor) }
                    } else {
                        presenter.tell([.noEditor])
                    }
                } else if key == .enter, !isBusy {
                    // An option that has not been in view is not answered unseen.
                    effects = viewport.showsFocus || file != nil ? widget.submit().map { sitting.handle($0) } ?? [] : []
                    (viewport.followsFocus, isStale) = (true, file != nil)
                } else {
                    _ = viewport.scroll(for: command)
                }
            }
            switch effects.first {
            case .hint:
                hintIsNew = true
                notes.append { [items, effect = effects[0]] in QuizText(layout: $0).lines(for: effect, among: items) }
            case .noMoreHints: presenter.tell([.noMoreHints])
            case .wrongCase:
                presenter.tell([.wrongCase])
                if case .fill(let entries) = sitting.session.challenge, var blanks = widget as? BlanksWidget {
                    blanks.select(blank: entries.count)
                    widget = blanks
                }
            case .grade(let code):
                viewport.followsFocus = true
                if !startGrading({ $0.grade(Array(code.utf8), against: $1) }), sitting.session.item != item {
                    return .go(stranded)
                }
            case .some: return .go(effects)
            case nil: break
            }
        }
    }

    private func makeWidget(for item: QuizItem) -> any Widget {
        switch (sitting.session.challenge, item.exercise?.task) {
        case (.pick(let shown, let isMultiple), _):
            PickWidget(.options(shown: shown, item.options), count: shown.count, isMultiple: isMultiple)
        case (.arrange(let shown), .order(let task)): OrderWidget(task, shown: shown)
        case (.findLines(let count), .spotBug(let task)):
            PickWidget(.lines(task), count: count, isMultiple: Set(task.bugLines).count > 1)
        case (.fill, .fill(let task)): BlanksWidget(task)
        case (.writeCode, _): ButtonWidget(action: .gradeNow)
        default: ButtonWidget(action: .solution, event: .answer(.skipped))
        }
    }

    private func page(for item: QuizItem, widget: any Widget, file: String?, isGrading: Bool) -> Page {
        let layout: Layout = presenter.layout(for: sitting.content)
        let (text, hasHints): (QuizText, Bool) = (QuizText(layout: layout), item.exercise?.hints.isEmpty == false)
        let statement: [Line] =
            file != nil && item.exercise?.spotBug != nil
            ? layout.say(.nowMendIt, .strong)
            : sitting.session.challenge == .study
                ? text.statement(of: item) : layout.html(item.question?.q ?? item.exercise?.prompt ?? "")
        let keys: [Page.KeyHelp] =
            widget.keys + (file == nil ? [] : [("e", .edit)])
            + (hasHints ? [(widget.takesText ? "Ctrl-T" : "h", .hint)] : []) + [
                (widget.takesText ? "Ctrl-N" : "s", .skip), ("Esc", .back),
            ]
        var page: Page = Page(
            title: sitting.title[presenter.language],
            body: text.heading(of: sitting.session.position, among: items) + statement + [.blank],
            keys: keys + (widget.takesText ? [] : [("q", .quit)]))
        widget.draw(on: &page, in: layout)
        for (index, note) in notes.enumerated() {
            let lines: [Line] = (page.body.last?.isBlank == true ? [] : [.blank]) + note(layout)
            page.body += lines
            if index == notes.count - 1, file != nil || hintIsNew {
                page.focus = page.body.count - lines.count..<page.body.count
            }
        }
        let report: GradeText? = lastGrade.map { GradeText(layout: layout, file: $0.file, grade: $0.grade) }
        let status: [Line] =
            isGrading ? layout.say(.grading, .caution) : report.map { layout.wrap($0.verdict.spans) } ?? []
        if !status.isEmpty {
            page.add(
                [.blank] + status + layout.fitting(report?.lines.dropLast() ?? []),
                isFocused: showsGrade || (isGrading && file == nil))
        }
        return page
    }

    /// The learner's file, or `nil` where code cannot be graded.
    private mutating func startCoding(from starter: String) -> String? {
        do throws(Failure) {
            _ = try sitting.session.item?.exercise.map { exercise throws(Failure) in
                try sitting.workbench.grader(for: exercise) {}
            }
            let (path, isNew) = try sitting.workbench.prepareFile(starter: starter)
            notes.append { $0.say(.workIn(path, isNew: isNew), .strong) + $0.say(.gradedOnSave, .faint) }
            return path
        } catch {
            giveUpGrading(error)
            return nil
        }
    }

    private mutating func startGrading(_ work: @escaping @Sendable (Grader, Assignment) -> Grade) -> Bool {
        guard let exercise = sitting.session.item?.exercise else { return false }
        do {
            let (engine, assignment) = try sitting.workbench.grader(for: exercise) {}
            grader.start { work(engine, assignment) }
            return true
        } catch {
            giveUpGrading(error)
            return false
        }
    }

    private mutating func conclude(_ grade: Grade, of file: String?) -> [QuizSession.Effect] {
        guard grade.verdict != .graderError else {
            // An editor that saves by renaming leaves a moment with no file.
            if file.map({ Files.kind(of: $0) == .file }) != false {
                giveUpGrading(Failure(grade.diagnostics.first?.message ?? ""))
            }
            return stranded
        }
        lastGrade = (grade, file ?? sitting.workbench.lessonID + ".swift")
        return sitting.handle(.graded(passed: grade.verdict == .passed))
    }

    private mutating func giveUpGrading(_ failure: Failure) {
        presenter.tell([.cannotGrade, .verbatim(failure.message + ". " + (failure.help ?? ""))])
        notes.append { $0.say(.study, .faint) }
        stranded = sitting.handle(.cannotGrade)
    }
}
