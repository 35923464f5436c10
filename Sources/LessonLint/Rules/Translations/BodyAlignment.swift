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
        ownBlocks = own
        originalBlocks = originals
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
            pairs[index].original.block.map { $0.last.extent.upperBound > offset } ?? false
        }
        return next < pairs.count ? pairs[next].own : ownBlocks.last
    }
}

extension TextPart {
    /// What kind of block it is.
    var noun: String { block?.noun ?? HTMLNode.paragraphNoun }

    fileprivate var headingLevel: Int? { element?.tag?.headingLevel }
}

extension [TextPart] {
    /// Of the prose, in scalars. It is never 0, so that it can divide.
    var length: Double {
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
