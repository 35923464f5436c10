import LessonLocale
import LessonModel
import LessonWorkspace

/// One go at a quiz or a review. Each answer is saved before anything is shown of it.
///
/// Show the ``prompt``, hand the learner's answer to ``submit(_:)``, show the feedback, and repeat
/// until there is no prompt left.
public struct QuizAttempt {
    /// How a quiz is asked.
    public struct Options: Sendable {
        /// Whether options are listed in a random order rather than in the file's.
        public var shufflesOptions: Bool
        /// Makes every shuffle repeatable. Without it, each attempt has its own.
        public var seed: UInt64?
        /// Whether what was answered before the quiz was last left counts, and is not asked again.
        public var resumes: Bool
        /// Whether the questions are asked in a random order.
        public var shufflesQuestions: Bool = false
        /// With any, only the questions that have one of these tags, in any case, are asked.
        public var tags: [String] = []
        /// Asks this many questions, picked at random.
        ///
        /// The answers to a part of a quiz are kept for review, but they do not pass the lesson.
        public var sampleSize: Int?

        public init(shufflesOptions: Bool = true, seed: UInt64? = nil, resumes: Bool = false) {
            self.shufflesOptions = shufflesOptions
            self.seed = seed
            self.resumes = resumes
        }
    }

    /// Where one of the session's items comes from.
    private struct Origin {
        let set: ItemSet
        let position: Int
    }

    package private(set) var session: QuizSession
    package let title: Phrase
    /// The language that the items are written in.
    package let language: LanguageTag
    /// What the score and the learner's file are named after.
    package let name: String
    /// Whether the learner left while there was still something to score.
    package private(set) var wasLeft: Bool = false
    /// A review is not passed or failed.
    package let hasPassMark: Bool

    private let progress: LearnerProgress?
    /// What the start and the score are logged for. Only a whole quiz has one.
    private let whole: ItemSet?
    private let origins: [Origin]
    private let isResumed: Bool

    /// Prepares a quiz. It begins with `start()`.
    package init(preparing set: ItemSet, progress: LearnerProgress?, options: Options) {
        let positions = options.pick(from: set.items, seed: options.drawSeed())
        let resumes = options.resumes && !options.asksAPart
        let unfinished = resumes ? progress?.history.unfinishedPoints(in: set) ?? [:] : [:]
        var earned: [Int: Double] = [:]
        for (place, position) in positions.enumerated() {
            earned[place] = unfinished[position]
        }
        session = QuizSession(
            items: positions.map { set.items[$0] }, options: options, earned: earned)
        hasPassMark = true
        title = set.title
        language = set.writtenLanguage
        name = set.id
        self.progress = progress
        whole = options.asksAPart ? nil : set
        origins = positions.map { Origin(set: set, position: $0) }
        isResumed = !earned.isEmpty
    }

    /// Prepares a review. It begins with `start()`.
    package init(preparingReviewOf due: [ReviewItem], progress: LearnerProgress, options: Options) {
        session = QuizSession(items: due.map(\.item.withoutMending), options: options, earned: [:])
        hasPassMark = false
        title = .review
        language = LanguageTag(due.first?.set.language ?? "")
        name = "review"
        self.progress = progress
        whole = nil
        origins = due.map { Origin(set: $0.set, position: $0.position) }
        isResumed = false
    }

    /// The points so far. What has not been answered yet counts as 0.
    public var score: Score { session.score(indices: origins.map(\.position)) }

    /// What the current item's code is graded against, if it has checks that can run.
    package var assignment: Assignment? {
        guard let item = session.item else { return nil }
        return Assignment(item, swiftVersion: origins[session.position].set.swiftVersion)
    }

    /// What the learner has to be told about their progress. Each notice is handed out once.
    package func takeNotices() -> [Phrase] {
        progress?.takeNotices() ?? []
    }

    package mutating func start() -> [QuizEffect] {
        progress?.beginQuiz()
        if let whole, !isResumed { progress?.recordStart(of: whole) }
        let effects = session.start()
        record(effects)
        return effects
    }

    package mutating func handle(_ event: QuizEvent) -> [QuizEffect] {
        guard session.challenge != nil else { return [] }
        // Once the last answer is in, leaving what is only practice still finishes the quiz.
        wasLeft = event == .quit && !session.hasOnlyPracticeLeft
        let effects = session.handle(event)
        record(effects)
        return effects
    }

    private func record(_ effects: [QuizEffect]) {
        guard let progress else { return }
        for effect in effects {
            if case .judged(let judgement) = effect {
                let origin = origins[judgement.item]
                progress.recordAnswer(
                    at: origin.position, of: origin.set, score: judgement.points,
                    hints: judgement.hintsUsed)
            } else if case .finished(let score) = effect, let whole, !wasLeft {
                progress.recordEnd(of: whole, points: score.points, total: score.total)
            }
        }
    }
}

extension QuizSession {
    fileprivate init(items: [Item], options: QuizAttempt.Options, earned: [Int: Double]) {
        self.init(
            items: items, seed: options.drawSeed(), shufflesOptions: options.shufflesOptions,
            earned: earned)
    }
}

extension QuizAttempt.Options {
    fileprivate func drawSeed() -> UInt64 { seed ?? .random(in: 0 ... .max) }
}

extension Item {
    /// A `spot-bug` exercise that ends once the bug is found, and anything else as it is.
    fileprivate var withoutMending: Item {
        guard var exercise, case .spotBug(var spotBug) = task else { return self }
        spotBug.checks = []
        exercise.task = .spotBug(spotBug)
        return Item(exercise)
    }
}
