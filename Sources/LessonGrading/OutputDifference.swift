import LessonLocale
import LessonSyntax

/// How a program's output differs from what was expected.
///
/// Spaces at the ends of lines don't count, and nor does the last line end.
package struct OutputDifference {
    package let text: String

    private static let mostRows: Int = 12
    private static let longestLine: Int = 300

    /// `nil` when there is no difference that counts.
    ///
    /// - Parameter input: What the program was given, which the text then starts with.
    package init?(
        expected: String, actual: String, input: String = "", language: Language = .english
    ) {
        let wanted = Self.significantLines(expected)
        let printed = Self.significantLines(actual)
        guard wanted != printed else { return nil }
        let firstDifference = zip(wanted, printed).prefix { $0 == $1 }.count
        // A window from just before the first difference, which also keeps the comparison quick.
        func window(_ lines: [String]) -> [String] {
            Array(lines.dropFirst(max(0, firstDifference - 2)).prefix(60))
        }
        let rows = LineDifference.rows(from: window(wanted), to: window(printed))
        let heading: Remark =
            printed.isEmpty ? .nothingPrinted : .outputDiffers(line: firstDifference + 1)
        var lines = input.isEmpty ? [] : [Remark.withInput(Self.showing(input))[language]]
        lines.append(heading[language])
        lines += rows.prefix(Self.mostRows).map { row in
            let shown = row.line.isEmpty ? Remark.emptyLine[language] : Self.showing(row.line)
            return "\(row.mark.rawValue) \(shown)"
        }
        if rows.count > Self.mostRows { lines.append("  …") }
        text = lines.joined(separator: "\n")
    }

    private static func significantLines(_ text: String) -> [String] {
        let lines = text.lines.map { line in
            let trailingSpaces = line.utf8.reversed().prefix(while: \.isSpace).count
            return String(decoding: line.utf8.dropLast(trailingSpaces), as: UTF8.self)
        }
        return lines == [""] ? [] : lines
    }

    /// Text with all that cannot be seen made visible.
    static func showing(_ text: String) -> String {
        let shown = text.unicodeScalars.prefix(longestLine).map(visible).joined()
        return text.unicodeScalars.count > longestLine ? shown + "…" : shown
    }

    private static func visible(_ scalar: Unicode.Scalar) -> String {
        switch scalar {
        case " ": return "·"
        case "\t": return "⇥"
        case "\n": return "↵"
        default:
            let isInvisible =
                scalar.isWhiteSpace || scalar.properties.isDefaultIgnorableCodePoint
                || scalar.properties.generalCategory == .control
            // A real middle dot must not pass for a space.
            return isInvisible || scalar == "·" ? "<\(scalar.codePoint)>" : String(scalar)
        }
    }
}
