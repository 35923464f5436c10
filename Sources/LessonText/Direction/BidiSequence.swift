/// An isolating run sequence of UAX #9, in which weak and neutral characters get their direction.
struct BidiSequence {
    let indices: [Int]
    private var classes: [BidiClass]
    private let level: Int
    private let start: BidiClass
    private let end: BidiClass

    init(indices: [Int], classes: [BidiClass], level: Int, between: (before: Int, after: Int)) {
        (self.indices, self.classes, self.level) = (indices, classes, level)
        (start, end) = (Self.direction(of: max(level, between.before)), Self.direction(of: max(level, between.after)))
    }

    private static func direction(of level: Int) -> BidiClass { level % 2 == 0 ? .left : .right }

    /// I1 and I2.
    var levels: [Int] {
        classes.map { level + (level % 2 == 1 ? ($0 == .right ? 0 : 1) : $0 == .left ? 0 : $0 == .right ? 1 : 2) }
    }

    mutating func resolve(scalars: [Unicode.Scalar], original: [BidiClass]) {
        resolveWeak()
        resolveBrackets(indices.map { scalars[$0] }, isMark: indices.map { original[$0] == .nonspacingMark })
        // N1 and N2.
        replaceRuns(of: [
            .europeanSeparator, .europeanTerminator, .commonSeparator, .paragraphSeparator, .segmentSeparator,
            .whiteSpace, .otherNeutral, .leftIsolate, .rightIsolate, .firstStrongIsolate, .popIsolate,
        ]) { [level] before, after in
            Self.strong(before) == Self.strong(after) ? Self.strong(before) : Self.direction(of: level)
        }
    }

    /// Numbers count as right to left for the neutrals around them.
    private static func strong(_ kind: BidiClass) -> BidiClass? {
        kind == .left ? .left : [.right, .europeanNumber, .arabicNumber].contains(kind) ? .right : nil
    }

    private mutating func replaceRuns(
        of kinds: [BidiClass], with replacement: (_ before: BidiClass, _ after: BidiClass) -> BidiClass?
    ) {
        var first: Int = 0
        while first < classes.count {
            let next: Int = classes[first...].firstIndex { !kinds.contains($0) } ?? classes.count
            if next > first,
                let kind = replacement(
                    first > 0 ? classes[first - 1] : start, next < classes.count ? classes[next] : end)
            {
                for index in first..<next { classes[index] = kind }
            }
            first = next + 1
        }
    }

    /// W1 to W7.
    private mutating func resolveWeak() {
        replaceRuns(of: [.nonspacingMark]) { before, _ in
            before.opensIsolate || before == .popIsolate ? .otherNeutral : before
        }
        var letter: BidiClass = start
        for (index, kind) in classes.enumerated() {
            if [.left, .right, .arabicLetter].contains(kind) { letter = kind }
            if letter == .arabicLetter, kind == .europeanNumber || kind == .arabicLetter {
                classes[index] = kind == .arabicLetter ? .right : .arabicNumber
            }
        }
        for index in classes.indices.dropFirst().dropLast() where classes[index - 1] == classes[index + 1] {
            let separators: [BidiClass] =
                classes[index - 1] == .europeanNumber
                ? [.europeanSeparator, .commonSeparator] : classes[index - 1] == .arabicNumber ? [.commonSeparator] : []
            if separators.contains(classes[index]) { classes[index] = classes[index - 1] }
        }
        replaceRuns(of: [.europeanTerminator]) {
            $0 == .europeanNumber || $1 == .europeanNumber ? .europeanNumber : nil
        }
        letter = start
        for (index, kind) in classes.enumerated() {
            if kind == .left || kind == .right { letter = kind }
            if kind == .europeanNumber, letter == .left { classes[index] = .left }
        }
    }

    /// BD16 and N0.
    private mutating func resolveBrackets(_ scalars: [Unicode.Scalar], isMark: [Bool]) {
        func canonical(_ scalar: Unicode.Scalar) -> Unicode.Scalar { scalar == "\u{232A}" ? "\u{3009}" : scalar }
        var (open, pairs): ([(closer: Unicode.Scalar, index: Int)], [(Int, Int)]) = ([], [])
        for (index, scalar) in scalars.enumerated() where classes[index] == .otherNeutral {
            if let closer = scalar.closingBracket {
                guard open.count < 63 else { return }
                open.append((canonical(closer), index))
            } else if let depth = open.lastIndex(where: { $0.closer == canonical(scalar) }) {
                pairs.append((open[depth].index, index))
                open.removeSubrange(depth...)
            }
        }
        let own: BidiClass = Self.direction(of: level)
        for (opening, closing) in pairs.sorted(by: <) {
            let inside: [BidiClass] = classes[opening..<closing].compactMap(Self.strong)
            guard !inside.isEmpty else { continue }
            let kind: BidiClass =
                inside.contains(own)
                ? own : classes[..<opening].last { Self.strong($0) != nil }.flatMap(Self.strong) ?? start
            for bracket in [opening, closing] {
                for index in bracket...bracket + isMark[(bracket + 1)...].prefix(while: { $0 }).count {
                    classes[index] = kind
                }
            }
        }
    }
}
