extension LineDifference {
    /// The two indices of a line that stands once in the old text and once in the new.
    private typealias Anchor = (old: Int, new: Int)

    /// Like `rows`, for a long text with many small changes, though not always as short.
    ///
    /// A comparison takes time for every pair of changes. So the texts are cut at lines that have
    /// surely stayed, and the pieces are compared.
    package static func quickRows<Line: Hashable>(from old: [Line], to new: [Line]) -> [Row<Line>] {
        var all: [Row<Line>] = []
        var oldStart = 0
        var newStart = 0
        for anchor in longestRunInOrder(of: anchors(from: old, to: new)) {
            all += rows(
                from: Array(old[oldStart..<anchor.old]), to: Array(new[newStart..<anchor.new]))
            all.append((.same, old[anchor.old]))
            oldStart = anchor.old + 1
            newStart = anchor.new + 1
        }
        return all + rows(from: Array(old[oldStart...]), to: Array(new[newStart...]))
    }

    /// In the order of the old text.
    private static func anchors<Line: Hashable>(from old: [Line], to new: [Line]) -> [Anchor] {
        let oldPlaces = Dictionary(grouping: old.indices) { old[$0] }
        let newPlaces = Dictionary(grouping: new.indices) { new[$0] }
        return old.enumerated().compactMap { index, line in
            guard oldPlaces[line]?.count == 1, let places = newPlaces[line], places.count == 1
            else { return nil }
            return (index, places[0])
        }
    }

    /// As many as can be that are in the order of the new text too. The others have moved.
    private static func longestRunInOrder(of anchors: [Anchor]) -> [Anchor] {
        // For each length, the last anchor of the run of that length which ends earliest.
        var ends: [Int] = []
        var predecessors: [Int?] = []
        for (index, anchor) in anchors.enumerated() {
            let length = ends.indices.firstPassing { anchors[ends[$0]].new > anchor.new }
            predecessors.append(length > 0 ? ends[length - 1] : nil)
            if length == ends.count { ends.append(index) } else { ends[length] = index }
        }
        guard let last = ends.last else { return [] }
        return sequence(first: last) { predecessors[$0] }.reversed().map { anchors[$0] }
    }
}
