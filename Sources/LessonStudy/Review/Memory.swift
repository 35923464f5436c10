import LessonPlatform

/// How well one thing is remembered, and when to ask for it again.
///
/// This is FSRS-6 with its default weights and learning steps. Times are in milliseconds since 1970.
package struct Memory: Sendable {
    /// How an answer went. The raw values are the grades of the formulas.
    package enum Rating: Double, Sendable {
        case again = 1
        case hard = 2
        case good = 3

        /// Nothing short of a right answer is recall, and one that took a hint was hard.
        package init(score: Double, hints: Int) {
            if score < 1 {
                self = .again
            } else {
                self = hints > 0 ? .hard : .good
            }
        }
    }

    /// A new or forgotten item comes back within minutes before it goes on to intervals of days.
    private enum Phase {
        case firstStep, secondStep, reviewing, relearning
    }

    package static let day: Int = 86_400_000
    private static let longestIntervalInDays: Double = 36_500
    /// The grade for "easy". No answer gets it, but difficulty drifts towards what it would give.
    private static let easyGrade: Double = 4

    /// The weights, numbered as in the published formulas.
    private static let w: [Double] = [
        0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
        1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
    ]

    // What the formulas make of the weights alone is worked out once, for a log of years.
    private static let easiestDifficulty: Double = firstDifficulty(grade: easyGrade)
    private static let recallFactor: Double = pow(0.9, -1 / w[20]) - 1

    /// The days until the chance of recall has fallen to 90%.
    package private(set) var stability: Double
    /// From 1 to 10.
    package private(set) var difficulty: Double
    package private(set) var due: Int = 0
    private var lastReview: Int
    private var phase: Phase = .firstStep

    package init(_ rating: Rating, at time: Int) {
        stability = Self.w[Int(rating.rawValue) - 1]
        difficulty = Self.firstDifficulty(grade: rating.rawValue)
        lastReview = time
        schedule(after: rating)
    }

    /// What a run of answers leaves, oldest first. `nil` if there are none.
    package init?(after answers: [History.PastAnswer]) {
        guard let first = answers.first else { return nil }
        self.init(Rating(score: first.score, hints: first.hints), at: first.time)
        for answer in answers.dropFirst() {
            review(Rating(score: answer.score, hints: answer.hints), at: answer.time)
        }
    }

    package mutating func review(_ rating: Rating, at time: Int) {
        let days = (time - lastReview) / Self.day
        stability = max(nextStability(after: rating, days: days), 0.001)
        difficulty = nextDifficulty(after: rating)
        lastReview = time
        schedule(after: rating)
    }

    private static func firstDifficulty(grade: Double) -> Double {
        w[4] - exp(w[5] * (grade - 1)) + 1
    }

    private func nextDifficulty(after rating: Rating) -> Double {
        let w = Self.w
        let moved = difficulty - w[6] * (rating.rawValue - 3) * (10 - difficulty) / 9
        let drifted = w[7] * Self.easiestDifficulty + (1 - w[7]) * moved
        return min(max(drifted, 1), 10)
    }

    private func nextStability(after rating: Rating, days: Int) -> Double {
        let w = Self.w
        guard days >= 1 else {
            let growth = exp(w[17] * (rating.rawValue - 3 + w[18])) * pow(stability, -w[19])
            return stability * (rating == .again ? growth : max(growth, 1))
        }
        let forgotten = 1 - chanceOfRecall(afterDays: Double(days))
        guard rating != .again else {
            let remainder = w[11] * pow(difficulty, -w[12]) * (pow(stability + 1, w[13]) - 1)
            return min(remainder * exp(forgotten * w[14]), stability / exp(w[17] * w[18]))
        }
        let room = exp(w[8]) * (11 - difficulty) * pow(stability, -w[9])
        let penalty = rating == .hard ? w[15] : 1
        return stability * (1 + room * (exp(forgotten * w[10]) - 1) * penalty)
    }

    private func chanceOfRecall(afterDays days: Double) -> Double {
        pow(1 + Self.recallFactor * days / stability, -Self.w[20])
    }

    private mutating func schedule(after rating: Rating) {
        switch (phase, rating) {
        case (.firstStep, .again), (.secondStep, .again):
            step(to: .firstStep, seconds: 60)
        case (.firstStep, .hard):
            step(to: .firstStep, seconds: 330)
        case (.firstStep, .good), (.secondStep, .hard):
            step(to: .secondStep, seconds: 600)
        case (.reviewing, .again), (.relearning, .again):
            step(to: .relearning, seconds: 600)
        case (.relearning, .hard):
            step(to: .relearning, seconds: 900)
        case (_, .good), (.reviewing, .hard):
            let days = min(max(stability.rounded(.toNearestOrEven), 1), Self.longestIntervalInDays)
            phase = .reviewing
            due = lastReview + Int(days) * Self.day
        }
    }

    private mutating func step(to next: Phase, seconds: Int) {
        phase = next
        due = lastReview + seconds * 1000
    }
}
