import LessonPlatform

/// How well one thing is remembered, and when to ask for it again: FSRS-6 with its default weights and steps.
package struct Memory: Sendable {
    package enum Rating: Double, Sendable {
        case again = 1
        case hard, good

        /// Nothing short of a right answer is recall, and one that took a hint was hard.
        package init(score: Double, hints: Int) { self = score < 1 ? .again : hints > 0 ? .hard : .good }
    }

    private enum Phase {
        case firstStep, secondStep, reviewing, relearning
    }

    /// The days until the chance of recall has fallen to 90%.
    package private(set) var stability: Double
    package private(set) var difficulty: Double
    /// In milliseconds since 1970.
    package private(set) var due: Int = 0
    private var lastReview: Int
    private var phase: Phase = .firstStep

    private static let weights: [Double] = [
        0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835, 0.0614, 0.2629,
        1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
    ]
    package static let day: Int = 86_400_000

    package init(_ rating: Rating, at time: Int) {
        (stability, difficulty, lastReview) = (
            Self.weights[Int(rating.rawValue) - 1], Self.firstDifficulty(grade: rating.rawValue), time
        )
        schedule(after: rating)
    }

    private static func firstDifficulty(grade: Double) -> Double { weights[4] - exp(weights[5] * (grade - 1)) + 1 }

    package mutating func review(_ rating: Rating, at time: Int) {
        let (w, grade, days): ([Double], Double, Int) = (Self.weights, rating.rawValue, (time - lastReview) / Self.day)
        if days < 1 {
            let growth: Double = exp(w[17] * (grade - 3 + w[18])) * pow(stability, -w[19])
            stability *= rating == .again ? growth : max(growth, 1)
        } else {
            let forgotten: Double = 1 - pow(1 + (pow(0.9, -1 / w[20]) - 1) * Double(days) / stability, -w[20])
            if rating == .again {
                stability = min(
                    w[11] * pow(difficulty, -w[12]) * (pow(stability + 1, w[13]) - 1) * exp(forgotten * w[14]),
                    stability / exp(w[17] * w[18]))
            } else {
                stability *=
                    1 + exp(w[8]) * (11 - difficulty) * pow(stability, -w[9]) * (exp(forgotten * w[10]) - 1)
                    * (rating == .hard ? w[15] : 1)
            }
        }
        let moved: Double = difficulty - w[6] * (grade - 3) * (10 - difficulty) / 9
        (stability, difficulty, lastReview) = (
            max(stability, 0.001), min(max(w[7] * Self.firstDifficulty(grade: 4) + (1 - w[7]) * moved, 1), 10), time
        )
        schedule(after: rating)
    }

    private mutating func schedule(after rating: Rating) {
        let seconds: Int?
        (phase, seconds) =
            switch (phase, rating) {
            case (.firstStep, .again), (.secondStep, .again): (.firstStep, 60)
            case (.firstStep, .hard): (.firstStep, 330)
            case (.firstStep, .good), (.secondStep, .hard): (.secondStep, 600)
            case (.reviewing, .again), (.relearning, .again): (.relearning, 600)
            case (.relearning, .hard): (.relearning, 900)
            case (_, .good), (.reviewing, .hard): (.reviewing, nil)
            }
        due =
            lastReview
            + (seconds.map { $0 * 1000 } ?? Int(min(max(stability.rounded(.toNearestOrEven), 1), 36_500)) * Self.day)
    }
}
