extension LineDifference {
    /// The indices of the old lines that stay as they are in every shortest diff.
    ///
    /// Those are the lines without which the two texts would have less in common.
    package static func linesCertainlyKept(from old: [String], to new: [String]) -> Set<Int> {
        // Numbers compare far sooner than texts do.
        let numbers = new.firstPlaces
        let oldLines = old.map { numbers[$0] }
        let newLines = new.map { numbers[$0] }
        let inStarts = commonCounts(oldLines, newLines)
        let inEnds = commonCounts(oldLines.reversed(), newLines.reversed())
        let inWhole = inStarts[old.count][new.count]
        return Set(
            old.indices.filter { line in
                // Without the line, what is before it and what is after it share out the new text.
                let shares = zip(inStarts[line], inEnds[old.count - line - 1].reversed())
                return shares.allSatisfy { $0 + $1 < inWhole }
            })
    }

    /// At `[i][j]`, how many lines the first `i` old and the first `j` new ones have in common.
    private static func commonCounts(_ old: [Int?], _ new: [Int?]) -> [[Int32]] {
        var rows = [[Int32](repeating: 0, count: new.count + 1)]
        for line in old {
            let above = rows[rows.count - 1]
            var row = above
            for index in new.indices {
                let matched = line == new[index] ? above[index] + 1 : 0
                row[index + 1] = max(matched, above[index + 1], row[index])
            }
            rows.append(row)
        }
        return rows
    }
}
