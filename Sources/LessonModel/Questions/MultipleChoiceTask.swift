/// Options of which several may be right.
package struct MultipleChoiceTask: Sendable, Hashable {
    package let options: [Option]
    /// Indices into `options`.
    package let correct: [Int]

    /// The right options, with those that read the same as one of them.
    package var rightOptions: [Int] {
        let keyed = looks(of: correct)
        return options.indices.filter { keyed.contains(options[$0].look) }
    }

    /// The share of right options picked, less the share of wrong ones picked, and at least 0.
    ///
    /// Options that read the same count as one.
    package func credit(for picked: [Int]) -> Double {
        let right = looks(of: correct)
        guard !right.isEmpty, picked.allSatisfy(options.indices.contains) else { return 0 }
        let wrong = Set(options.map(\.look)).subtracting(right)
        let given = looks(of: picked)
        let gain = Double(given.intersection(right).count) / Double(right.count)
        let loss = Double(given.intersection(wrong).count) / Double(max(wrong.count, 1))
        return max(0, gain - loss)
    }

    private func looks(of indices: [Int]) -> Set<String> {
        Set(indices.filter(options.indices.contains).map { options[$0].look })
    }

    var problems: [Item.Problem] {
        var problems: [Item.Problem] = []
        if options.count < 2 { problems.append(.tooFewOptions(count: options.count)) }
        if correct.isEmpty { problems.append(.noCorrectOption) }
        for (place, index) in correct.enumerated() {
            if options.indices.contains(index) {
                if !options[index].hasReading { problems.append(.unreadableAnswer(index: index)) }
            } else if index < 0 || !options.isEmpty {
                problems.append(.correctOutOfRange(index, index: place, count: options.count))
            }
        }
        if let marked = optionContradictingKey { problems.append(.markedNotKeyed(index: marked)) }
        return problems
    }

    /// An option that is marked correct and is not in `correct`, while one that is lacks the mark.
    private var optionContradictingKey: Int? {
        let keyed = Set(correct)
        let marked = options.indices.filter { options[$0].isMarkedCorrect }
        return keyed.isSubset(of: marked) ? nil : marked.first { !keyed.contains($0) }
    }
}
