import LessonSyntax

/// How far our edits have moved a learner's code along its lines.
struct ColumnShifts {
    private struct Shift {
        /// Where the edit starts: from 1, in bytes.
        let column: Int
        let growth: Int
    }

    /// From left to right in each line.
    private var shiftsByLine: [Int: [Shift]] = [:]

    /// For code that is compiled as it was written.
    init() {}

    /// - Parameter edits: They add and remove no line.
    init(of code: SwiftText, by edits: [SwiftText.Edit]) {
        var finder = PositionFinder(code.bytes)
        for edit in edits.sorted(by: { $0.range.lowerBound < $1.range.lowerBound }) {
            let growth = edit.replacement.utf8.count - edit.range.count
            guard growth != 0 else { continue }
            let start = edit.range.lowerBound
            let line = finder.position(at: start).line
            let column = start - (code.bytes[..<start].lastIndex(where: \.isLineBreak) ?? -1)
            shiftsByLine[line, default: []].append(Shift(column: column, growth: growth))
        }
    }

    /// The learner's own column, for one that the compiler or a crash gave.
    func asWritten(column: Int, ofLine line: Int) -> Int {
        var column = column
        for shift in shiftsByLine[line] ?? [] where column > shift.column {
            column = max(shift.column, column - shift.growth)
        }
        return column
    }
}
