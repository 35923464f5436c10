import LessonRendering
import LessonSyntax
import LessonTerminalUI

/// A change to a file, as `patch` reads it.
struct UnifiedDiff: Sendable {
    /// How many unchanged lines stand on each side of a change.
    private static let context: Int = 3
    private static let newline: UInt8 = .init(ascii: "\n")
    /// On a terminal, a line of this many bytes is shown from where it differs.
    private static let longLine: Int = 200

    private let path: String
    private let rows: [(mark: LineDifference.Mark, line: ArraySlice<UInt8>)]

    init(path: String, old: [UInt8], new: [UInt8]) {
        // `git apply` refuses a name that starts so.
        self.path = path.hasPrefix("./") ? String(path.dropFirst(2)) : path
        rows = LineDifference.quickRows(from: Self.lines(of: old), to: Self.lines(of: new))
    }

    /// A terminal gets a window on each long line, since a real file is one line of 30 KB. A pipe
    /// gets the very bytes.
    func write(to stream: OutputChannel) {
        if !stream.descriptor.isTerminal, path.includes(" "), !path.includes("\n") {
            // Without a tab after it, `patch` ends a name at its first space.
            stream.write(formatted: "--- \(path)\t\n+++ \(path)\t\n")
        } else {
            stream.write([Line("--- \(path)", .strong), Line("+++ \(path)", .strong)])
        }
        let oldCounts = linesBeforeEachRow(without: .added)
        let newCounts = linesBeforeEachRow(without: .removed)
        for hunk in hunks {
            let old = lineNumbers(of: hunk, by: oldCounts)
            let new = lineNumbers(of: hunk, by: newCounts)
            stream.write([Line("@@ -\(old) +\(new) @@", .faint)])
            if stream.descriptor.isTerminal {
                stream.write(hunk.map { window(onRow: $0, in: hunk) })
            } else {
                stream.write(formatted: hunk.map(exactText).joined())
            }
        }
    }

    /// Each line with its line break.
    private static func lines(of text: [UInt8]) -> [ArraySlice<UInt8>] {
        let afterBreaks = text.indices.dropLast().filter { text[$0] == newline }.map { $0 + 1 }
        return zip([0] + afterBreaks, afterBreaks + [text.count]).map { text[$0..<$1] }
    }

    /// The changed rows with their context. Those that touch are one hunk.
    private var hunks: [Range<Int>] {
        var hunks: [Range<Int>] = []
        for index in rows.indices where rows[index].mark != .same {
            let around = (index - Self.context..<index + Self.context + 1).clamped(to: rows.indices)
            if let last = hunks.last, last.upperBound >= around.lowerBound {
                hunks[hunks.count - 1] = last.lowerBound..<around.upperBound
            } else {
                hunks.append(around)
            }
        }
        return hunks
    }

    /// They are counted in the version that lacks the rows with `mark`. The last count is of all.
    private func linesBeforeEachRow(without mark: LineDifference.Mark) -> [Int] {
        var counts = [0]
        for row in rows { counts.append(counts[counts.count - 1] + (row.mark == mark ? 0 : 1)) }
        return counts
    }

    /// The first line and the number of lines.
    private func lineNumbers(of hunk: Range<Int>, by counts: [Int]) -> String {
        let before = counts[hunk.lowerBound]
        return "\(before + 1),\(counts[hunk.upperBound] - before)"
    }

    private func exactText(ofRow index: Int) -> String {
        let (mark, line) = rows[index]
        let text = "\(mark.rawValue)\(String(decoding: line, as: UTF8.self))"
        return line.last == Self.newline ? text : text + "\n\\ No newline at end of file\n"
    }

    private func window(onRow index: Int, in hunk: Range<Int>) -> Line {
        let mark = rows[index].mark
        let bytes = Array(rows[index].line)
        var start = 0
        if mark != .same, bytes.count >= Self.longLine {
            let counterpart = rows[hunk].first { $0.mark != mark && $0.mark != .same }?.line ?? []
            start = zip(bytes, counterpart).prefix { $0 == $1 }.count
        }
        // Back to the start of a character.
        while start > 0, start >= bytes.count || bytes[start].isContinuation { start -= 1 }
        // From the start of a line, the window reaches far enough to show a short one whole.
        let excerpt = Excerpt(of: start..<start, in: bytes, reach: start == 0 ? 184 : 50)
        let text = excerpt.map { $0.before + $0.after } ?? ""
        return Line("\(mark.rawValue)\(text)", mark.diffStyle)
    }
}

extension LineDifference.Mark {
    fileprivate var diffStyle: Span.Style {
        switch self {
        case .same: .plain
        case .added: .good
        case .removed: .bad
        }
    }
}
