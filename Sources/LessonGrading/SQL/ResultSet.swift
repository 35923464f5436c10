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

    /// Which way a half goes, as the third decimal.
    enum Rounding {
        /// Up, also below zero, as on the site that the format comes from.
        case upwards
        /// As `round` does in SQLite. What only floating-point noise keeps from a half is one.
        case awayFromZero
    }

    private static let rowsShown: Int = 6
    private static let widestCell: Int = 24

    private(set) var columns: [String] = []
    private(set) var rows: [[Cell]] = []
    /// The rows as SQLite wrote them.
    private var values: [[JSONValue]] = []

    /// Reads the last result in the output of `sqlite3 -json`. A query without rows prints none.
    init(json output: [UInt8]) {
        let lineFeed = UInt8(ascii: "\n")
        let start = output.indices.last {
            output[$0] == UInt8(ascii: "[") && ($0 == 0 || output[$0 - 1] == lineFeed)
        }
        guard let start else { return }
        let json = Self.withInfinityAsNumber(output[start...])
        var source = SourceText(decoding: json)
        // A blob's bytes are written as they are. With a character for each, two stay different.
        if source.firstUndecodable != nil {
            source = SourceText(String(scalars: json.map(Unicode.Scalar.init)))
        }
        guard let root = JSONDocument(source).root else { return }
        columns = root[0].values.map { $0.key.string ?? "" }
        values = root.values.map { $0.values.map(JSONValue.init) }
        self = rounded(.upwards)
    }

    /// Since 3.52 the shell writes a bare `Inf`, which is no JSON.
    private static func withInfinityAsNumber(_ output: ArraySlice<UInt8>) -> [UInt8] {
        let written = Array(output)
        guard written.includes("Inf") else { return written }
        var json: [UInt8] = []
        var rest = output
        var isInString = false
        while let byte = rest.popFirst() {
            if !isInString, byte == "I", rest.starts(with: "nf".utf8) {
                json += "1e999".utf8
                rest.removeFirst(2)
                continue
            }
            json.append(byte)
            if byte == "\"" { isInString.toggle() }
            if byte == "\\", let escaped = rest.popFirst() { json.append(escaped) }
        }
        return json
    }

    /// Reads a table: the columns' names, and then the rows. `nil` unless all are equally long.
    init?(table: [[JSONValue]]) {
        guard let names = table.first, table.allSatisfy({ $0.count == names.count }) else {
            return nil
        }
        columns = names.map(Self.text)
        values = Array(table.dropFirst())
        self = rounded(.upwards)
    }

    func rounded(_ rounding: Rounding) -> ResultSet {
        var copy = self
        copy.rows = values.map { row in row.map { Cell($0, rounding: rounding) } }
        return copy
    }

    /// The columns' names, and then the rows.
    var table: [[JSONValue]] { [columns.map(JSONValue.string)] + values }

    var isEmpty: Bool { rows.isEmpty }

    /// Some rows under the columns' names, and how many there are after them.
    func lines(from first: Int = 0, showing most: Int = rowsShown) -> [String] {
        guard !rows.isEmpty else { return [] }
        let texts = values.dropFirst(first).prefix(most).map { $0.map(Self.text) }
        let shown = ([columns] + texts).map { $0.map(Self.shortened) }
        let widths = columns.indices.map { column in
            shown.map { $0.dropFirst(column).first?.count ?? 0 }.max() ?? 0
        }
        let lines = shown.map { row in
            zip(row, widths).map { $0.padded(toCount: $1) }.joined(separator: "  ")
        }
        let rest = rows.count - first - texts.count
        return rest > 0 ? lines + ["… +\(rest)"] : lines
    }

    /// One value as SQL would spell it, so that an empty text shows too.
    func spelling(row: Int, column: Int) -> String {
        let text = Self.shortened(Self.text(of: values[row][column]))
        return values[row][column].string == nil ? text : "'\(text)'"
    }

    /// Two values from just before where they differ, for those that `spelling` would show alike.
    func spellings(row: Int, column: Int, beside other: ResultSet, row otherRow: Int) -> (
        own: String, other: String
    ) {
        let texts = [values[row][column], other.values[otherRow][column]].map(Self.text)
        let start = max(0, zip(texts[0], texts[1]).prefix { $0 == $1 }.count - Self.widestCell / 2)
        let shown = texts.map { text in
            let part = String(text.dropFirst(start).prefix(Self.widestCell))
            return "'\(start > 0 ? "…" : "")\(OutputDifference.showing(part))'"
        }
        return (shown[0], shown[1])
    }

    private static func shortened(_ text: String) -> String {
        text.collapsingSpaces.abridged(to: widestCell)
    }

    private static func text(of value: JSONValue) -> String {
        switch value {
        case .null: "NULL"
        case .string(let text): text
        case .number(let digits):
            Int(digits).map(String.init) ?? Double(digits).map { String($0) } ?? digits
        case .boolean, .array, .object: value.compact
        }
    }
}

extension ResultSet.Rounding {
    fileprivate func hundredths(of number: Double) -> Double {
        let scaled = number * 100
        switch self {
        case .upwards:
            return (scaled + 0.5).rounded(.down)
        case .awayFromZero:
            let noise = min(abs(scaled) * 1e-12, 1e-3)
            return (scaled < 0 ? scaled - noise : scaled + noise).rounded()
        }
    }
}

extension ResultSet.Cell {
    fileprivate init(_ value: JSONValue, rounding: ResultSet.Rounding) {
        guard value != .null else {
            self = .null
            return
        }
        let text = value.string ?? value.compact
        let parts = text.trimmed.utf8.dropFirst(text.trimmed.hasPrefix("-") ? 1 : 0)
            .split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
        let spellsNumber =
            parts.count <= 2 && parts.allSatisfy { !$0.isEmpty && $0.allSatisfy(\.isDigit) }
        let fitsDouble = Int(text.trimmed).flatMap(Double.init(exactly:)) != nil
        if spellsNumber, parts.count == 1, !fitsDouble {
            let digits = parts[0].drop { $0 == UInt8(ascii: "0") }
            self = .text(Array(text.trimmed.utf8.prefix { !$0.isDigit }) + digits)
        } else if value.string == nil || spellsNumber, let number = Double(text.trimmed) {
            let hundredths = rounding.hundredths(of: number)
            self = hundredths.isFinite ? .number(hundredths) : .text(Array(String(number).utf8))
        } else {
            self = .text(Array(text.utf8))
        }
    }
}

extension String {
    /// By characters, since the grader does not know how wide a terminal draws them.
    func padded(toCount wanted: Int) -> String {
        self + String(repeating: " ", count: Swift.max(0, wanted - count))
    }
}
