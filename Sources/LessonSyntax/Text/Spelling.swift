/// Longer text is no misspelt name, and comparing it would be slow.
private let longestMisspelling: Int = 100

extension String {
    /// The candidate that this is most likely a misspelling of, if one is near enough.
    package func nearestSpelling(among candidates: some Sequence<String>, mostSlips: Int = 3)
        -> String?
    {
        let typed = Array(lowercased().unicodeScalars)
        guard typed.count <= longestMisspelling else { return nil }
        var nearest: String?
        var leastDistance = Int.max
        for candidate in candidates {
            let known = Array(candidate.lowercased().unicodeScalars)
            // One slip in three letters.
            let allowed = Swift.min(mostSlips, Swift.max(known.count, typed.count) / 3)
            guard abs(known.count - typed.count) <= allowed else { continue }
            let distance = editDistance(typed, known)
            if distance <= allowed, distance < leastDistance {
                nearest = candidate
                leastDistance = distance
            }
        }
        return nearest
    }
}

/// Insertions, deletions, replacements and swaps of neighbours each cost 1.
private func editDistance(_ left: [Unicode.Scalar], _ right: [Unicode.Scalar]) -> Int {
    // Of the table of distances between all prefixes, only the last two rows are ever needed.
    var twoAbove: [Int] = []
    var above = Array(0...right.count)
    for row in left.indices {
        var current = [row + 1]
        for column in right.indices {
            let replacement = above[column] + (left[row] == right[column] ? 0 : 1)
            let deletion = above[column + 1] + 1
            let insertion = current[column] + 1
            var cost = min(replacement, deletion, insertion)
            if row > 0, column > 0, left[row] == right[column - 1], left[row - 1] == right[column] {
                let swap = twoAbove[column - 1] + 1
                cost = min(cost, swap)
            }
            current.append(cost)
        }
        twoAbove = above
        above = current
    }
    return above[right.count]
}
