import LessonSyntax

/// Rebuilds HTML from a list of what is harmless, so that nothing in it can run or load.
enum Cleaner {
    private static let tags: Set<Tag> = [
        .a, .abbr, .aside, .b, .bdi, .blockquote, .br, .caption, .cite, .code, .dd, .del, .dfn,
        .div, .dl, .dt, .em, .figcaption, .figure, .h1, .h2, .h3, .h4, .h5, .h6, .hr, .i, .ins,
        .kbd, .li, .mark, .ol, .p, .pre, .q, .s, .samp, .small, .span, .strong, .sub, .sup, .table,
        .tbody, .td, .tfoot, .th, .thead, .tr, .u, .ul, .var, .ruby, .rp, .rt,
        .details, .summary,
    ]
    private static let attributes: Set<String> = [
        "id", "class", "dir", "lang", "title", "start", "type", "reversed", "value", "colspan",
        "rowspan", "align", "hidden",
        "data-lang", "data-check", "data-output",
    ]
    private static let svgElements: Set<String> = [
        "svg", "g", "defs", "marker", "title", "desc", "path", "rect", "circle", "ellipse", "line",
        "polyline", "polygon", "text", "tspan",
    ]
    private static let svgAttributes: Set<Substring> = Set(
        """
        id class dir direction role viewbox d x y dx dy x1 y1 x2 y2 cx cy r rx ry width height \
        points transform fill stroke stroke-width stroke-dasharray opacity text-anchor \
        dominant-baseline font-size font-weight marker-start marker-end markerwidth markerheight \
        refx refy orient
        """.split(separator: " "))

    /// Elements of older HTML, and those that mean the same today.
    private static let successors: [Tag: Tag] = [.strike: .s, .tt: .code]

    /// What may point outside the text.
    struct Policy {
        /// Whether an `img` stays, which is the one thing that may then be loaded.
        var keepsPictures: Bool = false
        /// Whether the places that `#…` names come along.
        var keepsLinksWithinPage: Bool = true

        func keepsLink(to address: String) -> Bool {
            isPage(address) && (keepsLinksWithinPage || !address.hasPrefix("#"))
        }
    }

    /// With `isInline`, paragraphs become line breaks.
    static func clean(_ html: String, isInline: Bool = false, policy: Policy = .init()) -> String {
        func cleaned(_ nodes: [HTMLNode]) -> String {
            nodes.map { clean($0, policy: policy) }.joined().trimmed
        }
        let roots = HTMLDocument(html).roots
        guard isInline, roots.contains(where: { $0.tag == .p }) else { return cleaned(roots) }
        // Beside a list or a block of code, paragraphs have to stay.
        if roots.contains(where: { $0.tag != .p && $0.tag?.isBlock == true }) {
            return cleaned(roots)
        }
        let paragraphs = roots.groupedIntoBlocks.map {
            cleaned($0[0].tag == .p ? $0[0].children : $0)
        }
        return paragraphs.filter { !HTMLDocument($0).showsNothing }.joined(separator: "<br>")
    }

    /// Whether following a link to `address` can run no script.
    static func isPage(_ address: String) -> Bool {
        ["http://", "https://", "mailto:", "#", "/"].contains(where: address.lowercased().hasPrefix)
    }

    /// Whether cleaning takes something visible out of an `svg`.
    static func changesLook(ofDrawing node: HTMLNode) -> Bool {
        node.descendants { _ in true }.contains {
            !svgElements.contains($0.name) || $0[attribute: "style"] != nil
        }
    }

    private static func clean(_ node: HTMLNode, within outer: StyleMarks = .init(), policy: Policy)
        -> String
    {
        guard let tag = node.tag else { return node.text.safeText }
        if node.isHiddenByStyle { return "" }
        if tag == .svg { return drawing(node) }
        if tag == .math { return formula(node) }
        if tag == .img, policy.keepsPictures, let address = node[attribute: "src"],
            !WebAddress.runsScript(address)
        {
            let description = (node.pictureDescription ?? address).escapedForHTML
            return "<img src=\"\(address.escapedForHTML)\" alt=\"\(description)\">"
        }
        // An image would load a file, so its description stands in.
        if tag == .img { return node.pictureDescription.map { "[\($0.safeText)]" } ?? "" }
        if tag.isUnseen { return "" }

        let marks = outer.needed(for: node)
        var inner = outer.entering(marks + [tag])
        var content = ""
        for child in node.children {
            content += clean(child, within: inner, policy: policy)
            inner.pass(child)
        }
        for mark in marks { content = "<\(mark.rawValue)>\(content)</\(mark.rawValue)>" }
        let kept = attributeText(of: node) { name, value in
            attributes.contains(name)
                || (name == "href" && tag == .a && policy.keepsLink(to: value))
        }
        let meansNothing = (tag == .span || tag == .a) && kept.isEmpty
        guard let name = standIn(for: tag)?.rawValue, !meansNothing else { return content }
        let startTag = "<\(name)\(kept)>"
        return tag.isVoid ? startTag : "\(startTag)\(content)</\(name)>"
    }

    /// A block that is not listed still parts the words around it.
    private static func standIn(for tag: Tag) -> Tag? {
        if tags.contains(tag) { return tag }
        return successors[tag] ?? (tag.isBlock ? .div : nil)
    }

    private static func drawing(_ node: HTMLNode) -> String {
        guard node.tag != nil else { return node.text.safeText }
        guard svgElements.contains(node.name) else { return "" }
        let kept = attributeText(of: node) { name, value in
            let pointsOutside = value.lowercased().includes("url") && !value.hasPrefix("url(#")
            return svgAttributes.contains(name[...]) && !pointsOutside
        }
        let content = node.children.map(drawing).joined()
        return "<\(node.name)\(kept)>\(content)</\(node.name)>"
    }

    /// The attributes that are kept, each with a space before it.
    static func attributeText(
        of node: HTMLNode, keeping isKept: (_ name: String, _ value: String) -> Bool
    ) -> String {
        node.attributes
            .filter { isKept($0.name, $0.value) }
            .map { " \($0.name)=\"\($0.value.escapedForHTML)\"" }
            .joined()
    }
}

extension String {
    /// As HTML text, without control characters.
    var safeText: String { withoutControls.escapedAsText }

    /// Those that part words, as Word's line and page breaks do, leave a space.
    var withoutControls: String {
        let kept = unicodeScalars.compactMap { scalar -> Unicode.Scalar? in
            guard scalar.isStrayControl else { return scalar }
            return scalar.properties.isWhitespace ? " " : nil
        }
        return String(scalars: kept)
    }
}
