import LessonSyntax

/// Steps to put in order.
public struct OrderTask: Sendable, Hashable {
    /// How many shuffles are tried in search of a wrong order.
    private static let shuffleAttempts: Int = 64

    /// Ids, in a right order.
    public var items: [String]
    /// Inline HTML by id.
    public var itemText: [String: String]
    /// For each id, the ids that it must follow. Where this has any, every order that satisfies it
    /// is right.
    public var after: [String: [String]]

    /// Creates steps to put in order.
    ///
    /// - Parameters:
    ///   - items: At least two ids, in a right order.
    ///   - itemText: Each step as inline HTML, by id.
    ///   - after: For an id, the ids that it must follow. Without any, only `items` is right.
    public init(items: [String], itemText: [String: String], after: [String: [String]] = [:]) {
        self.items = items
        self.itemText = itemText
        self.after = after
    }

    /// The share of a point that an order of ids earns: 1 if it is right, less for each item that
    /// has to move.
    public func credit(for order: [String]) -> Double {
        guard (1...Limits.orderItems).contains(items.count), order.sorted() == items.sorted() else {
            return 0
        }
        let places = order.compactMap { items.firstIndex(of: $0) }
        // A move is a removal and an insertion.
        let edits = 2 * OrderRules(self).leastMoves(toMend: places)
        return max(0, Double(items.count - edits) / Double(items.count))
    }

    /// Whether `after` says which orders are right.
    package var hasConstraints: Bool { after.values.contains { !$0.isEmpty } }

    /// The items in an order that is not right. It is `nil` only if the task has problems.
    package func wrongOrder(using random: inout SeededRandom) -> [String]? {
        guard problemsOfKey.isEmpty else { return nil }
        let rules = OrderRules(self)
        for _ in 0..<Self.shuffleAttempts {
            let places = random.shuffle(Array(items.indices))
            if !rules.accepts(places) { return places.map { items[$0] } }
        }
        // Among many steps that read the same, wrong orders can be too rare to hit by chance.
        guard let late = stepThatCannotLead else { return nil }
        let lateLook = look(of: late)
        return items.filter { look(of: $0) == lateLook }
            + items.filter { look(of: $0) != lateLook }
    }

    /// An order that is wrong, and the same on every run.
    package var scrambled: [String] {
        // Questions share ids such as `a` and `b`, and one's order must not give another's away.
        var random = SeededRandom(seed: StableHash(of: items.map(look)).value)
        if let wrong = wrongOrder(using: &random) { return wrong }
        let shuffled = random.shuffle(items)
        return shuffled == items ? shuffled.reversed() : shuffled
    }

    /// What a reader sees of a step. The id stands in for a missing text.
    func look(of id: String) -> String { itemText[id]?.look ?? id }
}

extension OrderTask {
    init(_ fields: inout FieldReader<some FieldSource>) throws {
        items = try fields.required("items")
        itemText = try fields.required("itemText")
        after = try fields.orEmpty("after")
    }

    func write(to fields: inout FieldWriter) throws {
        try fields.write("items", items)
        try fields.write("itemText", itemText)
        try fields.write("after", unlessEmpty: after)
    }
}
