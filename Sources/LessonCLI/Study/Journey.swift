import LessonLoading
import LessonModel
import LessonPlatform
import LessonProgress
import LessonQuiz
import LessonSyntax
import LessonText

/// `lesson learn`: the way through a course, from its outline to each lesson, its quiz and the next.
struct Journey {
    private enum Stop {
        case unit(Int)
        case review, glossary, language
    }

    private var study: Study
    private let presenter: any Presenter
    private var syllabus: Syllabus

    init(_ study: Study, presenter: any Presenter) {
        (self.study, self.presenter, syllabus) = (study, presenter, study.shelf.syllabus)
    }

    private var history: History { study.journal.history }
    private var content: LanguageTag { syllabus.units[0].edition.language }

    mutating func run(from first: Unit?) {
        guard
            study.shelf.languages.isChosen
                ? study.settleDirection(for: content, with: presenter) : chooseLanguage(again: false)
        else { return }
        if let index = syllabus.units.firstIndex(where: { $0.key == first?.key }), !goOn(from: index) { return }
        while true {
            let due: [Recollection] = Recollection.all(in: syllabus, history).filter { [now = Environment.now] in
                $0.isDue(at: now)
            }
            let stops: [Stop] =
                syllabus.units.indices.map(Stop.unit) + (due.isEmpty ? [] : [.review])
                + (syllabus.glossary.isEmpty ? [] : [.glossary]) + [.language]
            presenter.tell(study.journal.takeNotices())
            let move: Move<Int> = presenter.choose(from: outline(of: stops, due: due.count))
            if move == .quit { return }
            guard case .go(let index) = move else { continue }
            switch stops[index] {
            case .unit(let index): guard goOn(from: index) else { return }
            case .language: guard chooseLanguage(again: true) else { return }
            case .review:
                var sitting: Sitting = Sitting(reviewing: due, journal: study.journal, arguments: study.arguments)
                guard presenter.take(&sitting) != .quit else { return }
            case .glossary:
                let terms: [Course.Term] = syllabus.glossary.map(\.term).sorted {
                    $0.term.lowercased() < $1.term.lowercased()
                }
                let move: Move<Onward> = presenter.read(.glossary, in: syllabus.glossary[0].language, onward: nil) {
                    layout in
                    terms.map { layout.text($0.term, .strong) + layout.item("  ", html: $0.definition) }.spaced
                }
                guard move != .quit else { return }
            }
        }
    }

    private func outline(of stops: [Stop], due: Int) -> Menu {
        let language: Language = presenter.language
        let rows: [Menu.Row] = stops.map { stop in
            switch stop {
            case .unit(let index):
                let unit: Unit = syllabus.units[index]
                let best: String =
                    history.standings[unit.key]?.best.map { $0.total == 0 ? "" : " (\(Int($0.share * 100 + 1e-6))%)" }
                    ?? ""
                return Menu.Row(
                    heading: unit.section, mark: history.status(of: unit).mark,
                    label: unit.title[language].abridged(to: 120) + best)
            case .review:
                return Menu.Row(
                    heading: " ", mark: Span("  "), label: Phrase.review[language] + ": " + Phrase.due(due)[language])
            case .glossary: return Menu.Row(heading: " ", mark: Span("  "), label: Phrase.glossary[language])
            case .language:
                return Menu.Row(
                    heading: " ", mark: Span("  "),
                    label: language == .english ? "Language" : Phrase.language[language] + " (Language)")
            }
        }
        let done: Int = syllabus.units.count { history.status(of: $0) == .done }
        return Menu(
            title: syllabus.title.isEmpty ? .lessons : .verbatim(syllabus.title),
            introduction: [
                done == rows.count(where: { $0.heading != " " }) ? .allDone : .done(done, of: syllabus.units.count)
            ], rows: rows, suggested: syllabus.current(in: history))
    }

    /// Returns false if the learner quits.
    private mutating func chooseLanguage(again: Bool) -> Bool {
        let rows: [Menu.Row] = Language.allCases.map {
            Menu.Row(label: Phrase("English", ar: "Arabic · العربية", hi: "Hindi · हिन्दी")[$0])
        }
        let (previous, suggested): (Language, Int) = (
            presenter.language, Language.allCases.firstIndex(of: presenter.language) ?? 0
        )
        presenter.language = .english
        let move: Move<Int> = presenter.choose(from: Menu(title: .language, rows: rows, suggested: suggested))
        presenter.language = previous
        guard case .go(let index) = move else { return move == .back }
        presenter.language = Language.allCases[index]
        do {
            try study.shelf.languages.choose(presenter.language.tag, remembering: !study.arguments.has(.noProgress))
        } catch { presenter.tell([.cannotSave(error.message)]) }
        syllabus = study.shelf.syllabus
        return study.settleDirection(for: content, with: presenter, evenIfKnown: again)
    }

    /// Takes one unit after another, until the learner turns back or fails one. Returns false if they quit.
    private func goOn(from start: Int) -> Bool {
        for unit in syllabus.units[start...] {
            let move: Move<Onward> = take(unit)
            guard case .go = move else { return move == .back }
        }
        return true
    }

    private func take(_ unit: Unit) -> Move<Onward> {
        let file: LoadedFile
        do { file = try study.shelf.open(unit.edition.input) } catch {
            presenter.tell([.cannotOpen(unit.edition.input.path)])
            return .back
        }
        study.journal.record(.opened(unit: unit.key))
        presenter.tell(study.journal.takeNotices())
        var sitting: Sitting = Sitting(
            unit, from: file, resuming: true, journal: study.journal, arguments: study.arguments)
        let count: Int = sitting.session.items.count
        let move: Move<Onward> = presenter.read(
            unit.title, in: file.writtenLanguage, onward: count == 0 ? .next : .quiz
        ) { layout in
            guard unit.kind == .lesson, let lesson = file.lesson else {
                return layout.heading(unit.title[layout.language], level: 1) + layout.say(.testAhead(questions: count))
            }
            return Preview(layout: layout, showsAnswers: false).reading(of: lesson)
        }
        guard move == .go(.next) else { return move }
        guard count > 0 else {
            study.journal.record(.finished(unit: unit.key, points: 0, total: 0))
            return move
        }
        let ending: Move<Onward> = presenter.take(&sitting)
        return ending != .quit && sitting.session.score.total > 0 && !sitting.session.score.isPassed ? .back : ending
    }
}

extension History.Status {
    var mark: Span { self == .done ? Span("✓ ", .good) : self == .begun ? Span("… ", .caution) : Span("· ", .faint) }
}

extension Journal {
    func takeNotices() -> [Phrase] {
        defer { notices = [] }
        return notices
    }
}
