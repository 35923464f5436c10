extension Score: Codable {
    private enum CodingKeys: CodingKey {
        case score, total, passed, items, unscored
    }

    /// An item as it stands in JSON.
    private struct EncodedItem: Codable {
        let index: Int?
        let id: String?
        let kind: String
        let correct: Bool?
        let score: Double
    }

    /// Reads the items, and works the sums out from them.
    ///
    /// An item without an `index` gets its place in the list.
    ///
    /// - Throws: `DecodingError` if the JSON is no score, or an item's is not from 0 to 1.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        let encoded = try container.decode([EncodedItem].self, forKey: .items)
        items = try encoded.enumerated().map { place, item in
            guard (0...1).contains(item.score) else {
                throw DecodingError.dataCorruptedError(
                    forKey: .items, in: container,
                    debugDescription: "The score of item \(place) is not from 0 to 1.")
            }
            return Item(
                index: item.index ?? place, id: item.id, kind: item.kind, points: item.score)
        }
        unscored = try container.decodeIfPresent([String].self, forKey: .unscored) ?? []
    }

    /// Points are not rounded, so that a score decodes as it was.
    public func encode(to encoder: any Encoder) throws {
        let encoded = items.map { item in
            EncodedItem(
                index: item.index, id: item.id, kind: item.kind, correct: item.isCorrect,
                score: item.points)
        }
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(points, forKey: .score)
        try container.encode(total, forKey: .total)
        try container.encode(isPassed, forKey: .passed)
        try container.encode(encoded, forKey: .items)
        try container.encode(unscored, forKey: .unscored)
    }
}
