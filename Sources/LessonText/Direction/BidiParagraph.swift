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
    private static let deepest: Int = 125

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
        baseLevel = isRightToLeft ?? Self.startsRightToLeft(original, in: original.indices, isolateEnds) ? 1 : 0
        resolveExplicitLevels()
        for var sequence in runSequences() {
            sequence.resolve(scalars: scalars, original: original)
            for (index, level) in zip(sequence.indices, sequence.levels) { levels[index] = level }
        }
        resetWhiteSpace()
    }

    /// The scalars' indices from left to right (L2).
    package var visualOrder: [Int] {
        var order: [Int] = levels.indices.filter { levels[$0] != nil }
        for level in stride(from: levels.compactMap { $0 }.max() ?? 0, through: 1, by: -1) {
            var start: Int = 0
            while start < order.count {
                let end: Int = order[start...].firstIndex { levels[$0] ?? 0 < level } ?? order.count
                order[start..<end].reverse()
                start = end + 1
            }
        }
        return order
    }

    /// P2 and P3.
    private static func startsRightToLeft(_ classes: [BidiClass], in range: Range<Int>, _ isolateEnds: [Int: Int])
        -> Bool
    {
        var index: Int = range.lowerBound
        while index < range.upperBound, ![.left, .right, .arabicLetter].contains(classes[index]) {
            index = classes[index].opensIsolate ? isolateEnds[index] ?? range.upperBound : index + 1
        }
        return index < range.upperBound && classes[index] != .left
    }

    /// X1 to X9.
    private mutating func resolveExplicitLevels() {
        var stack: [(level: Int, override: BidiClass?, isIsolate: Bool)] = [(baseLevel, nil, false)]
        var (lostIsolates, lostEmbeddings): (Int, Int) = (0, 0)
        for (index, kind) in original.enumerated() {
            if kind == .popIsolate, lostIsolates > 0 {
                lostIsolates -= 1
            } else if kind == .popIsolate, let isolate = stack.lastIndex(where: \.isIsolate) {
                stack.removeSubrange(isolate...)
                lostEmbeddings = 0
            } else if kind == .popFormat, lostIsolates == 0 {
                if lostEmbeddings > 0 {
                    lostEmbeddings -= 1
                } else if stack.count > 1, stack.last?.isIsolate == false {
                    stack.removeLast()
                }
            }
            let top: (level: Int, override: BidiClass?, isIsolate: Bool) = stack[stack.count - 1]
            levels.append(kind.isRemoved ? nil : kind == .paragraphSeparator ? baseLevel : top.level)
            classes[index] = top.override ?? kind
            guard kind.opensIsolate || (kind.isRemoved && kind != .boundaryNeutral && kind != .popFormat) else {
                continue
            }
            let isRight: Bool =
                kind == .firstStrongIsolate
                ? Self.startsRightToLeft(original, in: index + 1..<(isolateEnds[index] ?? original.count), isolateEnds)
                : [.rightEmbedding, .rightOverride, .rightIsolate].contains(kind)
            let level: Int = isRight ? (top.level + 1) | 1 : (top.level + 2) & ~1
            if level <= Self.deepest, lostIsolates == 0, lostEmbeddings == 0 {
                stack.append(
                    (level, kind == .leftOverride ? .left : kind == .rightOverride ? .right : nil, kind.opensIsolate))
            } else if kind.opensIsolate {
                lostIsolates += 1
            } else if lostIsolates == 0 {
                lostEmbeddings += 1
            }
        }
    }

    /// X10: runs of one level, joined across the isolates between them.
    private func runSequences() -> [BidiSequence] {
        let kept: [Int] = levels.indices.filter { levels[$0] != nil }
        var (sequences, waiting, current): ([[Int]], [Int: Int], Int) = ([], [:], 0)
        for (place, index) in kept.enumerated() {
            if place == 0 || levels[kept[place - 1]] != levels[index] {
                if place > 0, let end = isolateEnds[kept[place - 1]] { waiting[end] = current }
                current = waiting[index] ?? sequences.count
                if current == sequences.count { sequences.append([]) }
            }
            sequences[current].append(place)
        }
        return sequences.map { places in
            let (first, last): (Int, Int) = (places[0], places[places.count - 1])
            let before: Int? = first > 0 ? levels[kept[first - 1]] : nil
            let after: Int? = last + 1 < kept.count && !original[kept[last]].opensIsolate ? levels[kept[last + 1]] : nil
            return BidiSequence(
                indices: places.map { kept[$0] }, classes: places.map { classes[kept[$0]] },
                level: levels[kept[first]] ?? 0, between: (before ?? baseLevel, after ?? baseLevel))
        }
    }

    /// L1.
    private mutating func resetWhiteSpace() {
        var isTrailing: Bool = true
        for (index, kind) in original.enumerated().reversed() where !kind.isRemoved {
            isTrailing =
                kind == .segmentSeparator || kind == .paragraphSeparator
                || (isTrailing && (kind == .whiteSpace || kind.opensIsolate || kind == .popIsolate))
            if isTrailing { levels[index] = baseLevel }
        }
    }
}
