import LessonSyntax

/// Rebuilds HTML from a list of what is harmless, so that nothing in it can run or load.
enum Cleaner {
    private static let tags: Set<Tag> = [
        .a, .abbr, .aside, .b, .bdi, .blockquote, .br, .caption, .cite, .code, .dd, .del, .dfn, .div, .dl, .dt, .em,
        .figcaption, .figure, .h1, .h2, .h3, .h4, .h5, .h6,
        .hr, .i, .ins, .kbd, .li, .mark, .ol, .p, .pre, .q, .s, .samp, .small, .span, .strong, .sub, .sup, .table,
        .tbody, .td, .tfoot, .th, .thead, .tr, .u, .ul, .var,
    ]
    private static let attributes: Set<String> = [
        "id", "class", "dir", "lang", "title", "start", "colspan", "rowspan", "align", "hidden", "data-lang",
        "data-check", "data-output",
    ]
    private static let shapes: Set<String> = [
        "svg", "g", "defs", "marker", "title", "desc", "path", "rect", "circle", "ellipse", "line", "polyline",
        "polygon", "text", "tspan",
    ]
    private static let geometry: Set<Substring> = Set(
        """
        id class dir direction role viewbox d x y dx dy x1 y1 x2 y2 cx cy r rx ry width height points transform fill stroke stroke-width stroke-dasharray opacity \
        text-anchor dominant-baseline font-size font-weight marker-start marker-end markerwidth markerheight refx refy orient
        """.split(separator: " "))

    /// With `isInline`, paragraphs become line breaks.
    static func clean(_ html: String, isInline: Bool = false) -> String {
        let roots: [HTMLNode] = HTMLDocument(html).roots
        guard isInline, roots.contains(where: { $0.tag == .p }) else { return roots.map(clean).joined().trimmed }
        let paragraphs: [String] = roots.map { ($0.tag == .p ? $0.children : [$0]).map(clean).joined().trimmed }
        return paragraphs.filter { !HTMLDocument($0).showsNothing }.joined(separator: "<br>")
    }

    private static func clean(_ node: HTMLNode) -> String {
        guard let tag = node.tag else { return node.text.safeText }
        if tag == .svg { return picture(node) }
        if tag == .img { return node.pictureDescription.map { "[\($0.safeText)]" } ?? "" }
        if tag.isUnseen { return "" }
        let content: String = node.children.map(clean).joined()
        let kept: String = listing(node) { attributes.contains($0) || ($0 == "href" && tag == .a && isPage($1)) }
        guard tags.contains(tag), tag != .span || !kept.isEmpty else { return content }
        return "<\(tag.rawValue)\(kept)>" + (tag.isVoid ? "" : content + "</\(tag.rawValue)>")
    }

    private static func picture(_ node: HTMLNode) -> String {
        guard node.tag != nil else { return node.text.safeText }
        guard shapes.contains(node.name) else { return "" }
        let kept: String = listing(node) {
            geometry.contains($0[...]) && (!$1.lowercased().includes("url") || $1.hasPrefix("url(#"))
        }
        return "<\(node.name)\(kept)>\(node.children.map(picture).joined())</\(node.name)>"
    }

    private static func listing(_ node: HTMLNode, keeping isKept: (String, String) -> Bool) -> String {
        node.attributes.filter { isKept($0.name, $0.value) }.map { " \($0.name)=\"\($0.value.escapedForHTML)\"" }
            .joined()
    }

    static func isPage(_ address: String) -> Bool {
        ["http://", "https://", "mailto:", "#", "/"].contains(where: address.lowercased().hasPrefix)
    }
}

extension String {
    /// As HTML text, without control characters.
    var safeText: String {
        String(scalars: unicodeScalars.filter { !$0.isStrayControl }).escapedAsText
    }
}
