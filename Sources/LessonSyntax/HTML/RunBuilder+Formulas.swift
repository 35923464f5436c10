/// MathML on one line. Without its signs, ½ would read as 12.
extension RunBuilder {
    /// The signs between an element's parts.
    private static let signsByName: [String: [String]] = [
        "mfrac": ["/"],
        "msup": ["^"], "msub": ["_"], "msubsup": ["_", "^"],
        "mover": ["^"], "munder": ["_"], "munderover": ["_", "^"],
    ]

    mutating func addFormula(_ node: HTMLNode, as outer: Run) {
        guard node.tag == .math || node.tag == .unknown else { return add(node, as: outer) }
        guard !node.isHidden else { return }
        let parts = node.children.filter { !$0.isSpace }
        switch node.name {
        case "annotation", "annotation-xml", "mphantom":
            break
        case _ where node.isRadical:
            addSign("√", as: outer)
            addOperand(parts, as: outer)
        case _ where node.isFrame:
            addSign("[", as: outer)
            addRow(parts, as: outer)
            addSign("]", as: outer)
        case "semantics":
            addRow(node.presentation, as: outer)
        case "mspace":
            if !node.isZero("width") { addSign(" ", as: outer) }
        case "mfenced":
            let fence = node.fence
            for part in fence.parts {
                addSign(part.sign, as: outer)
                addFormula(part.node, as: outer)
            }
            addSign(fence.closing, as: outer)
        case "mfrac" where parts.count == 2 && node.isZero("linethickness"):
            // A binomial coefficient.
            addOperand([parts[0]], as: outer)
            addSign("¦", as: outer)
            addOperand([parts[1]], as: outer)
        case "mroot" where parts.count == 2:
            addOperand([parts[0]], as: outer)
            addSign("^(1/", as: outer)
            addOperand([parts[1]], as: outer)
            addSign(")", as: outer)
        case let name:
            guard let signs = Self.signsByName[name] else {
                return addRow(node.children, as: outer)
            }
            for (sign, part) in zip([""] + signs, parts) {
                addSign(sign, as: outer)
                addOperand([part], as: outer)
            }
        }
    }

    /// With a space where `1 1/2` would be `11/2`, or `x^2 y` would be `x^2y`.
    private mutating func addRow(_ parts: [HTMLNode], as outer: Run) {
        for (index, part) in parts.enumerated() {
            // The author's spaces stay between the parts, as in `sin x`.
            if part.isSpace, parts.count > 1, index == 0 || index == parts.count - 1 { continue }
            if part.name == "mtr", parts[..<index].contains(where: { $0.name == "mtr" }) {
                addSign(";", as: outer)
            }
            if index > 0, Self.standsApart(part, from: parts[index - 1]) { addSign(" ", as: outer) }
            addFormula(part, as: outer)
        }
    }

    private static func standsApart(_ part: HTMLNode, from before: HTMLNode) -> Bool {
        ["mfrac", "mtd", "mtr"].contains(part.name) || signsByName[before.name] != nil
            || before.isRadical || before.name == "mroot"
    }

    private mutating func addOperand(_ parts: [HTMLNode], as outer: Run) {
        let isOneToken = parts.count == 1 && parts[0].children.allSatisfy { $0.tag == nil }
        if !isOneToken { addSign("(", as: outer) }
        addRow(parts, as: outer)
        if !isOneToken { addSign(")", as: outer) }
    }
}

extension HTMLNode {
    fileprivate var isSpace: Bool { tag == nil && text.isBlank }

    /// Whether an attribute gives a length of nothing, in any unit.
    fileprivate func isZero(_ attribute: StaticString) -> Bool {
        self[attribute: attribute].flatMap { Double($0.prefix { !$0.isLetter && $0 != "%" }) } == 0
    }
}
