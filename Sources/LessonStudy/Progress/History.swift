import LessonModel
import LessonWorkspace

/// What the log says of a learner.
package struct History: Sendable {
    /// One answer to an item.
    package struct PastAnswer: Sendable {
        package let time: Int
        package let score: Double
        let hints: Int
    }

    /// How a finished quiz went.
    package struct QuizResult: Sendable {
        package let points: Double
        package let total: Int

        package var share: Double { total == 0 ? 1 : points / Double(total) }

        /// A lesson with nothing to score is passed by reading it.
        var isPassed: Bool { total == 0 || Score.passes(points: points, total: total) }
    }

    /// How far a unit has got. The raw values are those of `progress --format json`.
    package enum Status: String, Sendable {
        case new, begun, done
    }

    /// What has happened in one unit. A time of 0 means never.
    private struct Standing: Sendable {
        var best: QuizResult?
        var lastSeen: Int = 0
        var lastStarted: Int = 0
        var lastFinished: Int = 0

        /// Whether the last thing that happened here was the end of a quiz.
        var isAtEnd: Bool { lastFinished > 0 && lastFinished == lastSeen }
    }

    private var standings: [String: Standing] = [:]
    private var answers: [Card: [PastAnswer]] = [:]
    private(set) var wordings: KnownWordings = .init()

    package init() {}

    /// Entries may come in any order, as they do after a merge.
    package mutating func add(_ entry: LogEntry) {
        let time = entry.time
        switch entry.content {
        case .answer(let card, let score, let hints):
            answers[card, default: []].append(PastAnswer(time: time, score: score, hints: hints))
        case .wording(let card, let wording):
            wordings.add(wording, as: card)
        case .opened(let unit):
            visit(unit, at: time)
        case .started(let unit):
            visit(unit, at: time) { $0.lastStarted = max($0.lastStarted, time) }
        case .finished(let unit, let points, let total):
            let result = QuizResult(points: points, total: total)
            visit(unit, at: time) { standing in
                standing.lastFinished = max(standing.lastFinished, time)
                if result.share > standing.best?.share ?? -1 { standing.best = result }
            }
        }
    }

    private mutating func visit(
        _ unit: String, at time: Int, change: (inout Standing) -> Void = { _ in }
    ) {
        var standing = standings[unit] ?? Standing()
        standing.lastSeen = max(standing.lastSeen, time)
        change(&standing)
        standings[unit] = standing
    }

    // MARK: Answers

    var hasAnswers: Bool { !answers.isEmpty }

    /// For each item, the cards that hold its history.
    package func cards(of set: ItemSet) -> [Set<Card>] {
        wordings.cards(of: set)
    }

    /// Oldest first.
    package func answers(to cards: Set<Card>) -> [PastAnswer] {
        cards.sorted().flatMap { answers[$0] ?? [] }.sorted { $0.time < $1.time }
    }

    /// By position, the points earned so far in a quiz that was left before its end.
    func unfinishedPoints(in set: ItemSet) -> [Int: Double] {
        guard let standing = standings[set.key], standing.lastStarted > standing.lastFinished
        else { return [:] }
        var points: [Int: Double] = [:]
        for (position, cards) in cards(of: set).enumerated() {
            points[position] = answers(to: cards).first { $0.time >= standing.lastStarted }?.score
        }
        return points
    }

    // MARK: Units

    package func bestResult(in unit: CourseUnit) -> QuizResult? {
        standings[unit.key]?.best
    }

    package func status(of unit: CourseUnit) -> Status {
        guard let standing = standings[unit.key] else { return .new }
        return standing.best?.isPassed == true ? .done : .begun
    }

    package func countDone(among units: [CourseUnit]) -> Int {
        units.count { status(of: $0) == .done }
    }

    /// Where the learner left off: what they last opened, or if they finished that, the next
    /// unit that they have not passed. It is `nil` only where there are no units.
    func currentIndex(among units: [CourseUnit]) -> Int? {
        let lastSeen = units.map { standings[$0.key]?.lastSeen ?? 0 }
        guard let last = lastSeen.max().flatMap(lastSeen.firstIndex) else { return nil }
        if standings[units[last].key]?.isAtEnd == false { return last }
        let onwards = Array(units.indices[last...]) + units.indices[..<last]
        return onwards.first { status(of: units[$0]) != .done } ?? last
    }
}
