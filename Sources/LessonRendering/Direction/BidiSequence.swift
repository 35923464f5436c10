/// An isolating run sequence of UAX #9, in which weak and neutral characters get their direction.
struct BidiSequence {
    private static let neutrals: [BidiClass] = [
        .europeanSeparator, .europeanTerminator, .commonSeparator,
        .paragraphSeparator, .segmentSeparator, .whiteSpace, .otherNeutral,
        .leftIsolate, .rightIsolate, .firstStrongIsolate, .popIsolate,
    ]
    private static let deepestBrackets: Int = 63

    /// The places of its scalars in the paragraph.
    let indices: [Int]
    private var classes: [BidiClass]
    private let level: Int
    // The directions that count as standing before and after the sequence.
    private let start: BidiClass
    private let end: BidiClass

    init(indices: [Int], classes: [BidiClass], level: Int, between: (before: Int, after: Int)) {
        self.indices = indices
        self.classes = classes
        self.level = level
        start = Self.direction(of: max(level, between.before))
        end = Self.direction(of: max(level, between.after))
    }

    /// I1 and I2.
    var levels: [Int] {
        classes.map { kind in
            switch (Self.direction(of: level), kind) {
            case (.left, .left), (.right, .right): level
            case (.left, .right), (.right, _): level + 1
            default: level + 2
            }
        }
    }

    /// Gives every scalar a direction. The arguments are those of the whole paragraph.
    mutating func resolve(scalars: [Unicode.Scalar], original: [BidiClass]) {
        resolveWeak()
        resolveBrackets(
            indices.map { scalars[$0] }, isMark: indices.map { original[$0] == .nonspacingMark })
        // N1 and N2.
        let own = Self.direction(of: level)
        replaceRuns(of: Self.neutrals) { before, after in
            Self.strong(before) == Self.strong(after) ? Self.strong(before) : own
        }
    }

    private static func direction(of level: Int) -> BidiClass {
        level.isMultiple(of: 2) ? .left : .right
    }

    /// Numbers count as right to left for the neutrals around them.
    private static func strong(_ kind: BidiClass) -> BidiClass? {
        switch kind {
        case .left: .left
        case .right, .europeanNumber, .arabicNumber: .right
        default: nil
        }
    }

    /// Gives each run of these classes the one that its neighbours call for, if any.
    private mutating func replaceRuns(
        of kinds: [BidiClass],
        with replacement: (_ before: BidiClass, _ after: BidiClass) -> BidiClass?
    ) {
        var first = 0
        while first < classes.count {
            let next = classes[first...].firstIndex { !kinds.contains($0) } ?? classes.count
            let before = first > 0 ? classes[first - 1] : start
            let after = next < classes.count ? classes[next] : end
            if next > first, let kind = replacement(before, after) {
                for index in first..<next { classes[index] = kind }
            }
            first = next + 1
        }
    }
}

// MARK: Weak classes

extension BidiSequence {
    /// W1 to W7. What W6 would make neutral is among the `neutrals` as it is.
    private mutating func resolveWeak() {
        // W1.
        replaceRuns(of: [.nonspacingMark]) { before, _ in
            before.opensIsolate || before == .popIsolate ? .otherNeutral : before
        }
        resolveArabic()
        resolveSeparatorsInNumbers()
        // W5.
        replaceRuns(of: [.europeanTerminator]) { before, after in
            before == .europeanNumber || after == .europeanNumber ? .europeanNumber : nil
        }
        // W7.
        var lastLetter = start
        for (index, kind) in classes.enumerated() {
            if kind.isLetter { lastLetter = kind }
            if kind == .europeanNumber, lastLetter == .left { classes[index] = .left }
        }
    }

    /// W2 and W3.
    private mutating func resolveArabic() {
        var lastLetter = start
        for (index, kind) in classes.enumerated() {
            if kind.isLetter { lastLetter = kind }
            if kind == .arabicLetter { classes[index] = .right }
            if kind == .europeanNumber, lastLetter == .arabicLetter {
                classes[index] = .arabicNumber
            }
        }
    }

    /// W4.
    private mutating func resolveSeparatorsInNumbers() {
        for index in classes.indices.dropFirst().dropLast() {
            switch (classes[index - 1], classes[index], classes[index + 1]) {
            case (.europeanNumber, .europeanSeparator, .europeanNumber),
                (.europeanNumber, .commonSeparator, .europeanNumber),
                (.arabicNumber, .commonSeparator, .arabicNumber):
                classes[index] = classes[index - 1]
            default:
                break
            }
        }
    }
}

// MARK: Brackets

extension BidiSequence {
    /// N0.
    private mutating func resolveBrackets(_ scalars: [Unicode.Scalar], isMark: [Bool]) {
        let own = Self.direction(of: level)
        for (opening, closing) in bracketPairs(in: scalars) {
            let inside = classes[opening..<closing].compactMap(Self.strong)
            guard !inside.isEmpty else { continue }
            let kind = inside.contains(own) ? own : strongDirection(before: opening)
            for bracket in [opening, closing] {
                // The marks on a bracket go with it.
                let marks = isMark[(bracket + 1)...].prefix { $0 }.count
                for index in bracket...(bracket + marks) { classes[index] = kind }
            }
        }
    }

    private func strongDirection(before index: Int) -> BidiClass {
        classes[..<index].reversed().lazy.compactMap(Self.strong).first ?? start
    }

    /// BD16, in the order of the opening brackets. Text that is nested too deeply has none.
    private func bracketPairs(in scalars: [Unicode.Scalar]) -> [(opening: Int, closing: Int)] {
        /// One closing angle bracket has two code points.
        func canonical(_ scalar: Unicode.Scalar) -> Unicode.Scalar {
            scalar == "\u{232A}" ? "\u{3009}" : scalar
        }
        var open: [(closer: Unicode.Scalar, index: Int)] = []
        var pairs: [(opening: Int, closing: Int)] = []
        for (index, scalar) in scalars.enumerated() where classes[index] == .otherNeutral {
            if let closer = scalar.closingBracket {
                guard open.count < Self.deepestBrackets else { return [] }
                open.append((canonical(closer), index))
            } else if let depth = open.lastIndex(where: { $0.closer == canonical(scalar) }) {
                pairs.append((open[depth].index, index))
                open.removeSubrange(depth...)
            }
        }
        return pairs.sorted { $0.opening < $1.opening }
    }
}
