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

    /// Whether a `math` has a part that cleaning turns into a plain row, with another meaning.
    static func changesMeaning(ofFormula node: HTMLNode) -> Bool {
        node.shownParts.contains { part in
            let isKept = formulaElements.contains(part.name[...]) || part.tag != .unknown
            let isReplaced =
                ["mfenced", "none"].contains(part.name) || part.isRadical || part.isFrame
            return !(isKept || isReplaced) || changesMeaning(ofFormula: part)
        }
    }

    /// Whether a `math` keeps its meaning when it is cleaned and shown on a terminal's line.
    static func fitsALine(formula node: HTMLNode) -> Bool {
        !changesMeaning(ofFormula: node) && !node.needsRows
    }

    static func formula(_ node: HTMLNode) -> String {
        guard let tag = node.tag else { return node.text.safeText }
        let isShown = !tag.isUnseen && !node.isHidden
        guard isShown, !node.name.hasPrefix("annotation") else { return "" }
        if node.name == "mfenced" { return fenced(node) }
        if node.isFrame {
            return "<mrow><mo>[</mo>\(node.children.map(formula).joined())<mo>]</mo></mrow>"
        }
        let standIn = node.isRadical ? "msqrt" : "mrow"
        let name = formulaElements.contains(node.name[...]) ? node.name : standIn
        let kept = attributeText(of: node) { name, _ in formulaAttributes.contains(name) }
        let parts = name == "semantics" ? node.presentation : node.children
        return "<\(name)\(kept)>\(parts.map(formula).joined())</\(name)>"
    }

    /// Browsers do not draw the brackets of an `mfenced`.
    private static func fenced(_ node: HTMLNode) -> String {
        let fence = node.fence
        let parts = fence.parts.map { "<mo>\($0.sign.safeText)</mo>" + formula($0.node) }
        return "<mrow>\(parts.joined())<mo>\(fence.closing.safeText)</mo></mrow>"
    }
}

extension HTMLNode {
    /// The elements in it that are drawn.
    fileprivate var shownParts: [HTMLNode] {
        (name == "semantics" ? presentation : children).filter {
            $0.tag != nil && !$0.isHidden && !$0.name.hasPrefix("annotation")
        }
    }

    fileprivate var needsRows: Bool {
        name == "mmultiscripts" || (name == "mtable" && shownParts.count > 1)
            || shownParts.contains(where: \.needsRows)
    }
}
