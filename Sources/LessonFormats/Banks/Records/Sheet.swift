import LessonSyntax

/// A spreadsheet saved as text. Its delimiter is whichever one gives it a header row.
struct Sheet {
    /// How many rows of titles and notes may stand above the header.
    private static let headerReach: Int = 50

    let records: [Record]

    init(_ text: String) throws(BankError) {
        for delimiter in ",;\t|".utf8 {
            var scanner = SheetScanner(text, delimiter: delimiter)
            let rows = scanner.rows()
            let top = rows.prefix(Self.headerReach).firstIndex { Column.isHeader($0.cells) }
            guard let top else { continue }
            let header = rows[top].cells
            // Sheets that were joined repeat their header.
            records = rows[(top + 1)...]
                .filter { !$0.cells.allSatisfy(\.isBlank) && $0.cells != header }
                .map { Self.record(of: $0, under: header) }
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

/// Splits delimited text into rows of cells.
///
/// A quote that is not closed properly is read as text, so that it cannot swallow the rows after it.
private struct SheetScanner {
    struct Row {
        let line: Int
        var cells: [String] = []
        var hasOpenQuote: Bool = false
    }

    private let bytes: [UInt8]
    private let delimiter: UInt8
    private var offset: Int = 0

    init(_ text: String, delimiter: UInt8) {
        bytes = Array(text.utf8)
        self.delimiter = delimiter
    }

    mutating func rows() -> [Row] {
        var finder = PositionFinder(bytes)
        var rows: [Row] = []
        while offset < bytes.count {
            var row = Row(line: finder.position(at: offset).line)
            repeat {
                readCell(into: &row)
            } while byte(at: offset - 1) == delimiter
            if byte(at: offset - 1) == "\r", byte(at: offset) == "\n" {
                offset += 1
            }
            rows.append(row)
        }
        return rows
    }

    /// Reads a cell, and the delimiter or the line break after it.
    private mutating func readCell(into row: inout Row) {
        let start = skipping(from: offset) { $0 == " " }
        let isQuoted = byte(at: start) == "\""
        let closing = isQuoted ? closingQuote(from: start + 1) : bytes.count
        if closing < bytes.count {
            let end = skipping(from: closing + 1) { $0 == " " }
            if end == bytes.count || endsCell(bytes[end]) {
                row.cells.append(text(start + 1..<closing).replacing(bytes: "\"\"", with: "\""))
                offset = end + 1
                return
            }
        }
        let end = skipping(from: start) { !endsCell($0) }
        if isQuoted, closing >= end {
            row.hasOpenQuote = true
        }
        row.cells.append(text(start..<end))
        offset = end + 1
    }

    /// The next quote that is not doubled, or the end.
    private func closingQuote(from start: Int) -> Int {
        var quote = skipping(from: start) { $0 != "\"" }
        while byte(at: quote + 1) == "\"" {
            quote = skipping(from: quote + 2) { $0 != "\"" }
        }
        return quote
    }

    private func endsCell(_ byte: UInt8) -> Bool { byte == delimiter || byte.isLineBreak }

    private func byte(at index: Int) -> UInt8 { index < bytes.count ? bytes[index] : 0 }

    private func skipping(from start: Int, while matches: (UInt8) -> Bool) -> Int {
        bytes[start...].firstIndex { !matches($0) } ?? bytes.count
    }

    private func text(_ range: Range<Int>) -> String {
        String(decoding: bytes[range], as: UTF8.self)
    }
}
