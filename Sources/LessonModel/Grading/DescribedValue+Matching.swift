extension DescribedValue {
    /// Whether `actual` is the value that this one asks for.
    ///
    /// Floating-point numbers may differ by `tolerance`, wherever they stand.
    ///
    /// - Parameter aliases: For a name that this value may use, the type that it stands for.
    package func isMet(
        by actual: DescribedValue, tolerance: Double = 0, aliases: [String: String] = [:]
    ) -> Bool {
        Matcher(tolerance: tolerance, aliases: aliases).matches(self, actual)
    }
}

/// Compares an expected value, always the first operand, with an actual one.
private struct Matcher {
    typealias Field = DescribedValue.Field

    let tolerance: Double
    let aliases: [String: String]

    func matches(_ expected: DescribedValue, _ actual: DescribedValue) -> Bool {
        switch (expected, actual) {
        case _ where expected.shortForm != nil && expected.shortForm == actual.shortForm: true
        case (.none, .none): true
        case (.boolean(let a), .boolean(let b)): a == b
        case (.integer(let a), .integer(let b)), (.string(let a), .string(let b)): a == b
        case (.floatingPoint(let a), .floatingPoint(let b)): isNear(a, b)
        case (.array(let a), .array(let b)): a.elementsEqual(b, by: matches)
        case (.set(let a), .set(let b)): pairsOff(a, b, orderedBy: { $0 }, matches)
        case (.dictionary(let a), .dictionary(let b)):
            pairsOff(a, b, orderedBy: \.key) {
                matches($0.key, $1.key) && matches($0.value, $1.value)
            }
        case (.tuple(let a), .tuple(let b)): matches(inOrder: a, b)
        case (.enumCase(let type, let name, let a), .enumCase(let itsType, let itsName, let b)):
            name == itsName && (type.map { names($0, itsType) } ?? true) && matches(inOrder: a, b)
        case (.instance(let type, let a), .instance(let itsType, let b)):
            names(type, itsType) && matches(byLabel: a, b)
        // `Shelf.Book(id: 1)` reads like a case, but may be a nested type.
        case (.enumCase(.some, let name, let a), .instance(let itsType, let b)):
            names(name, itsType) && matches(byLabel: a, b)
        case (.range(let a, let b, let isClosed), .range(let c, let d, let isItClosed)):
            isClosed == isItClosed && matches(bound: a, c) && matches(bound: b, d)
        case (.placeholder(let a), .placeholder(let b)): a == b
        case (.thrown(let a), .thrown(let b)): matches(a, b)
        default: false
        }
    }

    /// Whether the expected name is the type's own, or an alias of it.
    private func names(_ name: String, _ type: String?) -> Bool {
        // Aliases in different scopes can lead in a circle.
        let meanings = sequence(first: name) { aliases[$0] }.prefix(aliases.count + 1)
        return meanings.contains { $0 == type }
    }

    private func isNear(_ a: Double, _ b: Double) -> Bool {
        guard a.isFinite, b.isFinite else { return a == b || (a.isNaN && b.isNaN) }
        // The end of a tolerance is included, though 1.1 - 1.0 comes to a little more than 0.1.
        let rounding = tolerance > 0 ? max(a.ulp, b.ulp) : 0
        return abs(a - b) <= tolerance + rounding
    }

    private func matches(bound a: DescribedValue?, _ b: DescribedValue?) -> Bool {
        guard let a, let b else { return a == nil && b == nil }
        return matches(a, b)
    }

    private func matches(inOrder a: [Field], _ b: [Field]) -> Bool {
        a.elementsEqual(b) { $0.label == $1.label && matches($0.value, $1.value) }
    }

    /// A learner may declare the properties in any order.
    private func matches(byLabel a: [Field], _ b: [Field]) -> Bool {
        func sorted(_ fields: [Field]) -> [Field] {
            fields.sorted { $0.label ?? "" < $1.label ?? "" }
        }
        return matches(inOrder: sorted(a), sorted(b))
    }

    /// Whether each element has a partner of its own.
    private func pairsOff<Element>(
        _ expected: [Element], _ actual: [Element], orderedBy key: (Element) -> DescribedValue,
        _ isPair: (Element, Element) -> Bool
    ) -> Bool {
        guard expected.count == actual.count else { return false }
        // In order, a partner is mostly the first that is left, and a number within the tolerance
        // of two others takes the lower.
        func sorted(_ elements: [Element]) -> [Element] {
            let ranks = elements.map { (key($0).magnitudeForOrder, key($0).text) }
            return elements.indices.sorted { ranks[$0] < ranks[$1] }.map { elements[$0] }
        }
        var left = sorted(actual)[...]
        for element in sorted(expected) {
            guard let index = left.firstIndex(where: { isPair(element, $0) }) else { return false }
            if index == left.startIndex {
                left.removeFirst()
            } else {
                left.remove(at: index)
            }
        }
        return true
    }
}
