import LessonSyntax

/// Writes the keys that have no part of their own: in the header, or as comments.
enum DraftField {
    /// `key: value`, with the value as plain text where it can be, and otherwise as JSON.
    static func line(_ key: String, _ value: JSONValue) -> String {
        if let text = value.string, readsAsItself(text) { return "\(key): \(text)" }
        // Escaped, these can neither end the comment that the line may stand in nor start one.
        let json = value.compact
            .replacing(bytes: "-->", with: "--\\u003e")
            .replacing(bytes: "<!--", with: "\\u003c!--")
        return "\(key): \(json)"
    }

    static func comment(_ key: String, _ value: JSONValue) -> String {
        "<!-- \(line(key, value)) -->"
    }

    /// A comment for each key of `object` that has a value and is not `written` elsewhere.
    static func comments(of object: JSONValue, except written: [String]) -> [String] {
        object.members
            .filter { !written.contains($0.key) && !$0.value.isEmpty }
            .map { comment($0.key, $0.value) }
    }

    /// Whether both YAML and our own reader take the unquoted `text` for that very text.
    private static func readsAsItself(_ text: String) -> Bool {
        guard text.unicodeScalars.first?.isLetterOrNumber == true else { return false }
        guard text == text.collapsingSpaces, !text.hasSuffix(":") else { return false }
        guard ![": ", " #", "--"].contains(where: text.includes) else { return false }
        guard !text.unicodeScalars.contains(where: \.isSuspicious) else { return false }
        return JSONDocument(SourceText(text)).root == nil
    }
}
