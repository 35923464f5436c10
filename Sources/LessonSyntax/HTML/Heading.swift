/// An `h2` or an `h3`: what a table of contents lists.
package struct Heading: Sendable {
    package let node: HTMLNode
    package let id: String?
    package let text: String
    package let level: Int
}

extension HTMLDocument {
    package var headings: [Heading] {
        elements { $0 == .h2 || $0 == .h3 }.map { node in
            Heading(
                node: node,
                id: node[attribute: "id"],
                text: node.text.collapsingSpaces,
                level: node.tag == .h2 ? 2 : 3)
        }
    }
}
