import LessonSyntax

extension HTMLNode {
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
        case .figure, .svg, .img, .video, .audio, .iframe, .object, .embed: "figure"
        case .aside, .blockquote: "callout"
        case .td: "cell"
        default: Self.paragraphNoun
        }
    }
}
