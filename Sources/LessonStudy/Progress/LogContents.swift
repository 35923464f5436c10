import LessonSyntax

/// What the text of a progress log holds.
package struct LogContents: Sendable {
    package private(set) var history: History = .init()
    /// The numbers of the lines that were passed over because they make no sense.
    package private(set) var damagedLines: [Int] = []
    /// The numbers of the lines that were passed over because a later version wrote them.
    package private(set) var newerLines: [Int] = []

    package init(_ text: String) {
        Self.forEachLine(of: text) { number, bytes in
            switch LogLine(bytes) {
            case .entry(let entry): history.add(entry)
            case .damaged: damagedLines.append(number)
            case .newer: newerLines.append(number)
            case .torn: break
            }
        }
    }

    /// The lines that are entries, of this version or a newer one.
    package static func wholeLines(in text: String) -> [String] {
        var lines: [String] = []
        forEachLine(of: text) { _, bytes in
            switch LogLine(bytes) {
            case .entry(let entry): lines.append(entry.line)
            case .newer: lines.append(String(decoding: bytes, as: UTF8.self))
            case .torn, .damaged: break
            }
        }
        return lines
    }

    /// Those of `lines` that the log does not have yet, each once.
    static func lines(_ lines: [String], missingFrom text: String) -> [String] {
        var known = Set(wholeLines(in: text))
        return lines.filter { known.insert($0).inserted }
    }

    /// Visits the lines that are not blank, with their numbers from 1.
    private static func forEachLine(of text: String, _ visit: (Int, ArraySlice<UInt8>) -> Void) {
        var rest = Array(text.utf8)[...]
        var number = 1
        while !rest.isEmpty {
            let line = rest.prefix { !$0.isLineBreak }
            rest = rest.dropFirst(line.count)
            rest = rest.dropFirst(rest.starts(with: "\r\n".utf8) ? 2 : 1)
            if !line.allSatisfy(\.isSpace) { visit(number, line) }
            number += 1
        }
    }
}
