import LessonLocale
import LessonRendering
import LessonStudy

/// A way to show what a study session emits: the full screen, or the plain dialogue.
protocol Presenter: AnyObject {
    /// The language of the prompts.
    var language: Language { get set }

    var isFullScreen: Bool { get }

    /// Shows something at the next chance.
    func tell(_ notices: [Phrase])

    func choose(from menu: Menu) -> Menu.Choice

    func read(_ passage: Passage) -> Departure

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
