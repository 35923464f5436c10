/// The lines of an old and a new text, interleaved as a diff shows them.
package enum LineDifference {
    /// What became of a line, and the sign that a diff puts before it.
    package enum Mark: Character, Sendable {
        case same = " "
        case removed = "-"
        case added = "+"
    }

    package typealias Row<Line> = (mark: Mark, line: Line)

    /// Every line of both texts. Where lines were replaced, the removed ones come first.
    package static func rows<Line: Hashable>(from old: [Line], to new: [Line]) -> [Row<Line>] {
        // A line that only one text has is surely a change, and need not slow the comparison.
        let shared = Set(old).intersection(new)
        let oldShared = old.indices.filter { shared.contains(old[$0]) }
        let newShared = new.indices.filter { shared.contains(new[$0]) }
        var removed = Set(old.indices).subtracting(oldShared)
        var added = Set(new.indices).subtracting(newShared)
        for change in newShared.map({ new[$0] }).difference(from: oldShared.map { old[$0] }) {
            switch change {
            case .remove(let offset, _, _): removed.insert(oldShared[offset])
            case .insert(let offset, _, _): added.insert(newShared[offset])
            }
        }

        var rows: [Row<Line>] = []
        var oldIndex = 0
        var newIndex = 0
        while oldIndex < old.count || newIndex < new.count {
            if removed.contains(oldIndex) {
                rows.append((.removed, old[oldIndex]))
                oldIndex += 1
            } else if added.contains(newIndex) {
                rows.append((.added, new[newIndex]))
                newIndex += 1
            } else {
                rows.append((.same, old[oldIndex]))
                oldIndex += 1
                newIndex += 1
            }
        }
        return rows
    }

    /// The same for a long text with many small changes, though not always as short.
    ///
    /// A comparison takes time for every pair of changes. So the texts are cut at each line that
    /// stands once in both, and the pieces are compared.
    package static func rowsInPieces<Line: Hashable>(from old: [Line], to new: [Line]) -> [Row<
        Line
    >] {
        let oldPlaces = Dictionary(grouping: old.indices) { old[$0] }
        let newPlaces = Dictionary(grouping: new.indices) { new[$0] }
        var all: [Row<Line>] = []
        var oldStart = 0
        var newStart = 0
        for (oldIndex, line) in old.enumerated() where oldPlaces[line]?.count == 1 {
            guard let places = newPlaces[line], places.count == 1, places[0] >= newStart else {
                continue
            }
            all += rows(from: Array(old[oldStart..<oldIndex]), to: Array(new[newStart..<places[0]]))
            all.append((.same, line))
            oldStart = oldIndex + 1
            newStart = places[0] + 1
        }
        return all + rows(from: Array(old[oldStart...]), to: Array(new[newStart...]))
    }
}
