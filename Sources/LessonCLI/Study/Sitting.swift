import LessonLoading
import LessonModel
import LessonProgress
import LessonQuiz
import LessonSyntax
import LessonText

/// One go at a quiz: its state machine, with each answer written down before anything is shown of it.
struct Sitting {
    private(set) var session: QuizSession
    let title: Phrase
    let content: LanguageTag
    let workbench: Workbench
    let journal: Journal
    /// `nil` for a review.
    private let unit: String?
    private let sources: [(paper: Paper, position: Int)]
    private let isResumed: Bool
    private(set) var wasLeft: Bool = false

    /// With `resuming`, what was answered before the quiz was left is not asked again.
    init(_ unit: Unit, from file: LoadedFile, resuming: Bool, journal: Journal, arguments: Arguments) {
        let paper: Paper = unit.paper(from: file)
        let earned: [Int: Double] = resuming ? journal.history.unfinishedPoints(in: paper) : [:]
        session = QuizSession(
            items: paper.items, seed: arguments.seed, shufflesOptions: !arguments.has(.noShuffle), earned: earned)
        (title, content, self.journal, self.unit, isResumed) = (
            unit.title, file.writtenLanguage, journal, unit.key, !earned.isEmpty
        )
        workbench = Workbench(lessonID: unit.id, swiftVersion: file.lesson?.swiftVersion ?? 5, arguments: arguments)
        sources = paper.items.indices.map { (paper, $0) }
    }

    init(reviewing due: [Recollection], journal: Journal, arguments: Arguments) {
        session = QuizSession(
            items: due.map(\.item.withoutMending), seed: arguments.seed, shufflesOptions: !arguments.has(.noShuffle))
        (title, content, self.journal, unit, isResumed) = (
            .review, LanguageTag(due.first?.paper.language ?? ""), journal, nil, false
        )
        let version: Int? = due.first { $0.item.exercise?.fill != nil }.flatMap {
            LoadedFile($0.unit.edition.input).lesson?.swiftVersion
        }
        workbench = Workbench(lessonID: "review", swiftVersion: version ?? 5, arguments: arguments)
        sources = due.map { ($0.paper, $0.position) }
    }

    var hasPassMark: Bool { unit != nil }

    mutating func start() -> [QuizSession.Effect] {
        if let unit, !isResumed { journal.record(.started(unit: unit)) }
        return recording(session.start())
    }

    mutating func handle(_ event: QuizSession.Event) -> [QuizSession.Effect] {
        // Once the last answer is in, leaving what is only practice still finishes the quiz.
        wasLeft = event == .quit && !(session.position == session.items.count - 1 && session.isPractising)
        return recording(session.handle(event))
    }

    private func recording(_ effects: [QuizSession.Effect]) -> [QuizSession.Effect] {
        for effect in effects {
            if case .judged(let judgement) = effect {
                journal.record(judgement, item: sources[judgement.item].position, of: sources[judgement.item].paper)
            }
            if case .finished(let score) = effect, let unit, !wasLeft {
                journal.record(.finished(unit: unit, points: score.points, total: score.total))
            }
        }
        return effects
    }
}

extension Flag {
    static let noShuffle: Flag = Flag("no-shuffle", help: "Lists options in the file's order.")
    static let seed: Flag = Flag("seed", .number(Int.min...Int.max), help: "Repeats a shuffle.")
    static let plain: Flag = Flag("plain", help: "Asks line by line, as suits pipes and screen readers.")

    /// The flags of every command that asks questions.
    static let asking: [Flag] = [.language, .noShuffle, .seed, .plain, .width, .noProgress] + grading
}

extension Arguments {
    fileprivate var seed: UInt64 { number(.seed).map { UInt64(truncatingIfNeeded: $0) } ?? .random(in: 0 ... .max) }
}
