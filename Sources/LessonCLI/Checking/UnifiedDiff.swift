import LessonSyntax
import LessonText

/// A change to a file, as `patch` reads it.
struct UnifiedDiff: Sendable {
    private let path: String
    private let rows: [(mark: LineDifference.Mark, line: ArraySlice<UInt8>)]

    init(path: String, old: [UInt8], new: [UInt8]) {
        func lines(_ text: [UInt8]) -> [ArraySlice<UInt8>] {
            let starts: [Int] = [0] + text.indices.dropLast().filter { text[$0] == 0x0A }.map { $0 + 1 }
            return zip(starts, starts.dropFirst() + [text.count]).map { text[$0..<$1] }
        }
        (self.path, rows) = (path, LineDifference.rows(from: lines(old), to: lines(new)))
    }

    private var hunks: [(heading: String, rows: Range<Int>)] {
        var ranges: [Range<Int>] = []
        for index in rows.indices where rows[index].mark != .same {
            let around: Range<Int> = (index - 3..<index + 4).clamped(to: rows.indices)
            ranges.append(
                (ranges.last?.upperBound ?? -1 >= around.lowerBound ? ranges.removeLast() : around)
                    .lowerBound..<around.upperBound)
        }
        return ranges.map { range in
            func span(without mark: LineDifference.Mark) -> String {
                "\(rows[..<range.lowerBound].count { $0.mark != mark } + 1),\(rows[range].count { $0.mark != mark })"
            }
            return ("@@ -\(span(without: .added)) +\(span(without: .removed)) @@", range)
        }
    }

    /// A terminal gets a window on each long line, since a real file is one line of 30 KB. A pipe gets the very bytes.
    func write(to stream: Stream) {
        stream.write([Line("--- \(path)", .strong), Line("+++ \(path)", .strong)])
        for (heading, range) in hunks {
            stream.write([Line(heading, .faint)])
            guard !stream.descriptor.isTerminal else {
                stream.write(range.map { window(on: $0, in: range) })
                continue
            }
            let lines: [String] = rows[range].map {
                "\($0.mark.rawValue)\(String(decoding: $0.line, as: UTF8.self))"
                    + ($0.line.last == 0x0A ? "" : "\n\\ No newline at end of file\n")
            }
            stream.write(formatted: lines.joined())
        }
    }

    private func window(on index: Int, in hunk: Range<Int>) -> Line {
        let (mark, line) = rows[index]
        let other: ArraySlice<UInt8> = rows[hunk].first { $0.mark != mark && $0.mark != .same }?.line ?? []
        let bytes: [UInt8] = Array(line)
        var start: Int = mark == .same || bytes.count < 200 ? 0 : zip(bytes, other).prefix { $0 == $1 }.count
        while start > 0, start >= bytes.count || bytes[start].isContinuation { start -= 1 }
        let excerpt: Excerpt? = Excerpt(of: start..<start, in: bytes, reach: start == 0 ? 184 : 50)
        let text: String = excerpt.map { $0.before + $0.after } ?? ""
        return Line("\(mark.rawValue)\(text)", mark == .same ? .plain : mark == .added ? .good : .bad)
    }
}
