import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import LessonWorkspace

/// A way to show what a study session emits: the full screen, or the plain dialogue.
protocol Presenter: AnyObject {
    /// The language of the prompts.
    var language: Language { get set }

    var isFullScreen: Bool { get }

    /// Shows something at the next chance.
    func tell(_ notices: [Phrase])

    func choose(from menu: Menu) -> Menu.Choice

    func read(_ passage: Passage) -> Departure

    func read(_ lesson: LessonPassage, at workbench: Workbench) -> Departure

    /// Opens an example as a file, which is run again whenever it changes.
    func play(with example: CodeExample, of lesson: LoadedFile, at workbench: Workbench)
        -> Departure

    /// Runs a quiz that has not been started, until it ends or is left.
    func take(_ attempt: inout QuizAttempt, at workbench: Workbench) -> Departure
}

/// Something to read, which can be laid out at any width.
struct Passage {
    let title: Phrase
    /// The language that the text is written in.
    let language: LanguageTag
    /// What comes next, where something does that could also be skipped.
    var sequel: Phrase?
    let lines: (Layout) -> [Line]
}

extension Presenter {
    /// Puts a file's starter back, and says where the learner's version is.
    func reset(_ file: CodeFile) {
        do {
            let wasAway = file.isAway
            let keptPath = try file.reset()
            tell([wasAway ? .fileWasMadeAgain : .fileWasReset(keptAt: keptPath)])
        } catch {
            tell([.verbatim(error.cause)])
        }
    }

    /// Opens the part of a lesson that the quiz's item is about.
    func reread(item index: Int, of attempt: QuizAttempt, at workbench: Workbench) -> Departure {
        guard let section = attempt.section(aboutItem: index) else { return .back }
        return read(LessonPassage(section), at: workbench)
    }
}
