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
}

extension Menu.Row {
    fileprivate init(_ stop: CourseMenu.Stop, in language: Language) {
        switch stop {
        case .unit(let row):
            var label = row.unit.name[language].abridged(to: 120)
            if let best = row.best, best.total > 0 { label += " (\(best.share.wholePercent)%)" }
            self.init(group: .section(row.unit.section), mark: row.status.mark, label: label)
        case .review(let due):
            self.init(extra: "\(Phrase.review[language]): \(Phrase.due(due.count)[language])")
        case .glossary:
            self.init(extra: Phrase.glossary[language])
        case .language:
            // In English too, as the way out of a language that was chosen by mistake.
            let english = language == .english ? "" : " (\(Phrase.language[.english]))"
            self.init(extra: Phrase.language[language] + english)
        }
    }

    private init(extra label: String) {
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
    init(_ reading: CourseFlow.Reading) {
        let sequel: Phrase = reading.itemCount == 0 ? .next : .quiz
        self.init(title: reading.title, language: reading.language, sequel: sequel) { layout in
            if let lesson = reading.lesson {
                return Preview(layout: layout, showsAnswers: false).reading(of: lesson)
            }
            let announcement = Phrase.testAhead(
                questions: reading.itemCount, passMark: Score.passMark.wholePercent)
            return layout.heading(reading.title[layout.language], level: 1)
                + layout.say(announcement)
        }
    }

    init(glossary terms: [Course.Term], language: LanguageTag) {
        self.init(title: .glossary, language: language) { layout in
            terms.map { layout.text($0.term, .strong) + layout.item("  ", html: $0.definition) }
                .spaced
        }
    }
}
