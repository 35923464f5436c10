import LessonQuiz

/// What the log says of a learner.
package struct History: Sendable {
    package struct Attempt: Sendable {
        package let time: Int
        package let score: Double
        let hints: Int
    }

    package struct Result: Sendable {
        package let points: Double
        package let total: Int

        package var share: Double { total == 0 ? 1 : points / Double(total) }
        package var isPassed: Bool { share >= 0.7 - 1e-9 }
    }

    package struct Standing: Sendable {
        package fileprivate(set) var best: Result?
        /// When the learner last did anything here.
        package fileprivate(set) var lastSeen: Int = 0
        fileprivate var started: Int = 0
        fileprivate var finished: Int = 0

        /// Whether the last thing that happened here was the end of a quiz.
        package var isAtEnd: Bool { finished > 0 && finished == lastSeen }
    }

    package private(set) var standings: [String: Standing] = [:]
    private var attempts: [Card: [Attempt]] = [:]
    private(set) var wordings: [String: [(card: Card, wording: Wording)]] = [:]
    private(set) var cardsByFingerprint: [UInt64: Set<Card>] = [:]

    package init() {}

    /// Entries may come in any order, as they do after a merge.
    package mutating func add(_ entry: Entry) {
        switch entry.content {
        case .answer(let card, let score, let hints):
            attempts[card, default: []].append(Attempt(time: entry.time, score: score, hints: hints))
        case .wording(let card, let wording):
            wordings[wording.unit, default: []].append((card, wording))
            cardsByFingerprint[wording.fingerprint, default: []].insert(card)
        case .opened(let unit): update(unit, at: entry.time) { _ in }
        case .started(let unit): update(unit, at: entry.time) { $0.started = max($0.started, entry.time) }
        case .finished(let unit, let points, let total):
            update(unit, at: entry.time) { standing in
                let result: Result = Result(points: points, total: total)
                standing.finished = max(standing.finished, entry.time)
                if result.share > standing.best?.share ?? -1 { standing.best = result }
            }
        }
    }

    private mutating func update(_ unit: String, at time: Int, _ change: (inout Standing) -> Void) {
        var standing: Standing = standings[unit] ?? Standing()
        standing.lastSeen = max(standing.lastSeen, time)
        change(&standing)
        standings[unit] = standing
    }

    package var hasAnswers: Bool { !attempts.isEmpty }

    /// Oldest first.
    package func attempts(at cards: Set<Card>) -> [Attempt] {
        cards.sorted().flatMap { attempts[$0] ?? [] }.sorted { $0.time < $1.time }
    }

    /// By position, the points earned so far in a quiz that was left before its end.
    package func unfinishedPoints(in paper: Paper) -> [Int: Double] {
        guard let standing = standings[paper.unit], standing.started > standing.finished else { return [:] }
        let earned: [Double?] = cards(of: paper).map { attempts(at: $0).first { $0.time >= standing.started }?.score }
        return Dictionary(
            uniqueKeysWithValues: earned.enumerated().compactMap { position, points in points.map { (position, $0) } })
    }
}

extension [History.Attempt] {
    package var memory: Memory? {
        var memory: Memory? = first.map { Memory(Memory.Rating(score: $0.score, hints: $0.hints), at: $0.time) }
        for attempt in dropFirst() {
            memory?.review(Memory.Rating(score: attempt.score, hints: attempt.hints), at: attempt.time)
        }
        return memory
    }
}
