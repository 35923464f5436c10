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
}
