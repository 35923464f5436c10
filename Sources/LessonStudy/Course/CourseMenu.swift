import LessonLocale
import LessonWorkspace

/// A course's outline as one learner sees it: where they can go, and what they have done.
package struct CourseMenu {
    /// A lesson, a checkpoint or a final, and how it has gone.
    package struct UnitRow {
        /// Its place in the outline.
        let index: Int
        package let unit: CourseUnit
        package let status: History.Status
        package let best: History.QuizResult?
    }

    /// Somewhere to go.
    package enum Stop {
        case unit(UnitRow)
        case review(due: [ReviewItem])
        case glossary
        case language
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

        var stops = units.enumerated().map { index, unit in
            Stop.unit(
                UnitRow(
                    index: index, unit: unit, status: history.status(of: unit),
                    best: history.bestResult(in: unit)))
        }
        let due = progress.dueItems(in: outline)
        if !due.isEmpty { stops.append(.review(due: due)) }
        if !outline.glossary.isEmpty { stops.append(.glossary) }
        self.stops = stops + [.language]
    }
}
