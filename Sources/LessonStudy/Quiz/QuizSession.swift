import LessonModel
import LessonSyntax

/// A quiz as a pure state machine: events go in and effects come out.
///
/// It reads nothing, shows nothing and runs no code, so every front end shares it.
package struct QuizSession: Sendable {
    package let items: [Item]
    /// How many of the items are no exercises.
    package let questionCount: Int
    /// The place of the item that is being asked. It is -1 before the start.
    package private(set) var position: Int = -1
    /// `nil` before the start and after the end.
    package private(set) var challenge: Challenge?
    /// What was given for each item that has been judged, by position.
    private(set) var responses: [Int: Response] = [:]

    private let shufflesOptions: Bool
    private var random: SeededRandom
    /// The items that were answered before the quiz was last left.
    private let settled: Set<Int>
    /// For each item what it has earned, or `nil` if it cannot be scored.
    private var points: [Double?]
    /// The sum and the count of `points`, kept so that no answer has to go through them all.
    private var earned: Double
    private var scoredCount: Int
    /// The position of the last item that is to be asked for points.
    private let lastScored: Int
    private var hintsUsed: Int = 0
    /// The entries that have been sent back for their case.
    private var wrongCases: Set<String> = []

    /// `earned` holds the points of the items that are not to be asked again, by position.
    package init(items: [Item], seed: UInt64, shufflesOptions: Bool, earned: [Int: Double] = [:]) {
        self.items = items
        questionCount = items.count { $0.exercise == nil }
        self.shufflesOptions = shufflesOptions
        random = SeededRandom(seed: seed)
        settled = Set(earned.keys)
        points = items.enumerated().map { position, item in
            item.countsInScore ? earned[position] ?? 0 : nil
        }
        self.earned = points.reduce(0) { $0 + ($1 ?? 0) }
        scoredCount = points.count { $0 != nil }
        lastScored = items.indices.last { items[$0].countsInScore && earned[$0] == nil } ?? -1
    }

    /// The item that is being asked.
    package var item: Item? { items.indices.contains(position) ? items[position] : nil }

    package var score: Score { score(indices: nil) }

    /// `indices` are the items' places in their files.
    func score(indices: [Int]?) -> Score { Score(of: items, points: points, indices: indices) }

    /// Whether the score is a pass already.
    var hasEnoughPoints: Bool { Score.passes(points: earned, total: scoredCount) }

    /// How many items have been answered or skipped in this sitting.
    package var judgedCount: Int { responses.count }

    /// The positions of the score's items.
    var scoredPositions: [Int] { points.indices.filter { points[$0] != nil } }

    /// Whether nothing that is left can change the score.
    var isScoreFinal: Bool {
        position > lastScored || (position == lastScored && challenge?.isPractice == true)
    }

    /// Whether the last item is being asked, and only for practice.
    var hasOnlyPracticeLeft: Bool { position == items.count - 1 && challenge?.isPractice == true }

    package mutating func start() -> [QuizEffect] {
        position < 0 ? advance() : []
    }

    /// An event that does not fit the current challenge changes nothing.
    package mutating func handle(_ event: QuizEvent) -> [QuizEffect] {
        guard let challenge else { return [] }
        switch event {
        case .respond(let response): return take(response, to: challenge)
        case .entry(let entry): return enter(entry)
        case .graded(let grade): return take(grade, for: challenge)
        case .cannotGrade(let reason): return giveUpGrading(challenge, because: reason)
        case .reveal: return challenge == .study ? conclude(showsSolution: true) : []
        case .hint: return [nextHint()]
        case .skip: return skip(challenge)
        case .quit: return finish()
        }
    }

    // MARK: Answers

    private mutating func take(_ response: Response, to challenge: Challenge) -> [QuizEffect] {
        if response == .skipped { return skip(challenge) }
        switch challenge {
        case .pick(let listing):
            guard case .options(let picked) = response,
                listing.allowsSeveral ? !picked.isEmpty : picked.count == 1,
                picked.allSatisfy(listing.options.indices.contains)
            else { return [] }
            return judgeAndConclude(response, to: challenge, points: credit(for: response))
        case .type(let typing):
            guard case .text(let entry) = response else { return [] }
            return take(entry, for: typing)
        case .complete(let sheet):
            guard sheet.fits(response) else { return [] }
            if let number = sheet.unclearNumber(in: response) { return [.unclearNumber(number)] }
            return judgeAndConclude(response, to: challenge, points: credit(for: response))
        case .arrange(_, let shown):
            guard case .order(let ids) = response, ids.sorted() == shown.sorted() else { return [] }
            return judgeAndConclude(response, to: challenge, points: credit(for: response))
        case .findLines(let task):
            let numbers = 1...task.code.lines.count
            guard case .lines(let lines) = response, !lines.isEmpty,
                lines.allSatisfy(numbers.contains)
            else { return [] }
            let judged = judge(response, to: challenge, points: credit(for: response))
            // A lesson has one file to write code in, and that is its exercise's.
            let goesOnToMend = !task.checks.isEmpty && items[position].exercise != nil
            guard goesOnToMend else { return [judged] + conclude(showsSolution: true) }
            return [judged, ask(.mendCode(starter: task.code))]
        case .fill(let task, _):
            guard case .blanks(let entries) = response, entries.count == task.blanks.count else {
                return []
            }
            return replaceEntries(with: entries, in: task)
        case .writeCode, .mendCode, .study:
            return []
        }
    }

    private mutating func take(_ entry: String, for typing: Challenge.Typing) -> [QuizEffect] {
        switch typing {
        case .ownWords:
            return [.noted(item: position, entry)] + conclude(showsSolution: true)
        case .number(let task) where task.reading(of: entry).value == nil:
            return [.unclearNumber(task.reading(of: entry))]
        case .text, .number:
            let response = Response.text(entry)
            return judgeAndConclude(response, to: .type(typing), points: credit(for: response))
        }
    }

    private mutating func skip(_ challenge: Challenge) -> [QuizEffect] {
        guard challenge.isPractice else {
            return judgeAndConclude(.skipped, to: challenge, points: 0)
        }
        // The solution of an exercise to study is only shown on request.
        return conclude(showsSolution: challenge != .study)
    }

    private mutating func nextHint() -> QuizEffect {
        let hints = items[position].hints
        guard hintsUsed < hints.count else { return .noMoreHints }
        hintsUsed += 1
        return .hint(hints[hintsUsed - 1], number: hintsUsed, of: hints.count)
    }

    private func credit(for response: Response) -> Double {
        switch items[position].credit(for: response) {
        case .points(let points): points
        case .needsGrading, .unscored: 0
        }
    }

    // MARK: Blanks

    private mutating func replaceEntries(with entries: [String], in task: FillTask) -> [QuizEffect]
    {
        challenge = .fill(task, entries: [])
        for entry in entries {
            let effects = enter(entry)
            if !effects.isEmpty { return effects }
        }
        return []
    }

    private mutating func enter(_ entry: String) -> [QuizEffect] {
        guard case .fill(let task, let earlier) = challenge, earlier.count < task.blanks.count
        else { return [] }
        if task.match(entry, inBlank: earlier.count) == .wrongCase {
            // Where checks can judge it, an entry that the learner insists on goes to them.
            let isFirstTime = wrongCases.insert(entry).inserted
            if isFirstTime || !task.canRunChecks { return [.wrongCase(blank: earlier.count)] }
        }
        let entries = earlier + [entry]
        let filled = Challenge.fill(task, entries: entries)
        challenge = filled
        guard entries.count == task.blanks.count else { return [] }

        guard case .points(let points) = items[position].credit(for: .blanks(entries)) else {
            return [.grade(code: task.program(with: entries))]
        }
        return judgeAndConclude(.blanks(entries), to: filled, points: points)
    }

    // MARK: Code

    private mutating func take(_ grade: Grade, for challenge: Challenge) -> [QuizEffect] {
        // Cancelling must be no way to have an exercise waived.
        guard !grade.wasCancelled else { return [] }
        guard grade.verdict != .graderError else {
            // A cause that comes with advice ends in a full stop already.
            let cause = grade.diagnostics.first?.message.trimmed ?? ""
            return giveUpGrading(challenge, because: cause.hasSuffix(".") ? cause : cause + ".")
        }
        let hasPassed = grade.verdict == .passed
        switch challenge {
        case .fill(let task, let entries):
            guard entries.count == task.blanks.count else { return [] }
            let points = hasPassed ? 1.0 : 0
            return [.report(grade)]
                + judgeAndConclude(.blanks(entries), to: challenge, points: points)
        case .writeCode:
            guard hasPassed else { return [.report(grade)] }
            let judged = judge(.passingCode, to: challenge, points: 1)
            return [.report(grade), judged] + conclude(showsSolution: false)
        case .mendCode:
            return [.report(grade)] + (hasPassed ? conclude(showsSolution: false) : [])
        case .pick, .type, .complete, .arrange, .findLines, .study:
            return []
        }
    }

    private mutating func giveUpGrading(
        _ challenge: Challenge, because reason: String
    ) -> [QuizEffect] {
        switch challenge {
        case .writeCode, .mendCode:
            if !challenge.isPractice { setPoints(nil, at: position) }
            self.challenge = .study
            return [.cannotGrade(reason: reason), .studyInstead]
        case .fill:
            // An unlisted entry may well be right, so it is not marked wrong.
            setPoints(nil, at: position)
            return [.cannotGrade(reason: reason)] + conclude(showsSolution: true)
        case .pick, .type, .complete, .arrange, .findLines, .study:
            return []
        }
    }

    // MARK: Moving on

    private mutating func judgeAndConclude(
        _ response: Response, to challenge: Challenge, points: Double
    ) -> [QuizEffect] {
        [judge(response, to: challenge, points: points)] + conclude(showsSolution: true)
    }

    private mutating func judge(
        _ response: Response, to challenge: Challenge, points earned: Double
    ) -> QuizEffect {
        setPoints(earned, at: position)
        responses[position] = response
        let correction = Judgement.Correction(
            of: response, to: challenge, item: items[position], isRight: earned == 1)
        return .judged(
            Judgement(
                item: position, response: response, points: earned, hintsUsed: hintsUsed,
                correction: correction))
    }

    private mutating func setPoints(_ new: Double?, at place: Int) {
        if let old = points[place] {
            earned -= old
            scoredCount -= 1
        }
        if let new {
            earned += new
            scoredCount += 1
        }
        points[place] = new
    }

    private mutating func conclude(showsSolution: Bool) -> [QuizEffect] {
        let item = items[position]
        let hasSolution = item.asExercise != nil || item.question?.sample != nil
        guard hasSolution || !item.explanation.isBlank else { return advance() }
        let explanation = QuizEffect.explain(item: position, showsSolution: showsSolution)
        return [explanation] + advance()
    }

    /// Goes on to the next item that can be asked, or to the end.
    private mutating func advance() -> [QuizEffect] {
        var effects: [QuizEffect] = []
        hintsUsed = 0
        wrongCases = []
        for next in position + 1..<items.count where !settled.contains(next) {
            position = next
            let opening = Challenge(
                opening: items[next], shufflesOptions: shufflesOptions, random: &random)
            if let opening { return effects + [ask(opening)] }
            setPoints(nil, at: next)
            effects.append(.faulty(item: next))
        }
        return effects + finish()
    }

    private mutating func ask(_ challenge: Challenge) -> QuizEffect {
        self.challenge = challenge
        return .ask(item: position, challenge)
    }

    private mutating func finish() -> [QuizEffect] {
        challenge = nil
        position = items.count
        return [.finished(score)]
    }
}
