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
        let closesItself = isEmpty && source.hasSuffix("/>")
        return closesItself ? "" : "</\(name)>"
    }

    /// The node as it was written, with every element closed.
    package var outerHTML: String {
        var html = ""
        write(to: &html)
        return html
    }

    private func write(to html: inout String) {
        html += source
        for child in children { child.write(to: &html) }
        html += endTag
    }
}
