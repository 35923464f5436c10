extension String {
    /// Safe as text and inside a quoted attribute.
    package var escapedForHTML: String {
        escapedAsText.replacing(bytes: "\"", with: "&quot;").replacing(bytes: ">", with: "&gt;")
    }

    package var escapedAsText: String { replacing(bytes: "&", with: "&amp;").replacing(bytes: "<", with: "&lt;") }
}

extension HTMLNode {
    /// The source of the text, or of the element's start tag.
    package var source: String { document.source.slice(range) }

    package var endTag: String {
        tag == nil || tag?.isVoid == true || (children.isEmpty && source.hasSuffix("/>")) ? "" : "</\(name)>"
    }

    /// The node as it was written, with every element closed.
    package var outerHTML: String { source + children.map(\.outerHTML).joined() + endTag }
}
