import LessonSyntax

/// Rows for a spreadsheet, as RFC 4180 has them.
package enum CSV {
    package static func row(_ cells: [String]) -> String { cells.map(cell).joined(separator: ",") + "\r\n" }

    /// Whether a spreadsheet would run the text as a formula, once any apostrophes that guard it are gone.
    package static func looksLikeFormula(_ text: String) -> Bool {
        text.unicodeScalars.drop { $0 == "'" }.first { !$0.isWhiteSpace }.map(
            "=+-@＝＋－＠".unicodeScalars.contains) ?? false
    }

    private static func cell(_ text: String) -> String {
        let safe: String = (looksLikeFormula(text) ? "'" : "") + text.visibleLines.joined(separator: "\n")
        guard safe.utf8.contains(where: { $0.isOne(of: "\",;\n\t") }) else { return safe }
        return "\"" + safe.unicodeScalars.map { $0 == "\"" ? "\"\"" : String($0) }.joined() + "\""
    }
}
