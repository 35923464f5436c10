/// Finds the logged wordings of which today's may be mended versions.
///
/// In a lesson, every pair is compared. In a large bank that would take minutes once it has been
/// replaced, so there a wording is only compared with those that have one of its parts unchanged.
struct LookalikeSearch {
    /// An item of today's, and a card that may be its own.
    struct Match {
        let position: Int
        let card: Card
        let degree: Double
    }

    /// Something that mending a question often leaves as it was.
    private enum Part: Hashable {
        case text(String)
        case key(String)
        case options([String])

        static func all(of wording: Wording) -> [Part] {
            [.text(wording.text), .key(wording.key), .options(wording.options)]
        }
    }

    private static let mostPairsToCompare: Int = 10_000
    /// A part that more wordings have, such as the answer "True", tells nothing.
    private static let mostSharingAPart: Int = 8

    private let records: [KnownWordings.Record]

    init(among records: [KnownWordings.Record]) {
        self.records = records
    }

    /// The best match comes first.
    func matches(for wordings: [Wording]) -> [Match] {
        var prepared: [Int: Likeness] = [:]
        var matches: [Match] = []
        for (wording, candidates) in zip(wordings, candidates(for: wordings)) {
            guard !candidates.isEmpty else { continue }
            let likeness = Likeness(wording)
            for index in candidates {
                let other = prepared[index] ?? Likeness(records[index].wording)
                prepared[index] = other
                guard let degree = other.degree(to: likeness) else { continue }
                matches.append(
                    Match(position: wording.position, card: records[index].card, degree: degree))
            }
        }
        return matches.sorted { $0.degree > $1.degree }
    }

    /// For each wording, the indices of the records that are worth comparing with it.
    private func candidates(for wordings: [Wording]) -> [[Int]] {
        guard wordings.count * records.count > Self.mostPairsToCompare else {
            return Array(repeating: Array(records.indices), count: wordings.count)
        }
        var indicesByPart: [Part: [Int]] = [:]
        for (index, record) in records.enumerated() {
            for part in Part.all(of: record.wording) {
                indicesByPart[part, default: []].append(index)
            }
        }
        return wordings.map { wording in
            let groups = Part.all(of: wording).compactMap { indicesByPart[$0] }
            return Set(groups.filter { $0.count <= Self.mostSharingAPart }.joined()).sorted()
        }
    }
}
