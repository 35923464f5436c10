/// Markup that a browser would not show as its author meant.
package struct HTMLFault: Sendable {
    /// What is wrong.
    package enum Kind: Sendable, Equatable {
        case unclosedElement, strayEndTag, unterminatedTag, unterminatedComment, tooDeep
        /// An end tag that browsers read as another tag.
        case mistakenTag(meant: Tag)
        /// The quote that opens a value and lacks its partner, or one that stands by itself.
        case unpairedQuote
        /// Such as the `<Int>` of `Array<Int>`. Browsers swallow it; LessonKit shows it.
        case textReadAsTag
    }

    package let kind: Kind
    package let range: Range<Int>
}
