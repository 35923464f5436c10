import LessonQuiz

/// The items of a lesson, a checkpoint or a final, in one language.
package struct Paper: Sendable {
    /// Names it in the log, whatever its language and wherever its file is.
    package let unit: String
    package let language: String
    package let items: [QuizItem]
    /// The items in another language, if that edition is at hand.
    private let translation: @Sendable (String) -> [QuizItem]?

    package init(
        unit: String, language: String, items: [QuizItem],
        translation: @escaping @Sendable (String) -> [QuizItem]? = { _ in nil }
    ) {
        (self.unit, self.language, self.items, self.translation) = (unit, language, items, translation)
    }

    func wordings(in language: String) -> [Wording]? {
        (language == self.language ? items : translation(language))?.enumerated().map {
            Wording($1, at: $0, of: unit, language: language)
        }
    }
}

extension History {
    /// For each item, the cards that hold its history. There are several where it was first met in two ways.
    package func cards(of paper: Paper) -> [Set<Card>] {
        let (own, known): ([Wording], [(card: Card, wording: Wording)]) = (
            paper.wordings(in: paper.language) ?? [], wordings[paper.unit] ?? []
        )
        var found: [Set<Card>] = recognise(own, among: known)
        let worded: Set<Card> = Set(known.filter { $0.wording.language == paper.language }.map(\.card))
        for language in Set(known.map(\.wording.language)).subtracting([paper.language]).sorted() {
            // Translations are in step, so an item has the cards of its twin. Failing the twin's file, the log says where it stood.
            let twins: [Set<Card>] =
                paper.wordings(in: language).map {
                    zip(own, $0).allSatisfy { $0.outline == $1.outline } ? recognise($0, among: known) : []
                }
                ?? own.map { wording in
                    Set(
                        known.last {
                            !worded.contains($0.card) && $0.wording.language == language
                                && $0.wording.position == wording.position && $0.wording.outline == wording.outline
                                && $0.wording.pin == wording.pin
                        }.map { [$0.card] } ?? [])
                }
            let taken: Set<Card> = Set(found.joined())
            for (position, cards) in zip(found.indices, twins) { found[position].formUnion(cards.subtracting(taken)) }
        }
        return found
    }

    private func recognise(_ current: [Wording], among known: [(card: Card, wording: Wording)]) -> [Set<Card>] {
        var found: [Set<Card>] = current.map { wording in
            let pinned: [Card] = known.filter { wording.pin != nil && $0.wording.pin == wording.pin }.map(\.card)
            let repinned: [Card] = known.filter {
                $0.wording.pin != nil && $0.wording.pin != wording.pin && current.map(\.pin).contains($0.wording.pin)
            }.map(\.card)
            return (cardsByFingerprint[wording.fingerprint] ?? []).subtracting(repinned).union(pinned)
        }
        var taken: Set<Card> = Set(found.joined())
        let candidates: [(likeness: Double, position: Int, card: Card)] = current.indices.filter { found[$0].isEmpty }
            .flatMap { position in
                known.filter { !taken.contains($0.card) }.compactMap { card, wording in
                    wording.likeness(to: current[position]).map { ($0, position, card) }
                }
            }
        for (_, position, card) in candidates.sorted(by: { $0.likeness > $1.likeness })
        where found[position].isEmpty && taken.insert(card).inserted { found[position] = [card] }
        return found
    }

    /// The entries for one answer, with the item's wording unless the log has it already.
    package func entries(forItem position: Int, of paper: Paper, score: Double, hints: Int, at time: Int) -> [Entry] {
        let wording: Wording = Wording(paper.items[position], at: position, of: paper.unit, language: paper.language)
        let card: Card = cards(of: paper)[position].min() ?? wording.newCard
        let isKnown: Bool = wordings[paper.unit]?.contains { $0.card == card && $0.wording == wording } == true
        return (isKnown ? [] : [Entry(time: time, .wording(card, wording))]) + [
            Entry(time: time, .answer(card, score: score, hints: hints))
        ]
    }
}
