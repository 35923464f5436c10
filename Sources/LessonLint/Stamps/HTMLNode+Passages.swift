import LessonSyntax

extension HTMLNode {
    /// Calls `body` with itself or, if it only groups blocks as a `section` does, with those.
    func forEachBlock(_ body: (HTMLNode) -> Void) {
        guard isWrapper else { return body(self) }
        for child in children where child.tag != nil { child.forEachBlock(body) }
    }

    var isWrapper: Bool {
        switch tag {
        case .div, .section, .article, .main, .header, .footer, .details: break
        default: return false
        }
        guard blockNoun == Self.paragraphNoun else { return false }
        let children = children
        return children.contains { $0.tag?.isBlock == true || $0.tag == .svg }
            && children.allSatisfy { $0.tag != nil || $0.text.isBlank }
    }

    /// Whether a translation has to have a block for it. A rule and an inline element need none.
    var countsAsBlock: Bool {
        guard let tag, tag != .hr else { return false }
        return tag.isBlock || tag == .img || tag == .svg
    }

    /// The items of a list, the cells of a table, or the paragraphs of a callout.
    var innerPassages: [HTMLNode] {
        guard tag != .p, tag != .blockquote, tag != .figure else { return [] }
        // One with a link is mostly the title of a page.
        return descendants { $0 == .li || $0 == .p || $0 == .td || $0 == .dd }.filter { passage in
            passage.descendants { $0 == .a || $0 == .cite }.isEmpty
        }
    }

    /// The `code` elements that are in no block of code, with itself if it is one.
    var inlineCode: [HTMLNode] {
        var listing: HTMLNode?
        return ([self] + descendants { $0 == .pre || $0 == .code }).filter { element in
            if listing?.contains(element) == true { return false }
            if element.tag == .pre { listing = element }
            return element.tag == .code
        }
    }

    /// How many items of lists and rows of tables it holds.
    var rowCount: Int { tag == .p ? 0 : descendants { $0 == .li || $0 == .tr }.count }

    static let codeNoun: String = "block of code"
    static let paragraphNoun: String = "paragraph"

    var blockNoun: String {
        if CodeElement(self) != nil { return Self.codeNoun }
        if tag?.headingLevel != nil { return "heading" }
        if tag == .table || hasClass("table-wrap") { return "table" }
        return switch tag {
        case .ul, .ol, .dl: "list"
        case .li: "item"
        case .figure, .svg, .img: "figure"
        case .aside, .blockquote: "callout"
        case .td: "cell"
        default: Self.paragraphNoun
        }
    }
}
