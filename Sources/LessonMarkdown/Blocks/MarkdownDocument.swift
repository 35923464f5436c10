/// A CommonMark text with GitHub's tables, parsed into blocks.
package struct MarkdownDocument {
    package let blocks: [MarkdownBlock]
    /// The faults of the blocks. Those of their text are found by `inlineHTML`.
    package let faults: [MarkdownFault]
    private let links: [String: LinkTarget]

    package init(_ source: TracedSlice) {
        let parser = BlockParser(source)
        blocks = parser.document.children
        faults = parser.faults
        links = parser.links
    }

    /// Turns inline text into HTML, with the links that the document defines.
    ///
    /// - Parameter codeTag: The start tag for a span of code.
    package func inlineHTML(
        of text: Traced, codeTag: String
    ) -> (html: Traced, faults: [MarkdownFault]) {
        let parser = InlineParser(text, links: links, codeTag: codeTag)
        return (parser.html, parser.faults)
    }
}
