extension String {
    /// Safe as text and inside a quoted attribute.
    package var escapedForHTML: String {
        escapedAsText.replacing(bytes: "\"", with: "&quot;").replacing(bytes: ">", with: "&gt;")
    }

    /// Safe as text, with no more escaped than has to be.
    package var escapedAsText: String {
        replacing(bytes: "&", with: "&amp;").replacing(bytes: "<", with: "&lt;")
    }
}

extension HTMLNode {
    /// The source of the text, or of the element's start tag.
    package var source: String { document.source.slice(range) }

    /// What closes the element. It is empty where nothing has to.
    package var endTag: String {
        guard let tag, !tag.isVoid else { return "" }
        let closesItself = children.isEmpty && source.hasSuffix("/>")
        return closesItself ? "" : "</\(name)>"
    }

    /// The node as it was written, with every element closed.
    package var outerHTML: String { source + children.map(\.outerHTML).joined() + endTag }
}
