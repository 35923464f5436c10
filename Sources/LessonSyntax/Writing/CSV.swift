/// Rows for a spreadsheet, as RFC 4180 has them.
package enum CSV {
    /// What starts a formula, in its ordinary and its full-width form.
    private static let formulaSigns: String = "=+-@＝＋－＠"

    /// One row with its line end. No cell of it can run as a formula.
    package static func row(_ cells: [String]) -> String {
        cells.map(cell).joined(separator: ",") + "\r\n"
    }

    /// Whether a spreadsheet would run the text, once any apostrophes that guard it are gone.
    package static func looksLikeFormula(_ text: String) -> Bool {
        let unguarded = text.unicodeScalars.drop { $0 == "'" }
        guard let first = unguarded.first(where: { !$0.isWhiteSpace }) else { return false }
        return formulaSigns.unicodeScalars.contains(first)
    }

    private static func cell(_ text: String) -> String {
        let visible = text.visibleLines.joined(separator: "\n")
        let safe = looksLikeFormula(text) ? "'" + visible : visible
        // Some spreadsheets also split at semicolons and tabs.
        let needsQuotes = safe.utf8.contains { $0.isOne(of: "\",;\n\t") }
        guard needsQuotes else { return safe }
        let escaped = safe.replacing(bytes: "\"", with: "\"\"")
        return "\"\(escaped)\""
    }
}
