import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import LessonSyntax
import LessonWorkspace

// The steps of a course, as menus and passages.
extension Menu {
    init(_ outline: CourseMenu, in language: Language) {
        self.init(
            title: outline.title, introduction: [outline.summary],
            rows: outline.stops.map { Row($0, in: language) }, suggested: outline.suggested)
    }

    /// The exercises, and then the way on to the quiz if one follows.
    init(_ flow: PracticeFlow, suggested: Int, folder: String, in language: Language) {
        var rows = zip(flow.exercises, flow.statuses).map { exercise, status in
            let named = exercise.named
            let title = named.exercise.title.isBlank ? named.name : named.exercise.title
            return Row(
                group: .section(exercise.lesson.title[language]), mark: status.mark,
                label: (named.isScored ? named.heading[language] : title).abridged(to: 120))
        }
        if flow.leadsOn { rows.append(Row(extra: Phrase.quiz[language])) }
        let tally = flow.tally
        let summary: Phrase = tally.done == tally.total ? .allDone : .verbatim(tally.bar)
        self.init(
            title: .practice, introduction: [summary, .filesAreIn(folder)], rows: rows,
            suggested: suggested)
    }

    init(_ hits: [CourseSearch.Hit], for query: String) {
        let rows = hits.map { Row(label: $0.name, detail: $0.excerpt, language: $0.language) }
        self.init(title: .titled(.searchHeading, query), rows: rows, suggested: 0, canGoBack: true)
    }
}

extension Menu.Row {
    fileprivate init(_ stop: CourseMenu.Stop, in language: Language) {
        switch stop {
        case .unit(let row):
            var label = row.unit.name[language].abridged(to: 120)
            if let best = row.best, best.total > 0 { label += " (\(best.share.wholePercent)%)" }
            if row.openCount > 0 { label += " · " + Phrase.openExercises(row.openCount)[language] }
            self.init(group: .section(row.unit.section), mark: row.status.mark, label: label)
        case .review(let due):
            self.init(extra: "\(Phrase.review[language]): \(Phrase.due(due.count)[language])")
        case .practice:
            self.init(extra: Phrase.practice[language])
        case .glossary:
            self.init(extra: Phrase.glossary[language])
        case .language:
            // In English too, as the way out of a language that was chosen by mistake.
            let english = language == .english ? "" : " (\(Phrase.language[.english]))"
            self.init(extra: Phrase.language[language] + english)
        }
    }

    init(extra label: String) {
        self.init(group: .extras, mark: Span("  "), label: label)
    }
}

extension History.Status {
    fileprivate var mark: Span {
        switch self {
        case .new: Span("· ", .faint)
        case .begun: Span("… ", .caution)
        case .done: Span("✓ ", .good)
        }
    }
}

extension Passage {
    /// What stands before a checkpoint or a final.
    init(announcing reading: CourseFlow.Reading) {
        self.init(title: reading.title, language: reading.language, sequel: .quiz) { layout in
            layout.say(
                .testAhead(questions: reading.itemCount, passMark: Score.passMark.wholePercent))
        }
    }

    init(glossary terms: [Course.Term], language: LanguageTag) {
        self.init(title: .glossary, language: language) { layout in
            terms.map { layout.text($0.term, .strong) + layout.item("  ", html: $0.definition) }
                .spaced
        }
    }
}
