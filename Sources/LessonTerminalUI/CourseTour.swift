import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import LessonSyntax
import LessonWorkspace

/// Shows each step of a course's flow, and tells the flow what the learner did there.
struct CourseTour {
    private var flow: CourseFlow
    private var languages: LanguageChoice
    private let terminal: StudyTerminal
    private let presenter: any Presenter
    private let translate: ([LanguageTag]) -> CourseOutline

    init(
        _ flow: CourseFlow, in terminal: StudyTerminal, presenter: any Presenter,
        translate: @escaping ([LanguageTag]) -> CourseOutline
    ) {
        self.flow = flow
        languages = terminal.languages
        self.terminal = terminal
        self.presenter = presenter
        self.translate = translate
    }

    /// The terminal's, with the course in the language that is chosen now.
    private var workbench: Workbench {
        var workbench = terminal.workbench
        workbench.search = CourseSearch(flow.outline)
        return workbench
    }

    /// Starts in the given unit, or else at the outline.
    mutating func run(from unit: CourseUnit?) {
        let presence =
            languages.isChosen ? askDirection(evenIfKnown: false) : askLanguage(again: false)
        var step = presence == .stay ? flow.start(in: unit) : nil
        while let current = step {
            presenter.tell(flow.takeNotices())
            step = show(current)
        }
    }

    /// Returns the next step, or `nil` once the learner has quit.
    private mutating func show(_ step: CourseFlow.Step) -> CourseFlow.Step? {
        switch step {
        case .outline(let outline):
            var menu = Menu(outline, in: presenter.language)
            menu.workbench = workbench
            switch presenter.choose(from: menu) {
            case .row(let index): return flow.choose(outline.stops[index])
            case .back: return step
            case .quit: return nil
            }
        case .reading(let reading):
            return flow.leavePage(read(reading))
        case .practice(var practice):
            let first = practice.leadsOn ? practice.start() : practice.list
            var tour = PracticeTour(
                flow: practice, presenter: presenter, workbench: workbench, canGoBack: true)
            return flow.leavePractice(tour.run(from: first))
        case .glossary(let terms, let language):
            return flow.leavePage(presenter.read(Passage(glossary: terms, language: language)))
        case .quiz(var attempt):
            let departure = presenter.take(&attempt, at: workbench)
            return flow.leaveQuiz(departure, score: attempt.score)
        case .languageChoice:
            return askLanguage(again: true) == .stay ? flow.showOutline() : nil
        case .end:
            return nil
        }
    }

    private func read(_ reading: CourseFlow.Reading) -> Departure {
        guard let file = reading.file else { return presenter.read(Passage(announcing: reading)) }
        let afterPractice: Phrase = reading.itemCount == 0 ? .next : .quiz
        let passage = LessonPassage(
            file: file, sequel: reading.hasPractice ? .practice : afterPractice)
        return presenter.read(passage, at: workbench)
    }

    private mutating func askLanguage(again: Bool) -> StudyTerminal.Presence {
        let menu = Menu(
            title: .language,
            rows: Language.allCases.map { Menu.Row(label: Phrase.languageName[$0]) },
            suggested: Language.allCases.firstIndex(of: presenter.language) ?? 0)
        switch presenter.chooseInEnglish(from: menu) {
        case .quit:
            return .quit
        case .back:
            return .stay
        case .row(let index):
            use(Language.allCases[index])
            return askDirection(evenIfKnown: again)
        }
    }

    private mutating func use(_ language: Language) {
        presenter.language = language
        languages.prefer(language)
        flow.outline = translate(languages.wanted)
        do {
            try terminal.preferences.remember(language: language.tag)
        } catch {
            presenter.tell([.cannotSave(error.description)])
        }
    }

    private func askDirection(evenIfKnown: Bool) -> StudyTerminal.Presence {
        guard let content = flow.outline.units.first?.edition.language else { return .stay }
        return terminal.askDirection(for: content, with: presenter, evenIfKnown: evenIfKnown)
    }
}
