/// A token of Swift, with what its surroundings say about it.
package struct Lexeme: Sendable {
    package enum Kind: Sendable {
        case word
        /// A number, a regular expression, or the text of a string between its interpolations.
        case literal
        /// A whole run of operator characters, such as `..<`.
        case `operator`
        case punctuation
    }

    package let kind: Kind
    /// Empty for a literal, so that no string is mistaken for code.
    package let text: String
    /// In the code's UTF-8.
    package let range: Range<Int>
    package let startsLine: Bool
    package let followsSpace: Bool

    /// The word without its backticks, or an attribute without its `@`.
    package var name: String { text.filter { $0 != "`" && $0 != "@" } }

    /// The offset after the last letter of the name.
    package var nameEnd: Int { range.upperBound - (text.hasSuffix("`") ? 1 : 0) }
}
