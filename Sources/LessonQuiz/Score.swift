import LessonSyntax

/// How a quiz went. Each item is worth 1.
public struct Score: Sendable, Equatable {
    /// One question or exercise.
    public struct Item: Sendable, Equatable {
        /// `question`, or the exercise's kind.
        public let kind: String
        /// From 0 to 1. Only an ordering can earn a part.
        public let points: Double

        public var isCorrect: Bool { points == 1 }
    }

    /// The items that could be scored, skipped and unanswered ones included.
    public let items: [Item]
    /// The kinds of the items that could not.
    package let unscored: [String]

    public var points: Double { items.reduce(0) { $0 + $1.points } }
    public var total: Int { items.count }
    /// Whether the points are at least 70% of the total. With nothing to score, nothing is passed.
    public var isPassed: Bool { total > 0 && points * 10 >= Double(total) * 7 - 1e-9 }

    package func json(lesson: String) -> JSONValue {
        .members([
            "lesson": .string(lesson), "score": .number(points.twoDecimals), "total": .integer(total),
            "passed": .boolean(isPassed),
            "items": .array(
                items.map {
                    .members([
                        "kind": .string($0.kind), "correct": .boolean($0.isCorrect),
                        "score": .number($0.points.twoDecimals),
                    ])
                }),
            "unscored": .array(unscored.map(JSONValue.string)),
        ])
    }
}

extension Double {
    /// Rounded to two decimals, without trailing zeros.
    package var twoDecimals: String {
        let rounded: Double = (self * 100).rounded() / 100
        return Int(exactly: rounded).map(String.init) ?? String(rounded)
    }
}
