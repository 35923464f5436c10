/// How a quiz went. Each item is worth 1.
///
/// Its JSON has the keys of `lesson quiz --format json`, but for `lesson` and each item's `answer`.
public struct Score: Sendable, Equatable {
    /// One question or exercise.
    public struct Item: Sendable, Equatable {
        /// Its place among the items of its lesson, checkpoint or final, from 0.
        public let index: Int
        /// The question's id, where its file gives one.
        public let id: String?
        /// The item's kind, or `question` for a question with one right option.
        public let kind: String
        /// From 0 to 1. An ordering, a `multiple`, a `match` and a `cloze` can earn a part.
        public let points: Double

        /// Whether it earned the whole point.
        public var isCorrect: Bool { points == 1 }
    }

    /// The share of the total that passes.
    public static let passMark: Double = 0.7
    /// Keeps a sum of fractions that is exactly at the mark from falling short by rounding.
    private static let roundingSlack: Double = 1e-10

    /// The items that could be scored, skipped and unanswered ones included.
    public let items: [Item]
    /// The kinds of the items that could not.
    public let unscored: [String]

    /// `points` has an entry for each item, which is `nil` where it could not be scored.
    /// `indices` are the items' places in their files, unless they were all asked in order.
    package init(of items: [LessonModel.Item], points: [Double?], indices: [Int]? = nil) {
        var scored: [Item] = []
        var unscored: [String] = []
        for (place, (item, earned)) in zip(items, points).enumerated() {
            let index = indices?[place] ?? place
            if let earned {
                scored.append(Item(index: index, id: item.id, kind: item.kind, points: earned))
            } else {
                unscored.append(item.kind)
            }
        }
        self.items = scored
        self.unscored = unscored
    }

    /// What the items earned together.
    public var points: Double { items.reduce(0) { $0 + $1.points } }

    /// The most that they could have earned.
    public var total: Int { items.count }

    /// Whether the points reach the ``passMark``. With nothing to score, nothing is passed.
    public var isPassed: Bool { Self.passes(points: points, total: total) }

    package static func passes(points: Double, total: Int) -> Bool {
        total > 0 && points >= Double(total) * passMark - roundingSlack
    }
}

extension Double {
    /// Rounded to two decimals, without trailing zeros.
    package var twoDecimals: String {
        let rounded = (self * 100).rounded() / 100
        return Int(exactly: rounded).map(String.init) ?? String(rounded)
    }
}
