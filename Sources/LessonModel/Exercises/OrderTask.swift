import LessonSyntax

/// Steps to put in order.
public struct OrderTask: Sendable, Hashable {
    /// Ids, in a right order.
    public var items: [String]
    /// Inline HTML by id.
    public var itemText: [String: String]
    /// For each id, the ids that it must follow. Where this has any, every order that satisfies it is right.
    public var after: [String: [String]]

    /// The share of a point that an order of ids earns: 1 if it is right, less for each item that has to move.
    public func credit(for order: [String]) -> Double {
        guard items.count <= Limits.orderItems, !items.isEmpty, order.sorted() == items.sorted() else { return 0 }
        let rules: OrderRules = OrderRules(self)
        let moves: Int = rules.leastMoves(toMend: order.compactMap { items.firstIndex(of: $0) })
        // A move is a removal and an insertion.
        return max(0, Double(items.count - 2 * moves) / Double(items.count))
    }

    package var hasConstraints: Bool { after.values.contains { !$0.isEmpty } }

    package var isScorable: Bool {
        guard (2...Limits.orderItems).contains(items.count), Set(items).count == items.count else { return false }
        let places: [String: Int] = Dictionary(uniqueKeysWithValues: zip(items, 0...))
        return items.allSatisfy { itemText[$0]?.isBlank == false }
            && after.allSatisfy { id, earlier in
                places[id].map { place in earlier.allSatisfy { places[$0] ?? .max < place } } ?? false
            }
    }

    /// The items in an order that is not right, or `nil` if none is found because any order will do.
    package func wrongOrder(using random: inout SeededRandom) -> [String]? {
        guard isScorable else { return nil }
        let rules: OrderRules = OrderRules(self)
        for _ in 0..<64 {
            let places: [Int] = random.shuffle(Array(items.indices))
            if !rules.accepts(places) { return places.map { items[$0] } }
        }
        return nil
    }

    /// An order that is wrong, and the same on every run.
    package var scrambled: [String] {
        var random: SeededRandom = SeededRandom(seed: StableHash(of: items).value)
        if let wrong = wrongOrder(using: &random) { return wrong }
        let shuffled: [String] = random.shuffle(items)
        return shuffled == items ? shuffled.reversed() : shuffled
    }

    init(_ fields: inout FieldReader) throws {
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
