import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import LessonSyntax
import LessonWorkspace

/// A lesson to read, with examples to run and sections to go to.
struct LessonPassage {
    let file: LoadedFile
    /// What comes next, where something does that could also be skipped.
    var sequel: Phrase?
    /// The place of the heading to start at.
    var heading: Int?
    /// The words of a search, which are marked.
    var terms: [String] = []

    var title: Phrase { .verbatim(file.title) }

    /// The blocks that can run.
    var examples: [CodeExample] {
        CodeExample.all(in: HTMLDocument(file.lesson?.html ?? "")).filter(\.canRun)
    }

    /// All but the title, which the presenter shows in its own way.
    func lines(in layout: Layout) -> [Line] {
        guard let lesson = file.lesson else { return [] }
        var layout = layout
        layout.numbersExamples = true
        let parts = Set(Preview.Part.allCases).subtracting([.title])
        return layout.say(.readingTime(minutes: lesson.readMinutes), .faint) + [.blank]
            + Preview(layout: layout, showsAnswers: false, parts: parts).reading(of: lesson)
    }
}

extension LessonPassage {
    init(_ section: LessonSection, terms: [String] = []) {
        self.init(file: section.file, heading: section.heading, terms: terms)
    }
}

extension Presenter {
    /// Lists what a query finds, and shows whichever the learner picks.
    ///
    /// - Parameter current: The lesson that is open. A section of it is returned, and not shown.
    func search(for query: String, near current: LoadedFile? = nil, at workbench: Workbench)
        -> SearchOutcome
    {
        let hits = Array((workbench.search?.hits(for: query, near: current) ?? []).prefix(50))
        guard !hits.isEmpty else {
            if !query.isBlank { tell([.nothingFound(query)]) }
            return .back
        }
        var menu = Menu(hits, for: query)
        while true {
            switch choose(from: menu) {
            case .back: return .back
            case .quit: return .quit
            case .row(let index): menu.suggested = index
            }
            let departure: Departure
            switch hits[menu.suggested].place {
            case .section(let section) where section.file.input.path == current?.input.path:
                return .section(section)
            case .section(let section):
                departure = read(LessonPassage(section, terms: query.searchTerms), at: workbench)
            case .term(let term, let language):
                departure = read(Passage(glossary: [term], language: language))
            }
            if departure == .quit { return .quit }
        }
    }
}

/// Where a search has left the learner.
enum SearchOutcome {
    case back, quit
    /// In the lesson that was open.
    case section(LessonSection)
}
