import LessonSyntax

/// How a program's output differs from what was expected. Spaces at the ends of lines and the last line end don't count.
package struct OutputDifference {
    package let text: String

    /// `nil` when there is no difference that counts.
    package init?(expected: String, actual: String) {
        let (wanted, got): ([String], [String]) = (Self.significantLines(expected), Self.significantLines(actual))
        guard
            let first = (0..<max(wanted.count, got.count)).first(where: {
                wanted.dropFirst($0).first != got.dropFirst($0).first
            })
        else { return nil }
        // A window from just before the first difference, which also keeps the comparison quick.
        let start: Int = max(0, first - 2)
        let (old, new): ([String], [String]) = (
            Array(wanted.dropFirst(start).prefix(60)), Array(got.dropFirst(start).prefix(60))
        )
        let rows: [String] = LineDifference.rows(from: old, to: new).map {
            "\($0.mark.rawValue) \(Self.showing($0.line))"
        }
        let heading: String =
            got.isEmpty
            ? "Nothing was printed (- expected):" : "The output differs at line \(first + 1) (- expected, + printed):"
        text = ([heading] + rows.prefix(12) + (rows.count > 12 ? ["  …"] : [])).joined(separator: "\n")
    }

    private static func significantLines(_ text: String) -> [String] {
        let lines: [String] = text.lines.map { line in
            String(decoding: line.utf8.dropLast(line.utf8.reversed().prefix(while: \.isSpace).count), as: UTF8.self)
        }
        return lines == [""] ? [] : lines
    }

    /// Text with all that cannot be seen made visible.
    static func showing(_ text: String) -> String {
        let shown: String = text.unicodeScalars.prefix(300).map { scalar in
            switch scalar {
            case " ": "·"
            case "\t": "⇥"
            case "\n": "↵"
            case _
            where scalar.isWhiteSpace || scalar.properties.isDefaultIgnorableCodePoint
                || scalar.properties.generalCategory == .control || scalar == "·":
                "<\(scalar.codePoint)>"
            default: String(scalar)
            }
        }.joined()
        return shown.isEmpty ? "(an empty line)" : shown + (text.unicodeScalars.count > 300 ? "…" : "")
    }
}
