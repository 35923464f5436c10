import LessonSyntax

/// Left sides, each of which is to be given its partner.
public struct MatchTask: Sendable, Hashable {
    /// Two things that belong together, as inline HTML.
    public struct Pair: Sendable, Hashable {
        public var left: String
        public var right: String
        private var extras: Extras = .init()

        /// Creates a pair.
        public init(left: String, right: String) {
            self.left = left
            self.right = right
        }
    }

    public var pairs: [Pair]
    /// Right sides that belong to nothing, as inline HTML.
    public var distractors: [String]

    /// Creates pairs to match.
    public init(pairs: [Pair], distractors: [String] = []) {
        self.pairs = pairs
        self.distractors = distractors
    }

    /// The pairs' right sides, and then the distractors. An answer names them by index.
    public var partners: [String] { pairs.map(\.right) + distractors }

    /// The indices of the partners to offer, with one of each that read the same.
    ///
    /// They are in an order that is the same on every run, and that gives nothing away.
    package var offeredPartners: [Int] {
        let looks = partners.map(\.look)
        let distinct = looks.indices.withoutRepeats { looks[$0] }
        let sorted = distinct.sorted { looks[$0] < looks[$1] }
        return Self.disguising(sorted, beside: distinct.filter(pairs.indices.contains))
    }

    /// The partners to offer, in that order.
    package var offeredTexts: [String] {
        let all = partners
        return offeredPartners.map { all[$0] }
    }

    /// `offered`, turned by one place if it would stand row by row beside the left sides.
    ///
    /// Two partners stay, since an order that is never the right one would give them away.
    package static func disguising(_ offered: [Int], beside inKeyOrder: [Int]) -> [Int] {
        guard offered.count > 2, offered.starts(with: inKeyOrder.prefix(offered.count - 1)) else {
            return offered
        }
        return Array(offered.dropFirst() + offered.prefix(1))
    }

    /// For each pair, whether the partner that was given for it is right.
    ///
    /// Sides that read the same are interchangeable, so each partner of a left side counts once.
    package func marks(for given: [Int]) -> [Bool] {
        let looks = partners.map(\.look)
        let lefts = pairs.map(\.left.look)
        var unclaimed: [String: [String]] = [:]
        for (left, right) in zip(lefts, looks) {
            unclaimed[left, default: []].append(right)
        }
        return lefts.indices.map { pair in
            guard given.count == pairs.count, looks.indices.contains(given[pair]),
                let place = unclaimed[lefts[pair]]?.firstIndex(of: looks[given[pair]])
            else { return false }
            unclaimed[lefts[pair]]?.remove(at: place)
            return true
        }
    }

    var problems: [Item.Problem] {
        let looks = partners.map(\.look)
        var problems: [Item.Problem] = []
        for (index, pair) in pairs.enumerated() {
            if pair.left.look.isEmpty { problems.append(.blankSide(.left, index: index)) }
            if looks[index].isEmpty { problems.append(.blankSide(.right, index: index)) }
        }
        if pairs.isEmpty || (problems.isEmpty && Set(looks).count < 2) {
            problems.append(.nothingToMatch)
        }
        return problems
    }
}

extension MatchTask {
    /// A side of a pair. Its raw value is its key.
    package enum Side: String, Sendable {
        case left, right
    }

    init(_ fields: inout FieldReader<some FieldSource>) throws {
        pairs = try fields.required("pairs")
        distractors = try fields.orEmpty("distractors")
    }

    func write(to fields: inout FieldWriter) throws {
        try fields.write("pairs", pairs)
        try fields.write("distractors", unlessEmpty: distractors)
    }
}

extension MatchTask.Pair: Codable, FieldReadable {
    public init(from decoder: any Decoder) throws {
        try self.init(fieldsOf: decoder)
    }

    init(_ fields: inout FieldReader<some FieldSource>) throws {
        left = try fields.required("left")
        right = try fields.required("right")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields = FieldWriter(encoder, extras: extras)
        try fields.write("left", left)
        try fields.write("right", right)
        try fields.finish()
    }
}
