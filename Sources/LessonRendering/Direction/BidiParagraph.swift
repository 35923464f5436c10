/// Unicode's bidirectional algorithm (UAX #9) on one line. Comments name its rules.
package struct BidiParagraph {
    package let baseLevel: Int
    /// `nil` for the controls that take no place.
    package private(set) var levels: [Int?] = []
    private let scalars: [Unicode.Scalar]
    private let original: [BidiClass]
    private var classes: [BidiClass]
    /// For each isolate's start, its end.
    private var isolateEnds: [Int: Int] = [:]

    /// Without a direction, the first letter decides.
    package init(_ scalars: [Unicode.Scalar], isRightToLeft: Bool?) {
        self.scalars = scalars
        original = scalars.map(\.bidiClass)
        classes = original
        var open: [Int] = []
        for (index, kind) in original.enumerated() {
            if kind.opensIsolate {
                open.append(index)
            } else if kind == .popIsolate, let start = open.popLast() {
                isolateEnds[start] = index
            }
        }
        let startsAtRight =
            isRightToLeft ?? Self.startsRightToLeft(original, in: original.indices, isolateEnds)
        baseLevel = startsAtRight ? 1 : 0
        resolveExplicitLevels()
        for var sequence in runSequences() {
            sequence.resolve(scalars: scalars, original: original)
            for (index, level) in zip(sequence.indices, sequence.levels) { levels[index] = level }
        }
        resetWhiteSpace()
    }

    /// The scalars' indices from left to right (L2).
    package var visualOrder: [Int] {
        var order = levels.indices.filter { levels[$0] != nil }
        let highest = levels.compactMap { $0 }.max() ?? 0
        for level in stride(from: highest, through: 1, by: -1) {
            var start = 0
            while start < order.count {
                let end = order[start...].firstIndex { (levels[$0] ?? 0) < level } ?? order.count
                order[start..<end].reverse()
                start = end + 1
            }
        }
        return order
    }

    /// P2 and P3: the first letter outside any isolate decides.
    private static func startsRightToLeft(
        _ classes: [BidiClass], in range: Range<Int>, _ isolateEnds: [Int: Int]
    ) -> Bool {
        var index = range.lowerBound
        while index < range.upperBound {
            if classes[index].isLetter { return classes[index] != .left }
            if classes[index].opensIsolate {
                index = isolateEnds[index] ?? range.upperBound
            } else {
                index += 1
            }
        }
        return false
    }

    /// X1 to X9.
    private mutating func resolveExplicitLevels() {
        var stack = EmbeddingStack(baseLevel: baseLevel)
        for (index, kind) in original.enumerated() {
            if kind == .popIsolate { stack.closeIsolate() }
            if kind == .popFormat { stack.closeEmbedding() }
            let level = kind == .paragraphSeparator ? baseLevel : stack.top.level
            levels.append(kind.isRemoved ? nil : level)
            classes[index] = stack.top.forcedClass ?? kind
            if kind.opensIsolate || kind.opensEmbedding {
                stack.open(kind, isRightToLeft: opensRightToLeft(at: index))
            }
        }
    }

    private func opensRightToLeft(at index: Int) -> Bool {
        switch original[index] {
        case .rightEmbedding, .rightOverride, .rightIsolate:
            return true
        case .firstStrongIsolate:
            let end = isolateEnds[index] ?? original.count
            return Self.startsRightToLeft(original, in: index + 1..<end, isolateEnds)
        default:
            return false
        }
    }

    /// X10: runs of one level, joined across the isolates between them.
    private func runSequences() -> [BidiSequence] {
        let kept = levels.indices.filter { levels[$0] != nil }
        // Each sequence is a list of places in `kept`.
        var sequences: [[Int]] = []
        // For the end of each isolate, the sequence that goes on there.
        var waiting: [Int: Int] = [:]
        var current = 0
        for (place, index) in kept.enumerated() {
            let startsRun = place == 0 || levels[kept[place - 1]] != levels[index]
            if startsRun {
                if place > 0, let end = isolateEnds[kept[place - 1]] { waiting[end] = current }
                current = waiting[index] ?? sequences.count
                if current == sequences.count { sequences.append([]) }
            }
            sequences[current].append(place)
        }
        return sequences.map { sequence(at: $0, among: kept) }
    }

    private func sequence(at places: [Int], among kept: [Int]) -> BidiSequence {
        let first = places[0]
        let last = places[places.count - 1]
        let hasNext = last + 1 < kept.count && !original[kept[last]].opensIsolate
        let before = first > 0 ? levels[kept[first - 1]] : nil
        let after = hasNext ? levels[kept[last + 1]] : nil
        return BidiSequence(
            indices: places.map { kept[$0] },
            classes: places.map { classes[kept[$0]] },
            level: levels[kept[first]] ?? 0,
            between: (before ?? baseLevel, after ?? baseLevel))
    }

    /// L1.
    private mutating func resetWhiteSpace() {
        var isTrailing = true
        for (index, kind) in original.enumerated().reversed() where !kind.isRemoved {
            let isSeparator = kind == .segmentSeparator || kind == .paragraphSeparator
            let isSpace = kind == .whiteSpace || kind.opensIsolate || kind == .popIsolate
            isTrailing = isSeparator || (isTrailing && isSpace)
            if isTrailing { levels[index] = baseLevel }
        }
    }
}
