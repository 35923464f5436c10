extension HTMLNode {
    package var isHidden: Bool { range(ofAttribute: "hidden") != nil || isHiddenByStyle }

    /// Also KaTeX's drawing of a formula that stands beside it as MathML, and Sphinx's ¶.
    package var isHiddenByStyle: Bool {
        if hasClass("headerlink"), !text.contains(where: { $0.isLetter || $0.isNumber }) {
            return true
        }
        if hasClass("katex-html") { return followsMathML }
        return hasStyle("display", "none")
    }

    /// Whether its `style` attribute gives a property this value, alone or among others.
    package func hasStyle(_ property: String, _ value: String) -> Bool {
        guard let style = self[attribute: "style"]?.lowercased(), style.includes(value)
        else { return false }
        return style.split(separator: ";").contains { declaration in
            let words = declaration.split { $0 == ":" || $0 == "!" || $0.isWhitespace }
            return words.first == property[...] && words.contains(value[...])
        }
    }

    private var followsMathML: Bool {
        document.source.withBytes { bytes in
            let before = bytes[..<range.lowerBound].reversed().lazy.filter { !$0.isSpace }
            return before.starts(with: "</math></span>".utf8.reversed())
        }
    }
}
