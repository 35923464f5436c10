import LessonSyntax

extension HTMLNode {
    /// The items of a list, or the paragraphs of a callout.
    var innerPassages: [HTMLNode] {
        guard tag == .ul || tag == .ol || tag == .aside else { return [] }
        // One with a link is mostly the title of a page.
        return descendants { $0 == .li || $0 == .p }.filter { passage in
            passage.descendants { $0 == .a || $0 == .cite }.isEmpty
        }
    }

    /// How many items of lists and rows of tables it holds.
    var rowCount: Int { tag == .p ? 0 : descendants { $0 == .li || $0 == .tr }.count }

    static let codeNoun: String = "block of code"

    var blockNoun: String {
        if CodeElement(self) != nil { return Self.codeNoun }
        if tag?.headingLevel != nil { return "heading" }
        if tag == .table || hasClass("table-wrap") { return "table" }
        return switch tag {
        case .ul, .ol, .dl: "list"
        case .li: "item"
        case .figure, .svg, .img: "figure"
        case .aside, .blockquote: "callout"
        default: "paragraph"
        }
    }
}
