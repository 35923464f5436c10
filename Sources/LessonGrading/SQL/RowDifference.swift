import LessonLocale
import LessonSyntax

/// The first way in which a learner's rows are not the expected ones.
struct RowDifference {
    /// Two tables stand side by side if they take no more columns than this together.
    private static let widestPair: Int = 70

    private let given: ResultSet
    private let expected: ResultSet
    private let remark: Remark
    /// The rows from which the two tables are shown.
    private var start: (given: Int, expected: Int) = (0, 0)

    /// `nil` if the rows are right in either way of rounding.
    static func find(in given: ResultSet, from expected: ResultSet, orderMatters: Bool) -> Self? {
        guard let first = Self(given, from: expected, orderMatters: orderMatters),
            let second = Self(
                given.rounded(.awayFromZero), from: expected.rounded(.awayFromZero),
                orderMatters: orderMatters)
        else { return nil }
        // The other one would blame a row that is only rounded another way.
        return first.strayCount < second.strayCount ? first : second
    }

    private var strayCount: Int { given.rows(missingFrom: expected).count }

    private init?(_ given: ResultSet, from expected: ResultSet, orderMatters: Bool) {
        self.given = given
        self.expected = expected
        guard given.columns.count == expected.columns.count || given.isEmpty else {
            remark = .columnsDiffer(given: given.columns.count, wanted: expected.columns.count)
            return
        }
        guard given.rows.count == expected.rows.count else {
            remark = .rowsDiffer(given: given.rows.count, wanted: expected.rows.count)
            return
        }
        let stray = given.rows(missingFrom: expected).first
        let misplaced = given.rows.indices.first { given.rows[$0] != expected.rows[$0] }
        if orderMatters, let misplaced {
            start = (misplaced, misplaced)
            guard stray != nil else {
                remark = .orderDiffers(row: misplaced + 1)
                return
            }
        } else if let stray {
            // The row that the learner was after is the missing one that is most like theirs.
            let meant = expected.rows(missingFrom: given).max {
                Self.likeness(given.rows[stray], expected.rows[$0])
                    < Self.likeness(given.rows[stray], expected.rows[$1])
            }
            start = (stray, meant ?? 0)
        } else {
            return nil
        }
        remark =
            given.hasColumns(inAnotherOrderThan: expected)
            ? .columnOrderDiffers : Self.remark(on: given, against: expected, at: start)
    }

    /// The difference in a sentence, and both tables from that row on.
    func text(in language: Language) -> String {
        let own = [Remark.yourRows[language]] + given.lines(from: start.given)
        let wanted = [Remark.expectedRows[language]] + expected.lines(from: start.expected)
        let tables = Self.sideBySide(own, wanted) ?? own + wanted
        return ([remark[language]] + tables).joined(separator: "\n")
    }

    private static func likeness(_ one: [ResultSet.Cell], _ other: [ResultSet.Cell]) -> Int {
        zip(one, other).count { $0 == $1 }
    }

    private static func remark(
        on given: ResultSet, against expected: ResultSet, at row: (given: Int, expected: Int)
    ) -> Remark {
        let cells = Array(zip(given.rows[row.given], expected.rows[row.expected]))
        // Two rows that share no value are most likely not about the same thing.
        let areRelated = cells.count == 1 || cells.contains { $0 == $1 }
        guard areRelated, let column = cells.firstIndex(where: { $0 != $1 }) else {
            return .valuesDiffer(row: row.given + 1)
        }
        var shown = (
            own: given.spelling(row: row.given, column: column),
            other: expected.spelling(row: row.expected, column: column)
        )
        if shown.own == shown.other {
            shown = given.spellings(
                row: row.given, column: column, beside: expected, row: row.expected)
        }
        return .cellDiffers(
            row: row.given + 1, column: given.columns[column].collapsingSpaces.abridged(),
            given: shown.own, wanted: shown.other)
    }

    /// `nil` if they do not fit, or hold text whose width is not its length.
    private static func sideBySide(_ left: [String], _ right: [String]) -> [String]? {
        let leftWidth = left.map(\.count).max() ?? 0
        let rightWidth = right.map(\.count).max() ?? 0
        guard leftWidth + rightWidth <= widestPair, (left + right).joined().allSatisfy(\.isASCII)
        else { return nil }
        return (0..<max(left.count, right.count)).map { index in
            let start = (left.dropFirst(index).first ?? "").padded(toCount: leftWidth)
            return "\(start) │ \(right.dropFirst(index).first ?? "")"
        }
    }
}

extension ResultSet {
    /// For each column, how often each value stands in it.
    private var tallies: [[Cell: Int]] {
        columns.indices.map { column in rows.compactMap { $0.dropFirst(column).first }.tally }
    }

    fileprivate func hasColumns(inAnotherOrderThan other: ResultSet) -> Bool {
        guard columns != other.columns else { return false }
        var unused = Dictionary(grouping: tallies.enumerated().reversed(), by: \.element)
        let order = other.tallies.compactMap { unused[$0]?.popLast()?.offset }
        let rearranged = rows.map { row in order.compactMap { row.dropFirst($0).first } }
        return rearranged.tally == other.rows.tally
    }

    /// A row that stands twice has to stand twice in `other`.
    fileprivate func rows(missingFrom other: ResultSet) -> [Int] {
        var left = other.rows.tally
        return rows.indices.filter { index in
            left[rows[index], default: 0] -= 1
            return left[rows[index], default: 0] < 0
        }
    }
}

extension Array where Element: Hashable {
    /// How often each element occurs.
    fileprivate var tally: [Element: Int] { Dictionary(map { ($0, 1) }, uniquingKeysWith: +) }
}
