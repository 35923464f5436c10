import LessonGrading
import LessonLocale
import LessonModel
import LessonPlatform
import LessonRendering
import LessonStudy
import Terminal

/// A quiz on the full screen: a page to answer on, then a page that says how it went.
struct QuizScreen {
    private(set) var attempt: QuizAttempt
    private let workbench: Workbench
    private let presenter: ScreenPresenter
    private let grader: BackgroundGrader = .init()
    /// The page of the current challenge, which outlives it until the outcome has been shown.
    private var page: AnswerPage?
    /// The effects that have ended the current challenge. It goes on while there are none.
    private var outcome: [QuizEffect] = []

    init(_ attempt: QuizAttempt, at workbench: Workbench, on presenter: ScreenPresenter) {
        self.attempt = attempt
        self.workbench = workbench
        self.presenter = presenter
    }

    /// What a grade is said to be of.
    private var gradedName: String { page?.file ?? attempt.name + ".swift" }

    mutating func run() -> Departure {
        outcome = attempt.start()
        while true {
            presenter.tell(attempt.takeNotices())
            let departure = showOutcome()
            guard departure == .next, let challenge = attempt.session.challenge else {
                return leave(departure)
            }
            if let exit = ask(challenge) { return leave(Departure(exit)) }
        }
    }

    private mutating func leave(_ departure: Departure) -> Departure {
        _ = attempt.handle(.quit)
        return departure
    }

    // MARK: The outcome

    private func showOutcome() -> Departure {
        let told = outcome.filter { if case .ask = $0 { false } else { true } }
        guard !told.isEmpty else { return .next }
        let passage = Passage(title: attempt.title, language: attempt.language) { layout in
            [.blank] + paragraphs(of: told, text: QuizText(attempt, layout: layout)).spaced
        }
        return presenter.read(passage, offering: [KeyHelp("Enter", .next)])
    }

    /// The score and the verdict come first, since what they are about may fill the screen.
    private func paragraphs(of effects: [QuizEffect], text: QuizText) -> [[Line]] {
        var score: [Line] = []
        var paragraphs: [[Line]] = []
        for effect in effects {
            if case .finished = effect {
                score = text.lines(for: effect)
            } else {
                paragraphs.append(text.lines(for: effect))
            }
        }
        if let grade = page?.latestGrade {
            let report = GradeText(layout: text.layout, file: gradedName, grade: grade)
            paragraphs.insert(text.layout.fitting(report.lines), at: min(1, paragraphs.count))
        }
        // Code in a file speaks for itself, but an answer needs its question beside it.
        let answered: Int? =
            switch effects.first {
            case .judged(let judgement): judgement.item
            case .noted(let item, _): item
            default: nil
            }
        if let answered, page?.file == nil {
            let statement = text.statement(of: text.items[answered])
            paragraphs.append(text.heading(ofItem: answered) + statement)
        }
        return [score] + paragraphs
    }

    // MARK: Asking

    /// Returns once the challenge has an outcome, or with the way by which the learner left.
    private mutating func ask(_ challenge: Challenge) -> Key.Exit? {
        defer { grader.cancel() }
        page = AnswerPage(challenge, ofItem: attempt.session.position)
        outcome = []
        if let starter = challenge.starter { startCoding(from: starter) }
        var watch = FileWatch { [file = page?.file] in file.map { [$0] } ?? [] }
        while true {
            if watch.hasChanged() { gradeFile() }
            if let grade = grader.takeGrade() { take(grade) }
            guard outcome.isEmpty else { return nil }
            switch nextAction() {
            case .send(let event): send(event)
            case .edit(let file): edit(file)
            case .gradeNow: gradeFile()
            case .leave(let exit): return exit
            case nil: break
            }
        }
    }

    /// Draws the page and waits for a key, but only briefly while a save or a grade may come.
    private mutating func nextAction() -> AnswerPage.Action? {
        guard var page else { return nil }
        defer { self.page = page }
        // A flood of text is taken in without a drawing for each letter.
        if page.takesText, let key = presenter.screen.waitingKey() { return page.press(key) }
        page.isGrading = grader.isBusy
        let text = QuizText(attempt, layout: presenter.layout(for: attempt.language))
        let drawing = page.page(
            titled: attempt.title[presenter.language], text: text, gradedName: gradedName)
        let patience = page.file != nil || page.isGrading ? FileWatch.milliseconds : nil
        guard let key = presenter.show(drawing, in: &page.viewport, waiting: patience) else {
            return nil
        }
        return page.press(key)
    }

    private mutating func send(_ event: QuizEvent) {
        for effect in attempt.handle(event) {
            switch effect {
            case .hint:
                page?.show(hint: effect)
            case .noMoreHints:
                presenter.tell([.noMoreHints])
            case .wrongCase(let blank):
                presenter.tell([.wrongCase])
                page?.askAgain(forBlank: blank)
            case .unclearNumber(let reading):
                presenter.tell([reading.complaint])
            case .grade(let code):
                startGrading(Submission(code: code))
            case .report(let grade):
                page?.show(grade)
            case .cannotGrade(let reason):
                presenter.tell([.cannotGrade, .verbatim(reason)])
            case .studyInstead:
                page?.turnToStudy()
            case .ask, .judged, .noted, .explain, .faulty, .finished:
                outcome.append(effect)
            }
        }
    }

    // MARK: Code

    private mutating func startCoding(from starter: String) {
        do {
            // No file is written where nothing could grade it.
            _ = try workbench.grader(for: attempt)
            let file = try workbench.prepareFile(of: attempt.name, starter: starter)
            page?.work(in: file)
            gradeFile()
        } catch {
            send(.cannotGrade(reason: error.reason))
        }
    }

    private func edit(_ file: String) {
        guard let editor = Editor.current else { return presenter.tell([.noEditor]) }
        presenter.screen.pause { editor.open(file) }
    }

    /// An editor that saves by renaming leaves a moment with no file. Its save is noticed next.
    private var fileIsAway: Bool {
        page?.file.map { Files.kind(of: $0) != .file } ?? false
    }

    private mutating func gradeFile() {
        guard let file = page?.file, !fileIsAway else { return }
        startGrading(Submission(contentsOf: file))
    }

    private mutating func startGrading(_ submission: Submission) {
        do {
            let (engine, assignment) = try workbench.grader(for: attempt)
            grader.start(submission, against: assignment, with: engine)
        } catch {
            send(.cannotGrade(reason: error.reason))
        }
    }

    private mutating func take(_ grade: Grade) {
        if grade.verdict == .graderError, fileIsAway { return }
        send(.graded(grade))
    }
}
