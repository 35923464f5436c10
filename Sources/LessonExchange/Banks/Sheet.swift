import LessonSyntax
import LessonText

/// A spreadsheet saved as text. Its delimiter is whichever one gives it a header row.
struct Sheet {
    let records: [Record]

    init(_ text: String) throws(QuestionBank.Failure) {
        for delimiter in ",;\t|".utf8 {
            let (rows, openQuote) = Self.rows(in: Array(text.utf8), delimiter: delimiter)
            guard let top = rows.prefix(50).firstIndex(where: { Column.isHeader($0.cells) }) else { continue }
            let header: [String] = rows[top].cells
            records = rows[(top + 1)...].filter { !$0.cells.allSatisfy(\.isBlank) && $0.cells != header }.map {
                line, cells in
                var record: Record = Record(line: line, cells: Array(zip(header, cells.map(Self.unguarded))))
                if cells.dropFirst(header.count).contains(where: { !$0.isBlank }) {
                    record.fault = "its row has more cells than the header: quote a cell that holds the delimiter"
                }
                if openQuote.contains(line) { record.fault = "a quote in its row is never closed" }
                return record
            }
            return
        }
        throw QuestionBank.Failure(
            line: 1, message: "there is no header row with a question and options",
            help: "Name the columns, such as: question, option A, option B, answer.")
    }

    /// Takes off the apostrophe that keeps a cell from being run as a formula.
    private static func unguarded(_ cell: String) -> String {
        cell.hasPrefix("'") && CSV.looksLikeFormula(cell) ? String(cell.dropFirst()) : cell
    }

    /// A quote that is not closed properly is read as text, so that it cannot swallow the rows after it.
    private static func rows(in text: [UInt8], delimiter: UInt8) -> (
        rows: [(line: Int, cells: [String])], openQuotes: Set<Int>
    ) {
        var finder: PositionFinder = PositionFinder(text)
        return text.withUnsafeBufferPointer { bytes in
            var (rows, openQuotes, offset): ([(line: Int, cells: [String])], Set<Int>, Int) = ([], [], 0)
            func endsCell(_ offset: Int) -> Bool {
                offset >= bytes.count || bytes[offset] == delimiter || bytes[offset].isLineBreak
            }
            while offset < bytes.count {
                var row: (line: Int, cells: [String]) = (finder.position(at: offset).line, [])
                repeat {
                    let start: Int = bytes.skipping(from: offset) { $0 == " " }
                    var close: Int =
                        bytes[orZero: start] == "\""
                        ? bytes.offset(of: "\"", from: start + 1, to: bytes.count) : bytes.count
                    while bytes[orZero: close + 1] == "\"" {
                        close = bytes.offset(of: "\"", from: close + 2, to: bytes.count)
                    }
                    if close < bytes.count, case let end = bytes.skipping(from: close + 1, while: { $0 == " " }),
                        endsCell(end)
                    {
                        row.cells.append(bytes.string(start + 1..<close).replacing(bytes: "\"\"", with: "\""))
                        offset = end + 1
                    } else {
                        let end: Int = bytes.skipping(from: start) { $0 != delimiter && !$0.isLineBreak }
                        if bytes[orZero: start] == "\"", close >= end { openQuotes.insert(row.line) }
                        row.cells.append(bytes.string(start..<end))
                        offset = end + 1
                    }
                } while bytes[orZero: offset - 1] == delimiter
                if bytes.has("\r\n", at: offset - 1) { offset += 1 }
                rows.append(row)
            }
            return (rows, openQuotes)
        }
    }
}
