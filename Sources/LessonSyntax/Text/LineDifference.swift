/// The lines of an old and a new text, interleaved as a diff shows them.
package enum LineDifference {
    package enum Mark: Character, Sendable {
        case same = " "
        case removed = "-"
        case added = "+"
    }

    package static func rows<Line: Hashable>(from old: [Line], to new: [Line]) -> [(mark: Mark, line: Line)] {
        var (removed, added): (Set<Int>, Set<Int>) = ([], [])
        for change in new.difference(from: old) {
            switch change {
            case .remove(let offset, _, _): removed.insert(offset)
            case .insert(let offset, _, _): added.insert(offset)
            }
        }
        var rows: [(mark: Mark, line: Line)] = []
        var (left, right): (Int, Int) = (0, 0)
        while left < old.count || right < new.count {
            let mark: Mark = removed.contains(left) ? .removed : added.contains(right) ? .added : .same
            rows.append((mark, mark == .added ? new[right] : old[left]))
            if mark != .added { left += 1 }
            if mark != .removed { right += 1 }
        }
        return rows
    }
}
