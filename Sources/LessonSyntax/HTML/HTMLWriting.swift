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
    package var endTag: String { needsEndTag ? "</\(name)>" : "" }

    private var needsEndTag: Bool {
        guard let tag, !tag.isVoid else { return false }
        let closesItself =
            isEmpty && document.source.withBytes { $0.has("/>", at: range.upperBound - 2) }
        return !closesItself
    }

    /// The node as it was written, with every element closed.
    package var outerHTML: String {
        var html: [UInt8] = []
        html.reserveCapacity(extent.count)
        document.source.withBytes { write(from: $0, to: &html) }
        return html.withBytes(String.init(valid:))
    }

    private func write(from source: Bytes, to html: inout [UInt8]) {
        html += Bytes(rebasing: source[range])
        // `children` would make an array for each token of highlighted code.
        var child = inside.lowerBound
        while child < inside.upperBound {
            let node = HTMLNode(document: document, index: child)
            node.write(from: source, to: &html)
            child = node.inside.upperBound
        }
        guard needsEndTag else { return }
        html += "</".utf8
        for offset in nameRange { html.append(source[offset].lowercased) }
        html.append(UInt8(ascii: ">"))
    }
}
