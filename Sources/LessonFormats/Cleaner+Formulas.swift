import LessonSyntax

/// The MathML that is kept.
extension Cleaner {
    /// Without `mglyph` and `annotation-xml`, within which a browser reads markup as HTML again.
    private static let formulaElements: Set<Substring> = Set(
        """
        math mrow mi mn mo ms mtext mspace mfrac msqrt mroot msub msup msubsup munder mover \
        munderover mmultiscripts mprescripts mtable mtr mtd mstyle mpadded mphantom semantics
        """.split(separator: " "))
    private static let formulaAttributes: Set<String> = [
        "display", "displaystyle", "mathvariant", "linethickness", "stretchy", "accent",
    ]

    /// Whether a `math` has a part whose meaning a page or a terminal's line would lose.
    static func changesMeaning(ofFormula node: HTMLNode) -> Bool {
        node.children.contains { part in
            guard part.tag != nil, !part.name.hasPrefix("annotation") else { return false }
            let isKnown = formulaElements.contains(part.name[...]) || part.name == "mfenced"
            return !isKnown || ["mmultiscripts", "mtable"].contains(part.name)
                || changesMeaning(ofFormula: part)
        }
    }

    static func formula(_ node: HTMLNode) -> String {
        guard let tag = node.tag else { return node.text.safeText }
        let isShown = !tag.isUnseen && !node.isHidden
        guard isShown, !node.name.hasPrefix("annotation") else { return "" }
        if node.name == "mfenced" { return fenced(node) }
        let name = formulaElements.contains(node.name[...]) ? node.name : "mrow"
        let kept = attributeText(of: node) { name, _ in formulaAttributes.contains(name) }
        return "<\(name)\(kept)>\(node.children.map(formula).joined())</\(name)>"
    }

    /// Browsers do not draw the brackets of an `mfenced`.
    private static func fenced(_ node: HTMLNode) -> String {
        let fence = node.fence
        let parts = fence.parts.map { "<mo>\($0.sign.safeText)</mo>" + formula($0.node) }
        return "<mrow>\(parts.joined())<mo>\(fence.closing.safeText)</mo></mrow>"
    }
}
