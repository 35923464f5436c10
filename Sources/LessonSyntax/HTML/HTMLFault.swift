/// Markup that a browser would not show as its author meant.
package struct HTMLFault: Sendable {
    /// What is wrong.
    package enum Kind: Sendable {
        case unclosedElement, strayEndTag, unterminatedTag, unterminatedComment, tooDeep
        /// The quote that opens a value and lacks its partner, or one that stands by itself.
        case unpairedQuote
        /// Such as the `<Int>` of `Array<Int>`. Browsers swallow it; LessonKit shows it.
        case textReadAsTag
    }

    package let kind: Kind
    package let range: Range<Int>
}
