import LessonLocale
import LessonSyntax

/// The rows that a query gives.
struct ResultSet {
    /// A value as it is compared: numbers to two decimals, and text that spells one as that number.
    enum Cell: Hashable {
        case null
        case number(Double)
        /// By its bytes, since Swift takes two spellings of an accent for equal.
        case text([UInt8])
    }

    private static let rowsShown: Int = 6
    private static let widestCell: Int = 24

    private var columns: [String] = []
    private var rows: [[Cell]] = []
    /// The rows as they are shown.
    private var texts: [[String]] = []

    /// Reads the last result in the output of `sqlite3 -json`. A query without rows prints none.
    init(json output: [UInt8]) {
        let lineFeed = UInt8(ascii: "\n")
        let start = output.indices.last {
            output[$0] == UInt8(ascii: "[") && ($0 == 0 || output[$0 - 1] == lineFeed)
        }
        guard let start, let root = JSONDocument(SourceText(decoding: Array(output[start...]))).root
        else { return }
        columns = root[0].values.map { $0.key.string ?? "" }
        for row in root.values.map(\.values) {
            rows.append(row.map(Cell.init))
            texts.append(row.map(Self.text))
        }
    }

    var isEmpty: Bool { rows.isEmpty }

    /// The first way in which the rows are not the expected ones, and both from that row on.
    func difference(from expected: ResultSet, orderMatters: Bool, in language: Language) -> String?
    {
        guard
            let (remark, row, expectedRow) = firstMiss(
                against: expected, orderMatters: orderMatters)
        else { return nil }
        let own = [Remark.yourRows[language]] + table(from: row)
        let wanted = [Remark.expectedRows[language]] + expected.table(from: expectedRow)
        let width = own.map(\.count).max() ?? 0
        let fitsBeside =
            width + (wanted.map(\.count).max() ?? 0) <= 70
            && (own + wanted).joined().allSatisfy(\.isASCII)
        guard fitsBeside else { return ([remark[language]] + own + wanted).joined(separator: "\n") }
        let lines = (0..<max(own.count, wanted.count)).map { index -> String in
            let left = own.dropFirst(index).first ?? ""
            let right = wanted.dropFirst(index).first ?? ""
            return "\(left.filling(width)) │ \(right)"
        }
        return ([remark[language]] + lines).joined(separator: "\n")
    }

    /// Some rows under the columns' names, and how many there are after them.
    func table(from first: Int = 0, showing most: Int = rowsShown) -> [String] {
        guard !rows.isEmpty else { return [] }
        let shown = ([columns] + texts.dropFirst(first).prefix(most)).map { row in
            row.map { $0.collapsingSpaces.abridged(to: Self.widestCell) }
        }
        let widths = columns.indices.map { column in
            shown.map { $0.dropFirst(column).first?.count ?? 0 }.max() ?? 0
        }
        let lines = shown.map {
            zip($0, widths).map { $0.filling($1) }.joined(separator: "  ")
        }
        let rest = rows.count - first - most
        return lines + (rest > 0 ? ["… +\(rest)"] : [])
    }

    private func firstMiss(against expected: ResultSet, orderMatters: Bool) -> (
        Remark, row: Int, expectedRow: Int
    )? {
        guard columns.count == expected.columns.count || isEmpty else {
            return (.columnsDiffer(given: columns.count, wanted: expected.columns.count), 0, 0)
        }
        guard rows.count == expected.rows.count else {
            return (.rowsDiffer(given: rows.count, wanted: expected.rows.count), 0, 0)
        }
        let stray = firstRow(missingFrom: expected)
        if orderMatters, let row = rows.indices.first(where: { rows[$0] != expected.rows[$0] }) {
            return (
                stray == nil ? .orderDiffers(row: row + 1) : .valuesDiffer(row: row + 1), row, row
            )
        }
        return stray.map {
            (.valuesDiffer(row: $0 + 1), $0, expected.firstRow(missingFrom: self) ?? 0)
        }
    }

    /// A row that stands twice has to stand twice in `other`.
    private func firstRow(missingFrom other: ResultSet) -> Int? {
        var left = Dictionary(other.rows.map { ($0, 1) }, uniquingKeysWith: +)
        return rows.firstIndex { row in
            left[row, default: 0] -= 1
            return left[row, default: 0] < 0
        }
    }

    private static func text(of node: JSONNode) -> String {
        if let text = node.string { return text }
        guard node.kind != .null else { return "NULL" }
        return Int(node.literal).map(String.init) ?? Double(node.literal).map { String($0) }
            ?? node.literal
    }
}

extension ResultSet.Cell {
    fileprivate init(_ node: JSONNode) {
        guard node.kind != .null else {
            self = .null
            return
        }
        let text = node.string ?? node.literal
        let parts = text.trimmed.utf8.dropFirst(text.trimmed.hasPrefix("-") ? 1 : 0)
            .split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
        let spellsNumber =
            parts.count <= 2 && parts.allSatisfy { !$0.isEmpty && $0.allSatisfy(\.isDigit) }
        if node.string == nil || spellsNumber, let number = Double(text.trimmed) {
            // Halves go up, also below zero.
            self = .number((number * 100 + 0.5).rounded(.down))
        } else {
            self = .text(Array(text.utf8))
        }
    }
}

extension String {
    fileprivate func filling(_ width: Int) -> String {
        self + String(repeating: " ", count: Swift.max(0, width - count))
    }
}
