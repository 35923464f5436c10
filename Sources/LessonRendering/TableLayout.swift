import LessonSyntax

/// A table in aligned columns, or row by row where the columns cannot fit.
struct TableLayout {
    /// The spans between a cell's forced line breaks.
    private typealias Cell = [[Span]]

    private static let divider: String = " │ "

    private let table: Table
    private let layout: Layout
    /// By row and column.
    private let cells: [[Cell]]

    init(_ table: Table, in layout: Layout) {
        self.table = table
        self.layout = layout
        cells = table.rows.map { row in
            row.cells.map { layout.spans(of: $0, row.isHeader ? .strong : .plain) }
        }
    }

    var lines: [Line] {
        guard let widths = columnWidths else { return records }
        let rows = cells.map { row(of: $0, widths: widths) }
        let dashes = widths.map { String(repeating: "─", count: $0) }
        let rule = Line(dashes.joined(separator: "─┼─"), .faint)
        // Once cells wrap, only a rule shows where a row ends.
        let wraps = rows.contains { $0.count > 1 }
        var lines: [Line] = []
        for (index, row) in rows.enumerated() {
            if index > 0, wraps || table.rows[index - 1].isHeader { lines.append(rule) }
            lines += row
        }
        return lines
    }

    /// For each column, the largest measure of any of its cells, and at least 1.
    private func widest(by measure: ([Span]) -> Int) -> [Int] {
        var widths = Array(repeating: 1, count: cells.map(\.count).max() ?? 0)
        for row in cells {
            for (column, cell) in row.enumerated() {
                widths[column] = max(widths[column], cell.map(measure).max() ?? 0)
            }
        }
        return widths
    }

    /// Each column gets its longest word, and then the narrowest grows for as long as there is
    /// room. It is `nil` if even the words do not fit.
    private var columnWidths: [Int]? {
        let natural = widest { Line($0).width }
        var widths = widest(by: Wrapper.narrowestFit)
        let dividers = Self.divider.count * (widths.count - 1)
        let room = layout.width - widths.reduce(0, +) - dividers
        guard room >= 0 else { return nil }
        for _ in 0..<room {
            let cramped = widths.indices.filter { widths[$0] < natural[$0] }
            guard let narrowest = cramped.min(by: { widths[$0] < widths[$1] }) else { break }
            widths[narrowest] += 1
        }
        return widths
    }

    private func row(of cells: [Cell], widths: [Int]) -> [Line] {
        let columns = widths.enumerated().map { column, width in
            cells[column, or: []].flatMap { Wrapper.wrap($0, width: width) }
        }
        let height = max(1, columns.map(\.count).max() ?? 0)
        return (0..<height).map { index in
            line(joining: columns.map { $0[index, or: .blank] }, widths: widths)
        }
    }

    /// One line of each column, side by side, with no spaces at the end.
    private func line(joining parts: [Line], widths: [Int]) -> Line {
        var spans: [Span] = []
        for (column, part) in parts.enumerated() {
            let isLast = column == parts.count - 1
            if column > 0 {
                spans.append(Span(isLast && part.isBlank ? " │" : Self.divider, .faint))
            }
            spans += part.spans
            if !isLast {
                let padding = max(0, widths[column] - part.width)
                spans.append(Span(String(repeating: " ", count: padding)))
            }
        }
        return Line(spans)
    }

    /// Each row under a bullet, with each cell behind the header of its column.
    private var records: [Line] {
        let hasHeader = table.rows.count > 1 && table.rows[0].isHeader
        let headers = hasHeader ? table.rows[0].cells : []
        let inner = layout.narrowed(by: 2)
        return table.rows.dropFirst(hasHeader ? 1 : 0).map { row in
            (0..<max(row.cells.count, headers.count)).flatMap { column in
                var runs = headers[column, or: []]
                if !runs.isEmpty { runs.append(Run(text: ": ")) }
                runs += row.cells[column, or: []]
                return inner.prose(runs).prefixed(Span(column == 0 ? "• " : "  "))
            }
        }.spaced
    }
}

extension Array {
    /// Rows may have fewer cells than the table has columns, and cells fewer lines than their row.
    fileprivate subscript(index: Int, or missing: Element) -> Element {
        index < count ? self[index] : missing
    }
}
