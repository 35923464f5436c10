import LessonLocale
import LessonPlatform
import LessonWorkspace

/// A course's outline as one learner sees it: where they can go, and what they have done.
package struct CourseMenu {
    /// A lesson, a checkpoint or a final, and how it has gone.
    package struct UnitRow: Sendable {
        /// Its place in the outline.
        let index: Int
        package let unit: CourseUnit
        package let status: History.Status
        package let best: History.QuizResult?
        /// How many of its exercises are not done, once it has been begun.
        package let openCount: Int
    }

    /// Somewhere to go.
    package enum Stop: Sendable {
        case unit(UnitRow)
        case review(due: [ReviewItem])
        case glossary
        case language
        case practice
    }

    package let title: Phrase
    /// How much is done.
    package let summary: Phrase
    package let stops: [Stop]
    /// The index of the stop where the learner left off.
    package let suggested: Int

    init(_ outline: CourseOutline, progress: LearnerProgress) {
        let history = progress.history
        let units = outline.units
        let done = history.countDone(among: units)
        title = outline.title.isEmpty ? .lessons : .verbatim(outline.title)
        summary = done == units.count ? .allDone : .done(done, of: units.count)
        suggested = history.currentIndex(among: units) ?? 0

        var stops = Array(units.indices).parallelMap { index in
            Stop.unit(UnitRow(units[index], at: index, history: history))
        }
        let due = progress.todaysShare(of: progress.answeredItems(in: outline))
        if !due.isEmpty { stops.append(.review(due: due)) }
        if !outline.glossary.isEmpty { stops.append(.glossary) }
        stops.append(.language)
        // It comes last, so that the rows before it keep their numbers in the dialogue.
        if units.contains(where: \.edition.hasExercises) { stops.append(.practice) }
        self.stops = stops
    }
}

extension CourseMenu.UnitRow {
    fileprivate init(_ unit: CourseUnit, at index: Int, history: History) {
        let status = history.status(of: unit)
        let exercises =
            status != .new && unit.edition.hasExercises ? CourseExercise.all(of: [unit]) : []
        self.init(
            index: index, unit: unit, status: status, best: history.bestResult(in: unit),
            openCount: exercises.count { $0.isWork && history.status(of: $0) != .done })
    }
}
