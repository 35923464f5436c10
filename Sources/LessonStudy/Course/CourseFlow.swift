import LessonLocale
import LessonModel
import LessonWorkspace

/// The way through a course: from its outline to a lesson, its practice, its quiz, and the next.
///
/// Each call says what the learner did and returns the step to show next.
package struct CourseFlow {
    /// What to show.
    package enum Step {
        case outline(CourseMenu)
        case reading(Reading)
        case practice(PracticeFlow)
        case quiz(QuizAttempt)
        /// The terms in alphabetical order.
        case glossary([Course.Term], language: LanguageTag)
        case languageChoice
        case end
    }

    /// What comes before a unit's quiz.
    package struct Reading {
        package let title: Phrase
        package let language: LanguageTag
        /// `nil` before a checkpoint or a final, which are only announced.
        package let file: LoadedFile?
        package let itemCount: Int
        package let hasPractice: Bool
    }

    /// The unit that the learner is in.
    private struct Visit {
        let index: Int
        let set: ItemSet
        let steps: [CourseExercise]
    }

    /// It is replaced when the learner chooses another language.
    package var outline: CourseOutline

    private let progress: LearnerProgress
    private var options: QuizAttempt.Options
    private let open: (CourseUnit) -> LoadedFile?
    private var visit: Visit?
    private var notices: [Phrase] = []

    /// `open` reads a unit's file, and returns `nil` if it is too damaged to use.
    package init(
        _ outline: CourseOutline, progress: LearnerProgress, options: QuizAttempt.Options,
        open: @escaping (CourseUnit) -> LoadedFile?
    ) {
        self.outline = outline
        self.progress = progress
        self.options = options
        self.options.resumes = true
        self.open = open
    }

    /// What the learner has to be told before the next step. Each notice is handed out once.
    package mutating func takeNotices() -> [Phrase] {
        defer { notices = [] }
        return notices + progress.takeNotices()
    }

    /// Starts in the given unit, or else at the outline.
    package mutating func start(in unit: CourseUnit? = nil) -> Step {
        guard let index = outline.units.firstIndex(where: { $0.isSame(as: unit) }) else {
            return showOutline()
        }
        return enter(index)
    }

    package mutating func showOutline() -> Step {
        visit = nil
        return .outline(CourseMenu(outline, progress: progress))
    }

    package mutating func choose(_ stop: CourseMenu.Stop) -> Step {
        switch stop {
        case .unit(let row):
            return enter(row.index)
        case .review(let due):
            return .quiz(QuizAttempt(preparingReviewOf: due, progress: progress, options: options))
        case .glossary:
            let terms = outline.glossary.sorted { $0.term.lowercased() < $1.term.lowercased() }
            return .glossary(terms, language: outline.glossaryLanguage ?? LanguageTag(""))
        case .language:
            return .languageChoice
        case .practice:
            let exercises = CourseExercise.all(of: outline.units)
            return .practice(PracticeFlow(exercises, progress: progress, options: options))
        }
    }

    /// Leaves a reading or the glossary.
    package mutating func leavePage(_ departure: Departure) -> Step {
        guard departure == .next, let visit, !visit.steps.isEmpty else {
            return leavePractice(departure)
        }
        return .practice(
            PracticeFlow(visit.steps, leadsOn: true, progress: progress, options: options))
    }

    package mutating func leavePractice(_ departure: Departure) -> Step {
        guard departure == .next, let visit else { return move(departure) }
        guard !visit.set.items.isEmpty else {
            progress.recordEnd(of: visit.set, points: 0, total: 0)
            return move(.next)
        }
        return .quiz(QuizAttempt(preparing: visit.set, progress: progress, options: options))
    }

    /// Whoever fails a quiz goes back to the outline rather than on to the next unit.
    package mutating func leaveQuiz(_ departure: Departure, score: Score) -> Step {
        let hasFailed = score.total > 0 && !score.isPassed
        return move(hasFailed && departure != .quit ? .back : departure)
    }

    private mutating func move(_ departure: Departure) -> Step {
        switch departure {
        case .quit:
            return .end
        case .back:
            return showOutline()
        case .next, .skip:
            guard let visit, visit.index + 1 < outline.units.count else { return showOutline() }
            return enter(visit.index + 1)
        }
    }

    private mutating func enter(_ index: Int) -> Step {
        let unit = outline.units[index]
        guard let file = open(unit) else {
            notices.append(.cannotOpen(unit.edition.input.path))
            return showOutline()
        }
        let set = ItemSet(unit, in: file)
        let steps = CourseExercise.all(of: unit, in: file, lesson: set).filter {
            !$0.named.isScored
        }
        visit = Visit(index: index, set: set, steps: steps)
        progress.recordOpening(of: set)
        return .reading(
            Reading(
                title: unit.name, language: file.writtenLanguage,
                file: unit.kind == .lesson ? file : nil, itemCount: set.items.count,
                hasPractice: !steps.isEmpty))
    }
}
