extension HTMLNode {
    /// The parts of a MathML `mfenced`, each with the sign before it, and the sign that ends them.
    package var fence: (parts: [(sign: String, node: HTMLNode)], closing: String) {
        let separators = Array((self[attribute: "separators"] ?? ",").filter { !$0.isWhitespace })
        let parts = children.filter { $0.tag != nil }.enumerated().map { index, node in
            guard index > 0 else { return (self[attribute: "open"] ?? "(", node) }
            // The last separator serves for all the rest.
            return (separators.prefix(index).last.map(String.init) ?? "", node)
        }
        let opening = parts.isEmpty ? self[attribute: "open"] ?? "(" : ""
        return (parts, opening + (self[attribute: "close"] ?? ")"))
    }

    /// Whether it is a square root, in either of MathML's spellings.
    package var isRadical: Bool {
        name == "msqrt" || (name == "menclose" && self[attribute: "notation"] == "radical")
    }

    /// Whether it is a box or a circle around its parts. Brackets stand in for those.
    package var isFrame: Bool {
        name == "menclose" && ["box", "roundedbox", "circle"].contains(self[attribute: "notation"])
    }

    /// What a `semantics` shows, without the parts that only explain it.
    ///
    /// That should be its first part alone, but some programs leave out the `mrow` around several.
    package var presentation: [HTMLNode] {
        let parts = children.filter { $0.tag != nil || !$0.text.isBlank }
        let more = parts.dropFirst().prefix { $0.name.hasPrefix("m") && $0.name != "matrix" }
        return Array(parts.prefix(1) + more)
    }
}
