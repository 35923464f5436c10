import LessonSyntax

/// What stands under one heading in each language, with that heading.
struct AlignedSection {
    let own: [TextPart]
    let originals: [TextPart]
    /// How much longer a translated text is than its original.
    private let scale: Double
    /// The index from which the longer of the two most likely has its extra blocks.
    private var gapStart: Int = 0

    /// Against it, a block of twice the expected length counts 1, as does wholly other code.
    private static let costOfAnotherKind: Double = 4
    private static let mostCostOfLength: Double = 2

    init(own: [TextPart], originals: [TextPart], scale: Double) {
        self.own = own
        self.originals = originals
        self.scale = scale
        if !isEven { gapStart = likeliestGapStart }
    }

    var isEven: Bool { own.count == originals.count }

    var pairs: [PartPair] {
        (0..<pairCount).map { $0 < gapStart ? pair(beforeGap: $0) : pair(afterGap: $0) }
    }

    /// The block of this kind that the translation most likely lacks.
    func lostBlock(_ noun: String) -> TextPart? {
        let gap = originals.dropFirst(gapStart).prefix(max(0, originals.count - own.count))
        let unlike = pairs.filter { $0.own.noun != noun }.map(\.original)
        return (gap + unlike + originals).first { $0.noun == noun }
    }

    private var pairCount: Int { min(own.count, originals.count) }

    private func pair(beforeGap index: Int) -> PartPair { (own[index], originals[index]) }

    private func pair(afterGap index: Int) -> PartPair {
        (own[own.count - pairCount + index], originals[originals.count - pairCount + index])
    }

    /// The gap moves along block by block, and each move changes the partner of one block.
    private var likeliestGapStart: Int {
        var cost = 0.0
        var best = (start: 0, cost: cost)
        for index in 0..<pairCount {
            cost += mismatch(of: pair(beforeGap: index)) - mismatch(of: pair(afterGap: index))
            if cost <= best.cost { best = (index + 1, cost) }
        }
        return best.start
    }

    /// A translation keeps a block's kind, its inline code and, roughly, its share of the text.
    private func mismatch(of pair: PartPair) -> Double {
        guard pair.own.noun == pair.original.noun else { return Self.costOfAnotherKind }
        let growth = [pair.own].length / [pair.original].length / scale
        let names = Set(pair.own.inlineCode.map(\.text))
        let originalNames = Set(pair.original.inlineCode.map(\.text))
        // A name that is changed is a smaller difference than one that is gone.
        let differences =
            names.symmetricDifference(originalNames).count + abs(names.count - originalNames.count)
        let costOfNames = Double(differences) / Double(names.union(originalNames).count + 1)
        let costOfLength = min(Self.mostCostOfLength, max(growth, 1 / growth) - 1)
        return costOfLength + costOfNames
    }
}
