import LessonModel
import LessonSyntax

/// A quiz as a pure state machine: events go in and effects come out. Views do all the reading and showing.
package struct QuizSession: Sendable {
    package let items: [QuizItem]
    package private(set) var position: Int = -1
    /// `nil` before the start and after the end.
    package private(set) var challenge: Challenge?

    private let shufflesOptions: Bool
    private var random: SeededRandom
    private var hintsUsed: Int = 0
    /// The entries that have been sent back for their case.
    private var wrongCases: Set<String> = []
    /// The items that were answered in an earlier sitting.
    private let settled: Set<Int>
    /// `nil` for an item that cannot be scored.
    private var points: [Double?]

    package init(items: [QuizItem], seed: UInt64, shufflesOptions: Bool, earned: [Int: Double] = [:]) {
        self.items = items
        settled = Set(earned.keys)
        self.shufflesOptions = shufflesOptions
        random = SeededRandom(seed: seed)
        points = items.enumerated().map { $1.isScorable ? earned[$0] ?? 0 : nil }
    }

    package var item: QuizItem? { items.indices.contains(position) ? items[position] : nil }

    /// Whether what is being asked leaves the score as it is.
    package var isPractising: Bool {
        if case .writeCode = challenge { item?.exercise?.spotBug != nil } else { challenge == .study }
    }

    package var score: Score {
        Score(
            items: zip(items, points).compactMap { item, points in
                points.map { Score.Item(kind: item.kind, points: $0) }
            },
            unscored: zip(items, points).filter { $1 == nil }.map(\.0.kind))
    }

    package mutating func start() -> [Effect] { position < 0 ? advance() : [] }

    /// An event that does not fit the current challenge changes nothing.
    package mutating func handle(_ event: Event) -> [Effect] {
        guard let item, let challenge else { return [] }
        // Finding the bug has earned the point already. Mending it is practice.
        let isMending: Bool = item.exercise?.spotBug != nil
        switch (event, challenge) {
        case (.quit, _): return finish()
        case (.hint, _):
            guard let hints = item.exercise?.hints, hintsUsed < hints.count else { return [.noMoreHints] }
            hintsUsed += 1
            return [.hint(hints[hintsUsed - 1], number: hintsUsed, of: hints.count)]
        case (.skip, .study): return conclude(showsSolution: false)
        case (.answer, .study): return conclude(showsSolution: true)
        case (.skip, .writeCode) where isMending:
            return conclude(showsSolution: true)
        case (.graded(passed: true), .writeCode) where isMending: return conclude(showsSolution: false)
        case (.skip, _): return [judge(.skipped, points: 0, in: challenge)] + conclude(showsSolution: true)
        case (.answer(let answer), .findLines):
            let verdict: Effect = judge(answer, points: item.points(for: answer), in: challenge)
            guard let task = item.exercise?.spotBug, !task.checks.isEmpty else {
                return [verdict] + conclude(showsSolution: true)
            }
            return [verdict, ask(.writeCode(starter: task.code))]
        case (.answer(let answer), .pick), (.answer(let answer), .arrange):
            return [judge(answer, points: item.points(for: answer), in: challenge)] + conclude(showsSolution: true)
        case (.entry(let entry), .fill(let entries)):
            return item.exercise?.fill.map { enter(entry, after: entries, in: $0) } ?? []
        case (.entries(let entries), .fill):
            self.challenge = .fill(entries: [])
            return entries.reduce([]) { $0.isEmpty ? handle(.entry($1)) : $0 }
        case (.graded(let passed), .fill(let entries)) where entries.count == item.exercise?.fill?.blanks.count:
            return [judge(.blanks(entries), points: passed ? 1 : 0, in: challenge)] + conclude(showsSolution: true)
        case (.graded(passed: true), .writeCode):
            return [judge(Answer(.passingCode), points: 1, in: challenge)] + conclude(showsSolution: false)
        case (.cannotGrade, .writeCode):
            if !isMending { points[position] = nil }
            self.challenge = .study
            return []
        case (.cannotGrade, .fill):
            // An unlisted entry may well be right, so it is not marked wrong.
            points[position] = nil
            return conclude(showsSolution: true)
        default: return []
        }
    }

    private mutating func enter(_ entry: String, after earlier: [String], in task: FillTask) -> [Effect] {
        guard earlier.count < task.blanks.count else { return [] }
        // Where checks can judge it, an entry that the learner insists on goes to them.
        if task.match(entry, inBlank: earlier.count) == .wrongCase,
            wrongCases.insert(entry).inserted || task.checks.isEmpty
        {
            return [.wrongCase]
        }
        let entries: [String] = earlier + [entry]
        challenge = .fill(entries: entries)
        guard entries.count == task.blanks.count else { return [] }
        if task.isRight(entries) || task.checks.isEmpty { return handle(.graded(passed: task.isRight(entries))) }
        return [
            .grade(
                code: task.filled {
                    task.match(entries[$0], inBlank: $0) == .right
                        ? FillTask.normalize(entries[$0]) : entries[$0].straightened
                })
        ]
    }

    private mutating func judge(_ answer: Answer, points earned: Double, in challenge: Challenge) -> Effect {
        points[position] = earned
        return .judged(
            Judgement(item: position, challenge: challenge, answer: answer, points: earned, hintsUsed: hintsUsed))
    }

    private mutating func conclude(showsSolution: Bool) -> [Effect] {
        (item?.exercise == nil ? [] : [.explain(item: position, showsSolution: showsSolution)]) + advance()
    }

    private mutating func advance() -> [Effect] {
        var effects: [Effect] = []
        hintsUsed = 0
        position += 1
        while let item {
            guard !settled.contains(position) else {
                position += 1
                continue
            }
            if let challenge = pose(item) { return effects + [ask(challenge)] }
            points[position] = nil
            effects.append(.faulty(item: position))
            position += 1
        }
        return effects + finish()
    }

    private mutating func ask(_ challenge: Challenge) -> Effect {
        self.challenge = challenge
        return .ask(item: position, challenge)
    }

    private mutating func finish() -> [Effect] {
        (challenge, position) = (nil, items.count)
        return [.finished(score)]
    }

    private mutating func pose(_ item: QuizItem) -> Challenge? {
        switch item.exercise?.task {
        case .external, .unknown: .study
        case _ where !item.isScorable: nil
        case .order(let task): task.wrongOrder(using: &random).map { .arrange(shown: $0) }
        case .spotBug(let task): .findLines(count: task.code.lines.count)
        case .fill: .fill(entries: [])
        case .swift(let task): .writeCode(starter: task.starter)
        case .choice, nil: .pick(shown: listing(of: item.options), isMultiple: item.exercise?.choice?.multiple ?? false)
        }
    }

    private mutating func listing(of options: [Option]) -> [Int] {
        guard shufflesOptions else { return Array(options.indices) }
        let isPinned: [Bool] = options.map(\.keepsItsPlace)
        var shuffled: ArraySlice<Int> = random.shuffle(options.indices.filter { !isPinned[$0] })[...]
        return options.indices.map { isPinned[$0] ? $0 : shuffled.removeFirst() }
    }
}
