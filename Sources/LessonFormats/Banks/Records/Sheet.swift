import LessonSyntax

/// A spreadsheet saved as text. Its delimiter is whichever one gives it a header row.
struct Sheet {
    /// How many rows of titles and notes may stand above the header.
    private static let headerReach: Int = 50

    private(set) var records: [Record] = []
    /// The first row with a text above the header.
    let lineOfNotes: Int?

    init(_ text: String) throws(BankError) {
        for delimiter in SheetScanner.delimiters {
            var scanner = SheetScanner(text, delimiter: delimiter)
            let rows = scanner.rows()
            let top = rows.prefix(Self.headerReach).firstIndex { Column.isHeader($0.cells) }
            guard let top else { continue }
            lineOfNotes = rows[..<top].first { !$0.cells.allSatisfy(\.isBlank) }?.line
            var header = rows[top].cells
            for row in rows[top...] where !row.cells.allSatisfy(\.isBlank) {
                // Sheets that were joined repeat their header, and not always in one order.
                if Set(row.cells) == Set(header) {
                    header = row.cells
                } else {
                    records.append(Self.record(of: row, under: header))
                }
            }
            return
        }
        throw BankError(
            line: 1, message: "there is no header row with a question and options",
            help: "Name the columns, such as: question, option A, option B, answer.")
    }

    private static func record(of row: SheetScanner.Row, under header: [String]) -> Record {
        let cells = zip(header, row.cells).map { Record.Cell(name: $0, text: unguarded($1)) }
        var record = Record(line: row.line, cells: cells)
        if row.hasOpenQuote {
            record.fault = "a quote in its row is never closed"
        } else if !row.cells.dropFirst(header.count).allSatisfy(\.isBlank) {
            record.fault =
                "its row has more cells than the header: quote a cell that holds the delimiter"
        }
        return record
    }

    /// Takes off the apostrophe that keeps a cell from being run as a formula.
    private static func unguarded(_ cell: String) -> String {
        cell.hasPrefix("'") && CSV.looksLikeFormula(cell) ? String(cell.dropFirst()) : cell
    }
}
