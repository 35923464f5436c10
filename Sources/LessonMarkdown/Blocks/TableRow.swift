import LessonSyntax

/// How a table's column is aligned, by the name that HTML has for it.
package enum ColumnAlignment: String, Sendable {
    case left, center, right
}

/// The lines of one of GitHub's tables.
enum TableRow {
    /// The bars at either end of the line are optional.
    static func cells(in line: TracedSlice) -> [Traced] {
        var text = line.trimmed
        if text[at: text.startIndex] == "|" {
            text.removeFirst()
        }
        var cells = text.splitAtBars()
        if cells.last?.isEmpty == true {
            cells.removeLast()
        }
        return cells.map { Traced($0.trimmed) }
    }

    /// What the row of dashes under a header says of each column, or `nil` for any other line.
    static func alignments(in line: TracedSlice) -> [ColumnAlignment?]? {
        guard line.allSatisfy({ $0.byte.isOne(of: "|:- \t") }) else { return nil }
        var alignments: [ColumnAlignment?] = []
        for cell in cells(in: line) {
            let opensWithColon = cell[at: 0] == ":"
            let endsWithColon = cell[at: cell.count - 1] == ":"
            var dashes = cell.dropFirst(opensWithColon ? 1 : 0)
            if endsWithColon { dashes = dashes.dropLast() }
            guard !dashes.isEmpty, dashes.allSatisfy({ $0.byte == "-" }) else { return nil }
            switch (opensWithColon, endsWithColon) {
            case (true, true): alignments.append(.center)
            case (true, false): alignments.append(.left)
            case (false, true): alignments.append(.right)
            case (false, false): alignments.append(nil)
            }
        }
        return alignments.isEmpty ? nil : alignments
    }
}
