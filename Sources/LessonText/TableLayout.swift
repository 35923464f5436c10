import LessonSyntax

/// A table in aligned columns, or row by row where the columns cannot fit.
struct TableLayout {
    private let table: Table
    private let layout: Layout
    /// By row and column, the spans between a cell's forced line breaks.
    private let cells: [[[[Span]]]]
    private static let gap: Int = 3

    init(_ table: Table, in layout: Layout) {
        self.table = table
        self.layout = layout
        cells = table.rows.map { row in row.cells.map { layout.spans(of: $0, row.isHeader ? .strong : .plain) } }
    }

    var lines: [Line] {
        guard let widths = columnWidths else { return records }
        let rows: [[Line]] = cells.map { row(of: $0, widths: widths) }
        let rule: Line = Line(widths.map { String(repeating: "─", count: $0) }.joined(separator: "─┼─"), .faint)
        // Once cells wrap, only a rule shows where a row ends.
        let wraps: Bool = rows.contains { $0.count > 1 }
        return rows.indices.flatMap {
            rows[$0] + ($0 < rows.count - 1 && (wraps || table.rows[$0].isHeader) ? [rule] : [])
        }
    }

    private func widest(_ measure: ([Span]) -> Int) -> [Int] {
        (0..<(cells.map(\.count).max() ?? 0)).map { column in
            cells.reduce(1) { max($0, column < $1.count ? $1[column].map(measure).max() ?? 0 : 0) }
        }
    }

    /// Each column gets its longest word, and then they grow in turn for as long as there is room.
    private var columnWidths: [Int]? {
        let natural: [Int] = widest { Line($0).width }
        var widths: [Int] = widest(Wrapper.narrowestFit)
        var room: Int = layout.width - widths.reduce(0, +) - Self.gap * (widths.count - 1)
        guard room >= 0 else { return nil }
        while room > 0,
            let column = widths.indices.filter({ widths[$0] < natural[$0] }).min(by: { widths[$0] < widths[$1] })
        {
            widths[column] += 1
            room -= 1
        }
        return widths
    }

    private func row(of cells: [[[Span]]], widths: [Int]) -> [Line] {
        let columns: [[Line]] = widths.indices.map { column in
            column < cells.count ? cells[column].flatMap { Wrapper.wrap($0, width: widths[column]) } : []
        }
        return (0..<max(1, columns.map(\.count).max() ?? 0)).map { height in
            var spans: [Span] = []
            for (index, column) in columns.enumerated() {
                let cell: Line = height < column.count ? column[height] : .blank
                let isLast: Bool = index == columns.count - 1
                if index > 0 { spans.append(Span(isLast && cell.isBlank ? " │" : " │ ", .faint)) }
                spans +=
                    cell.spans
                    + (isLast ? [] : [Span(String(repeating: " ", count: max(0, widths[index] - cell.width)))])
            }
            return Line(spans)
        }
    }

    private var records: [Line] {
        let hasHeader: Bool = table.rows.count > 1 && table.rows[0].isHeader
        let labels: [[Run]] = hasHeader ? table.rows[0].cells : []
        return table.rows.dropFirst(hasHeader ? 1 : 0).map { row in
            (0..<max(row.cells.count, labels.count)).flatMap { column in
                let label: [Run] =
                    column < labels.count && !labels[column].isEmpty ? labels[column] + [Run(text: ": ")] : []
                let runs: [Run] = label + (column < row.cells.count ? row.cells[column] : [])
                return layout.narrowed(by: 2).prose(runs).prefixed(Span(column == 0 ? "• " : "  "))
            }
        }.spaced
    }
}
