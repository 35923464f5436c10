/// An XML element, for reports. Text is escaped, and what XML cannot hold is made visible.
package struct XMLElement: Sendable {
    private let name: String
    private let attributes: [(name: String, value: String)]
    private let text: String
    private let children: [XMLElement]

    /// An element that holds `children`, or `text` if there are none.
    package init(
        _ name: String, _ attributes: KeyValuePairs<String, String> = [:], text: String = "",
        children: [XMLElement] = []
    ) {
        self.name = name
        self.attributes = attributes.map { ($0.key, $0.value) }
        self.text = text
        self.children = children
    }

    /// A whole file with this element as its root.
    package var document: String {
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + source(depth: 0)
    }

    private func source(depth: Int) -> String {
        let indent = String(repeating: "  ", count: depth)
        var opening = "\(indent)<\(name)"
        for attribute in attributes {
            // A parser would read a bare line break in an attribute as a space.
            let value = Self.escaping(attribute.value, lineBreak: "&#10;")
            opening += " \(attribute.name)=\"\(value)\""
        }
        if !children.isEmpty {
            let content = children.map { $0.source(depth: depth + 1) }.joined()
            return "\(opening)>\n\(content)\(indent)</\(name)>\n"
        }
        if text.isEmpty { return "\(opening)/>\n" }
        return "\(opening)>\(Self.escaping(text, lineBreak: "\n"))</\(name)>\n"
    }

    private static func escaping(_ text: String, lineBreak: String) -> String {
        let lines = text.visibleLines.map { $0.unicodeScalars.map(escaping).joined() }
        return lines.joined(separator: lineBreak)
    }

    private static func escaping(_ scalar: Unicode.Scalar) -> String {
        switch scalar {
        case "&": "&amp;"
        case "<": "&lt;"
        case ">": "&gt;"
        case "\"": "&quot;"
        case "\u{FFFE}", "\u{FFFF}": "\u{FFFD}"  // XML has no way to write these two.
        default: String(scalar)
        }
    }
}
