import LessonSyntax

/// An XML element, for reports. Text is escaped, and what XML cannot hold is made visible.
package struct XMLElement: Sendable {
    private let name: String
    private let attributes: [(name: String, value: String)]
    private let content: String
    private let children: [XMLElement]

    package init(
        _ name: String, _ attributes: KeyValuePairs<String, String> = [:], text: String = "",
        children: [XMLElement] = []
    ) {
        self.name = name
        self.attributes = attributes.map { ($0.key, $0.value) }
        content = text
        self.children = children
    }

    package var document: String { "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + source(depth: 0) }

    private func source(depth: Int) -> String {
        let indent: String = String(repeating: "  ", count: depth)
        let start: String =
            "\(indent)<\(name)"
            + attributes.map { " \($0.name)=\"\(Self.escaping($0.value, inAttribute: true))\"" }.joined()
        if children.isEmpty {
            return content.isEmpty
                ? start + "/>\n" : "\(start)>\(Self.escaping(content, inAttribute: false))</\(name)>\n"
        }
        return "\(start)>\n\(children.map { $0.source(depth: depth + 1) }.joined())\(indent)</\(name)>\n"
    }

    private static func escaping(_ text: String, inAttribute: Bool) -> String {
        text.visibleLines.map { line in
            line.unicodeScalars.map { scalar in
                switch scalar {
                case "&": "&amp;"
                case "<": "&lt;"
                case ">": "&gt;"
                case "\"": "&quot;"
                case "\u{FFFE}", "\u{FFFF}": "\u{FFFD}"
                default: String(scalar)
                }
            }.joined()
        }.joined(separator: inAttribute ? "&#10;" : "\n")
    }
}

extension String {
    /// The lines, with control characters made visible.
    package var visibleLines: [String] { lines.map { Span($0, .code).text } }
}
