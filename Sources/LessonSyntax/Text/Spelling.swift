extension String {
    /// The candidate that this is most likely a misspelling of, if one is near enough.
    package func nearestSpelling(among candidates: some Sequence<String>) -> String? {
        let typed: [Unicode.Scalar] = Array(lowercased().unicodeScalars)
        guard typed.count <= 100 else { return nil }
        var best: (candidate: String, distance: Int)?
        for candidate in candidates {
            let known: [Unicode.Scalar] = Array(candidate.lowercased().unicodeScalars)
            let allowed: Int = Swift.min(3, Swift.max(known.count, typed.count) / 3)
            guard abs(known.count - typed.count) <= allowed else { continue }
            let distance: Int = editDistance(typed, known)
            if distance <= allowed, distance < best?.distance ?? .max { best = (candidate, distance) }
        }
        return best?.candidate
    }
}

/// Insertions, deletions, replacements and swaps of neighbours each cost 1.
private func editDistance(_ left: [Unicode.Scalar], _ right: [Unicode.Scalar]) -> Int {
    var twoAbove: [Int] = []
    var above: [Int] = Array(0...right.count)
    for row in left.indices {
        var current: [Int] = [row + 1]
        for column in right.indices {
            let replacement: Int = above[column] + (left[row] == right[column] ? 0 : 1)
            var cost: Int = min(replacement, above[column + 1] + 1, current[column] + 1)
            if row > 0, column > 0, left[row] == right[column - 1], left[row - 1] == right[column] {
                cost = min(cost, twoAbove[column - 1] + 1)
            }
            current.append(cost)
        }
        (twoAbove, above) = (above, current)
    }
    return above[right.count]
}
