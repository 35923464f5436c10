/// Pairs the items of two translations by their order.
///
/// One of the two may have items that the other lacks as yet. An item then only has a twin if the
/// outlines leave no doubt which that is, since a wrong pair would mix two histories for good.
enum TwinPlaces {
    /// By the position of an item of `own`, that of its twin in `other`.
    static func of(_ own: [Wording], in other: [Wording]) -> [Int: Int] {
        guard own.count <= other.count else {
            return Dictionary(uniqueKeysWithValues: of(other, in: own).map { ($0.value, $0.key) })
        }
        guard let earliest = firstFits(of: own, in: other),
            let latest = firstFits(of: own.reversed(), in: other.reversed())
        else { return [:] }
        return earliest.filter { latest[$0.key] == $0.value }
    }

    /// Gives each item the next one with its outline. `nil` if one finds none.
    private static func firstFits(of fewer: [Wording], in more: [Wording]) -> [Int: Int]? {
        var rest = more[...]
        var places: [Int: Int] = [:]
        for wording in fewer {
            rest = rest.drop { $0.outline != wording.outline }
            guard let twin = rest.popFirst() else { return nil }
            places[wording.position] = twin.position
        }
        return places
    }
}
