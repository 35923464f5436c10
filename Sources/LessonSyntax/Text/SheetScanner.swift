/// Splits delimited text into rows of cells.
///
/// A quote that is not closed properly is read as text, so that it cannot swallow the rows after it.
package struct SheetScanner {
    package struct Row {
        package let line: Int
        package fileprivate(set) var cells: [String] = []
        package fileprivate(set) var hasOpenQuote: Bool = false
    }

    /// What spreadsheets put between cells, the most common first.
    package static let delimiters: [UInt8] = Array(",;\t|".utf8)

    private let bytes: [UInt8]
    private let delimiter: UInt8
    private var offset: Int = 0

    package init(_ text: String, delimiter: UInt8) {
        bytes = Array(text.utf8)
        self.delimiter = delimiter
    }

    package mutating func rows() -> [Row] {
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
