import LessonLoading
import LessonModel
import LessonPlatform
import LessonSyntax
import LessonText
import Terminal

/// What `learn`, `quiz` and `review` share: the lessons, the history and a way to show them.
struct Study {
    let arguments: Arguments
    let console: Console
    var shelf: Shelf
    let journal: Journal

    enum Format: String, CaseIterable {
        case text, json
    }

    static let format: Flag = Flag(
        "format", .cases(of: Format.self),
        help: "With json, the dialogue goes to standard error and the result to standard output.")

    init(_ arguments: Arguments, _ console: Console) throws(Failure) {
        guard arguments.operands != ["-"] else {
            throw Failure("the answers are read from standard input, so the lesson must be a file")
        }
        (self.arguments, self.console, shelf, journal) = (
            arguments, console, try Shelf(arguments, console), Journal(arguments)
        )
    }

    var wantsJSON: Bool { arguments.choice(Self.format) == Format.json }

    /// Runs `body` on the full screen where there is one. Warnings then wait until the terminal is back.
    func present(in content: LanguageTag, _ body: (any Presenter) -> Void) {
        let language: Language = shelf.languages.prompts(for: content)
        guard !arguments.has(.plain), !wantsJSON, let screen = FullScreen() else {
            return body(
                Dialogue(
                    stream: wantsJSON ? console.remarks : console.output, remarks: console.remarks,
                    width: arguments.number(.width), language: language))
        }
        console.remarks.hold()
        body(
            ScreenPresenter(screen: screen, language: language, widest: arguments.number(.width) ?? 100) {
                console.output.display
            })
        screen.close()
        console.remarks.release()
        if let failure = journal.failure { console.warn(failure[language]) }
    }

    /// On the first Arabic screen, has the learner pick the sample that reads properly. Returns false if they quit.
    func settleDirection(for content: LanguageTag, with presenter: any Presenter, evenIfKnown: Bool = false) -> Bool {
        var preferences: Preferences = Preferences()
        guard presenter.isFullScreen, content.isRightToLeft || presenter.language == .arabic,
            evenIfKnown || (!arguments.has(.direction) && preferences.direction == nil)
        else { return true }
        let orders: [Display.Order] = Display.Order.allCases
        let rows: [Menu.Row] = orders.map { Menu.Row(label: "هذا السطر سليم: اقرأ درس Swift أولًا ثم أجب.", order: $0) }
        // In English too, since the Arabic may well be the unreadable kind.
        let menu: Menu = Menu(
            title: .verbatim("Which line reads properly?"),
            introduction: [
                .verbatim("Its letters join, and it reads from right to left. Pick it and press Enter."),
                .pickTheReadableLine,
            ], rows: rows, suggested: orders.firstIndex(of: console.output.display.order) ?? 0)
        let language: Language = presenter.language
        presenter.language = .english
        defer { presenter.language = language }
        let move: Move<Int> = presenter.choose(from: menu)
        guard case .go(let index) = move else { return move == .back }
        let direction: Direction = orders[index] == .visual ? .visual : .logical
        console.use(direction: direction)
        do { if !arguments.has(.noProgress) { try preferences.remember(direction: direction) } } catch {
            presenter.tell([.cannotSave(error.message)])
        }
        return true
    }

    /// Gives one quiz, and leaves its score on standard output.
    func give(_ given: Sitting, as name: String) -> ExitStatus {
        var sitting: Sitting = given
        var scoreLine: [Line] = []
        present(in: sitting.content) { presenter in
            guard settleDirection(for: sitting.content, with: presenter) else { return }
            _ = presenter.take(&sitting)
            if presenter.isFullScreen, !sitting.wasLeft {
                scoreLine = QuizText(
                    layout: Layout(width: console.output.readingWidth, language: presenter.language),
                    hasPassMark: sitting.hasPassMark
                )
                .lines(for: .finished(sitting.session.score), among: [])
            }
        }
        console.output.write(scoreLine)
        if wantsJSON { console.output.write(formatted: sitting.session.score.json(lesson: name).compact + "\n") }
        return .fine
    }
}
