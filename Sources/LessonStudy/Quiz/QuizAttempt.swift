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

    /// Why the items are asked.
    package enum Purpose: Sendable {
        case quiz
        /// It is not passed or failed.
        case review
        /// One exercise by itself. It has no score, and skipping it gives nothing away.
        case practice
    }

    /// How far the row of exercises has got that this one stands in.
    package struct Tally: Sendable {
        package internal(set) var done: Int
        package let total: Int
    }

    package private(set) var session: QuizSession
    package let title: Phrase
    /// What the score and the learner's file are named after.
    package let name: String
    /// Whether the learner left while there was still something to score.
    package private(set) var wasLeft: Bool = false
    package let purpose: Purpose
    package private(set) var tally: Tally?

    let progress: LearnerProgress?
    /// What the start and the score are logged for. Only a whole quiz has one.
    private let whole: ItemSet?
    let origins: [ItemOrigin]
    /// The exercise that is practised.
    package private(set) var practised: CourseExercise?
    private let isResumed: Bool
    /// Whether the start waits for the first answer, since it replaces the last quiz's answers.
    private var isStartDue: Bool = false
    /// The places of the open questions whose lines wait for the start's.
    private var unrecordedOpenQuestions: [Int] = []
    private var isPassRecorded: Bool = false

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
        purpose = .quiz
        title = set.title
        name = set.id
        self.progress = progress
        whole = options.asksAPart ? nil : set
        origins = positions.map { ItemOrigin(set: set, position: $0) }
        isResumed = !earned.isEmpty
    }

    /// Prepares a review. It begins with `start()`.
    package init(preparingReviewOf due: [ReviewItem], progress: LearnerProgress, options: Options) {
        session = QuizSession(items: due.map(\.item.forReview), options: options, earned: [:])
        purpose = .review
        title = .review
        name = "review"
        self.progress = progress
        whole = nil
        origins = due.map { ItemOrigin(set: $0.set, position: $0.position) }
        isResumed = false
    }

    /// Prepares one exercise. It begins with `start()`.
    init(
        practising exercise: CourseExercise, tally: Tally, progress: LearnerProgress,
        options: Options
    ) {
        session = QuizSession(items: [exercise.origin.item], options: options, earned: [:])
        purpose = .practice
        title = exercise.lesson.title
        name = exercise.lesson.id
        self.progress = progress
        self.tally = tally
        practised = exercise
        whole = nil
        origins = [exercise.origin]
        isResumed = false
    }

    /// The points so far. What has not been answered yet counts as 0.
    public var score: Score { session.score(indices: origins.map(\.position)) }

    /// The language that an item is written in. A review may mix several.
    ///
    /// - Parameter place: In the order of asking. Without one, the current item or the nearest.
    package func language(ofItem place: Int? = nil) -> LanguageTag {
        let nearest = max(0, min(place ?? session.position, origins.count - 1))
        return (origins.dropFirst(nearest).first?.set ?? whole)?.writtenLanguage ?? LanguageTag("")
    }

    /// What the current item's code is graded against, if it has checks that can run.
    package var assignment: Assignment? {
        guard let item = session.item else { return nil }
        let set = origins[session.position].set
        return Assignment(item, swiftVersion: set.swiftVersion, lessonFolder: set.folder)
    }

    /// What the learner has to be told about their progress. Each notice is handed out once.
    package func takeNotices() -> [Phrase] {
        progress?.takeNotices() ?? []
    }

    package mutating func start() -> [QuizEffect] {
        progress?.beginQuiz()
        if let whole, let progress, !isResumed {
            isStartDue = progress.history.lastStarted(whole) > 0
            if !isStartDue { progress.recordStart(of: whole) }
        }
        if let practised { progress?.recordOpening(of: practised.own) }
        let effects = session.start()
        record(effects)
        return purpose == .practice ? effects.filter { !$0.isScore } : effects
    }

    package mutating func handle(_ event: QuizEvent) -> [QuizEffect] {
        guard session.challenge != nil else { return [] }
        // Once the last answer is in, leaving what is only practice still finishes the quiz.
        wasLeft = event == .quit && !session.hasOnlyPracticeLeft
        if let practised { return handle(event, practising: practised) }
        let place = session.position
        let isOpenQuestion = session.challenge == .type(.ownWords)
        let effects = session.handle(event)
        if isOpenQuestion, event != .quit, session.position != place {
            recordOpenQuestion(at: place)
        }
        record(effects)
        return effects
    }

    private mutating func handle(_ event: QuizEvent, practising exercise: CourseExercise)
        -> [QuizEffect]
    {
        // Asking for the solution of an exercise that is scored gives it up.
        let givesUp = event == .reveal && session.challenge != .study
        let wasDone = isDone
        let effects = session.handle(givesUp ? .skip : event)
        let skipsWhatIsDone = exercise.named.isScored && wasDone && (givesUp || event == .skip)
        // A miss comes back in a review, but must not cost the point of a quiz that is under way.
        let isMiss = exercise.named.isScored && session.score.points < 1
        if !skipsWhatIsDone { record(effects, isAside: isMiss) }
        if event == .reveal, !exercise.origin.item.countsInScore {
            progress?.recordEnd(of: exercise.own, points: 0, total: 0)
        }
        if exercise.named.isScored, session.score.points == 1, effects.contains(where: \.isScore) {
            progress?.recordScore(afterSolving: exercise.origin)
        }
        if isDone, !wasDone { tally?.done += 1 }
        return event == .skip ? [] : effects.filter { !$0.isScore }
    }

    /// Whether a review asks a lesson's scored exercise that `practice` lists as still to do.
    private func isOpenExercise(_ origin: ItemOrigin) -> Bool {
        guard purpose == .review, origin.set.step == nil, origin.item.exercise?.hasCode == true,
            let history = progress?.history
        else { return false }
        return !history.answers(toItemAt: origin).contains { $0.score == 1 }
    }

    private mutating func record(_ effects: [QuizEffect], isAside: Bool = false) {
        guard let progress else { return }
        for case .judged(let judgement) in effects {
            recordStartIfDue()
            let origin = origins[judgement.item]
            let earnsItsPoint = judgement.points == 1 && isOpenExercise(origin)
            progress.recordAnswer(
                at: origin.position, of: origin.set, score: judgement.points,
                hints: judgement.hintsUsed,
                isAside: isAside || (whole == nil && purpose != .practice))
            if earnsItsPoint { progress.recordScore(afterSolving: origin, isVisit: false) }
        }
        guard let whole else { return }
        if effects.contains(where: \.isScore), !wasLeft {
            let score = session.score
            progress.recordEnd(of: whole, points: score.points, total: score.total)
        } else if wasLeft || effects.contains(where: \.isJudgement) {
            recordPassSoFar(of: whole)
        }
    }

    /// Nothing may tell us that the learner has gone, so the first pass does not wait for that.
    private mutating func recordPassSoFar(of set: ItemSet) {
        let mayBeLastWord = wasLeft || session.isScoreFinal
        guard session.hasEnoughPoints, !isPassRecorded || mayBeLastWord else { return }
        let score = session.score
        progress?.recordPassSoFar(of: set, points: score.points, total: score.total)
        isPassRecorded = true
    }

    private mutating func recordStartIfDue() {
        guard let whole, isStartDue else { return }
        progress?.recordStart(of: whole)
        isStartDue = false
        for place in unrecordedOpenQuestions { recordOpenQuestion(at: place) }
    }

    /// A question that is not scored has no answer in the log, and must not be asked again either.
    private mutating func recordOpenQuestion(at place: Int) {
        guard let whole, let progress else { return }
        // It earns nothing, so it must not replace a quiz that was left half done.
        if isStartDue, !progress.history.unfinishedPoints(in: whole).isEmpty {
            return unrecordedOpenQuestions.append(place)
        }
        recordStartIfDue()
        progress.recordOpenQuestion(at: origins[place].position, of: whole)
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

extension QuizEffect {
    fileprivate var isJudgement: Bool {
        if case .judged = self { true } else { false }
    }

    fileprivate var isScore: Bool {
        if case .finished = self { true } else { false }
    }
}
