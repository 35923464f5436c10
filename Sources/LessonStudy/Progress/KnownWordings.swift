/// The wordings in a log, by which an item is recognised after it was moved, mended or translated.
struct KnownWordings: Sendable {
    /// A wording, and the card that it was answered under.
    struct Record: Sendable, Hashable {
        let card: Card
        let wording: Wording
    }

    /// Where an item stood, for recognising its translation when its own file is not at hand.
    private struct Seat: Hashable {
        let position: Int
        let outline: String
        let pin: String?

        init(_ wording: Wording) {
            position = wording.position
            outline = wording.outline
            pin = wording.pin
        }
    }

    private var recordsByUnit: [String: [Record]] = [:]
    private var cardsByFingerprint: [UInt64: Set<Card>] = [:]
    private(set) var records: Set<Record> = []

    mutating func add(_ wording: Wording, as card: Card) {
        let record = Record(card: card, wording: wording)
        guard records.insert(record).inserted else { return }
        recordsByUnit[wording.unit, default: []].append(record)
        cardsByFingerprint[wording.fingerprint, default: []].insert(card)
    }

    var allCards: Set<Card> { Set(records.lazy.map(\.card)) }

    /// For each item, the cards that hold its history. It has several if it was met in two ways.
    ///
    /// - Parameter places: Those of the set's own lesson, or `nil` if no other can have its key.
    func cards(of set: ItemSet, at places: Set<String?>?) -> [Set<Card>] {
        guard !records.isEmpty else { return set.items.map { _ in [] } }
        let known = (recordsByUnit[set.key] ?? []).filter {
            places?.contains($0.wording.place) ?? true
        }
        let own = set.items.indices.map(set.wording)
        var found = recognise(own, among: known)

        let otherLanguages = Set(known.map(\.wording.language)).subtracting([set.language])
        for language in otherLanguages.sorted() {
            let twins = cardsOfTwins(of: own, in: language, set: set, among: known)
            let taken = Set(found.joined())
            for (position, cards) in zip(found.indices, twins) {
                found[position].formUnion(cards.subtracting(taken))
            }
        }
        return found
    }

    /// Each place at which items were answered under the set's key, and whether they are this
    /// lesson's. A place of `nil` stands for all that was logged without one.
    func kinship(of set: ItemSet) -> [String?: Bool] {
        let byPlace = Dictionary(grouping: recordsByUnit[set.key] ?? [], by: \.wording.place)
        let ownCards = Set((byPlace[set.mark?.place] ?? []).map(\.card))
        return byPlace.mapValues { records in
            let cards = Set(records.map(\.card))
            // Entries without a place may be several lessons', so one question is proof enough.
            let half = (min(cards.count, set.items.count) + 1) / 2
            let needed = records[0].wording.place == nil ? 1 : max(1, half)
            return cards.intersection(ownCards).count >= needed
                || cardsByWords(of: set, among: records).intersection(cards).count >= needed
        }
    }

    /// Unrelated lessons number their questions alike, so ids count for nothing here.
    private func cardsByWords(of set: ItemSet, among records: [Record]) -> Set<Card> {
        let own = set.items.indices.map(set.wording)
        var cards = Set(recognise(own.map(\.unpinned), among: records).joined())
        for language in Set(records.map(\.wording.language)).subtracting([set.language]) {
            let theirs = records.filter { $0.wording.language == language }
            if let twins = set.wordings(in: language) {
                cards.formUnion(recognise(twins.map(\.unpinned), among: theirs).joined())
            } else if Set(theirs.map { Seat($0.wording) }).isSubset(of: own.map(Seat.init)) {
                cards.formUnion(theirs.map(\.card))
            }
        }
        return cards
    }

    /// An item has the cards of its twin in another language.
    private func cardsOfTwins(
        of own: [Wording], in language: String, set: ItemSet, among known: [Record]
    ) -> [Set<Card>] {
        if let twins = set.wordings(in: language) {
            let places = TwinPlaces.of(own, in: twins)
            let cards = recognise(twins, among: known)
            return own.indices.map { position in places[position].map { cards[$0] } ?? [] }
        }
        // Without the twins' file, the log says where each of them stood.
        let metInOwnLanguage = Set(known.filter { $0.wording.language == set.language }.map(\.card))
        var cardsBySeat: [Seat: Set<Card>] = [:]
        for record in known
        where record.wording.language == language && !metInOwnLanguage.contains(record.card) {
            cardsBySeat[Seat(record.wording)] = [record.card]
        }
        return own.map { cardsBySeat[Seat($0)] ?? [] }
    }

    /// By pin and by exact wording first, and what is left by likeness.
    private func recognise(_ current: [Wording], among known: [Record]) -> [Set<Card>] {
        var found = exactCards(of: current, among: known)
        var taken = Set(found.joined())
        let search = LookalikeSearch(among: known.filter { !taken.contains($0.card) })
        let matches = search.matches(for: current.filter { found[$0.position].isEmpty })
        for match in matches where found[match.position].isEmpty {
            if taken.insert(match.card).inserted { found[match.position] = [match.card] }
        }
        return found
    }

    private func exactCards(of current: [Wording], among known: [Record]) -> [Set<Card>] {
        let currentPins = Set(current.compactMap(\.pin))
        var cardsByPin: [String: Set<Card>] = [:]
        for record in known {
            guard let pin = record.wording.pin, currentPins.contains(pin) else { continue }
            cardsByPin[pin, default: []].insert(record.card)
        }
        let pinnedCards = Set(cardsByPin.values.joined())
        return current.map { wording in
            // A card that a pin claims is no other item's, even if that one reads the same.
            let byWords = cardsByFingerprint[wording.fingerprint]?.filter {
                !pinnedCards.contains($0)
            }
            let byPin = wording.pin.flatMap { cardsByPin[$0] }
            let exact = (byWords ?? []).union(byPin ?? [])
            guard exact.isEmpty, wording.isOfInterpretedCode else { return exact }
            return Set(known.filter { $0.wording.lacksOnlyStarter(of: wording) }.map(\.card))
        }
    }
}
