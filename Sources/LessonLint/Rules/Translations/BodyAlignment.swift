import LessonSyntax

typealias PartPair = (own: TextPart, original: TextPart)

/// The blocks of a translation's body beside those of the original's.
///
/// They are compared heading by heading, so that a note which a translator has added in one place
/// hides no loss in another.
struct BodyAlignment {
    let ownBlocks: [TextPart]
    let originalBlocks: [TextPart]
    /// Bodies whose headings differ are one section.
    let sections: [AlignedSection]
    /// Each block with the one that it most likely translates, in order.
    let pairs: [PartPair]
    /// The lower of two estimates, so that a text is only called short if it is so by both.
    private let leastScale: Double

    private static let leastMeasuredLength: Double = 300

    init(own: [TextPart], originals: [TextPart]) {
        ownBlocks = own.filter { $0.block != nil }.flatMap(\.opened)
        originalBlocks = originals.filter { $0.block != nil }.flatMap(\.opened)
        var ownSections = ownBlocks.splitAtHeadings
        var originalSections = originalBlocks.splitAtHeadings
        if ownBlocks.compactMap(\.headingLevel) != originalBlocks.compactMap(\.headingLevel) {
            ownSections = [ownBlocks]
            originalSections = [originalBlocks]
        }
        let scale = Self.scale(of: ownSections, to: originalSections)
        leastScale = min(scale, ownBlocks.length / originalBlocks.length)
        sections = zip(ownSections, originalSections).map {
            AlignedSection(own: $0, originals: $1, scale: scale)
        }
        pairs = sections.flatMap(\.pairs)
    }

    /// How much longer the translation's text is, as far as can be told without what was lost.
    private static func scale(of own: [[TextPart]], to originals: [[TextPart]]) -> Double {
        let even = zip(own, originals).filter { $0.count == $1.count }
        let measured = even.flatMap(\.1).length
        guard measured >= leastMeasuredLength else {
            return own.flatMap { $0 }.medianLength / originals.flatMap { $0 }.medianLength
        }
        return even.flatMap(\.0).length / measured
    }

    /// Whether a section is too short to hold this block's text, joined to another.
    func isTooShort(_ section: AlignedSection, for block: TextPart) -> Bool {
        section.own.length / leastScale < section.originals.length - [block].length / 2
    }

    /// The translation of the block at an offset of the original's body. For a block that has
    /// none, it is that of the next one, or else the last block.
    func ownBlock(matching offset: Int) -> TextPart? {
        let next = pairs.indices.firstPassing { index in
            pairs[index].original.block.map { $0.extent.upperBound > offset } ?? false
        }
        return next < pairs.count ? pairs[next].own : ownBlocks.last
    }
}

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
        let changedNames = names.symmetricDifference(originalNames).count
        let allNames = names.union(originalNames).count
        return min(2, max(growth, 1 / growth) - 1) + Double(changedNames) / Double(allNames + 1)
    }
}

extension TextPart {
    /// What kind of block it is. It is empty for what a translation need not have.
    var noun: String { block.flatMap { $0.countsAsBlock ? $0.blockNoun : nil } ?? "" }

    fileprivate var headingLevel: Int? { block?.tag?.headingLevel }
}

extension [TextPart] {
    /// Of the prose, in scalars. It is never 0, so that it can divide.
    fileprivate var length: Double {
        let prose = filter { $0.noun != HTMLNode.codeNoun }
        return Double(prose.reduce(1) { $0 + $1.text.unicodeScalars.count })
    }

    fileprivate var medianLength: Double {
        let lengths = filter { $0.noun == HTMLNode.paragraphNoun }.map { [$0].length }.sorted()
        return lengths.isEmpty ? 1 : lengths[(lengths.count - 1) / 2]
    }

    /// The first is what comes before any heading, and may be empty.
    fileprivate var splitAtHeadings: [[TextPart]] {
        var sections: [[TextPart]] = [[]]
        for part in self {
            if part.headingLevel != nil { sections.append([]) }
            sections[sections.count - 1].append(part)
        }
        return sections
    }
}
