import LessonSyntax

/// What a reader sees as one block of a body: an element such as `p`, or loose text between those.
struct BodyBlock {
    let first: HTMLNode
    /// The text and the inline elements that go on from `first`.
    private(set) var rest: [HTMLNode] = []

    init(_ first: HTMLNode) { self.first = first }

    var nodes: [HTMLNode] { [first] + rest }
    var last: HTMLNode { rest.last ?? first }
    var noun: String { rest.isEmpty ? first.blockNoun : HTMLNode.paragraphNoun }

    /// Calls `body` with each block in order. An element that only groups blocks is none itself.
    static func forEach(among nodes: [HTMLNode], _ body: (BodyBlock) -> Void) {
        var loose: BodyBlock?
        for node in nodes {
            guard node.tag?.isBlock == true || node.tag == .svg else {
                if loose != nil {
                    loose?.rest.append(node)
                } else if !node.isBlank {
                    loose = BodyBlock(node)
                }
                continue
            }
            if let loose { body(loose.trimmed) }
            loose = nil
            if node.isWrapper {
                forEach(among: node.children, body)
            } else if node.tag != .hr {
                body(BodyBlock(node))
            }
        }
        if let loose { body(loose.trimmed) }
    }

    static func all(in html: HTMLDocument) -> [BodyBlock] {
        var blocks: [BodyBlock] = []
        forEach(among: html.roots) { blocks.append($0) }
        return blocks
    }

    private var trimmed: BodyBlock {
        var block = self
        while block.rest.last?.isBlank == true { block.rest.removeLast() }
        return block
    }
}

extension HTMLNode {
    fileprivate var isWrapper: Bool {
        switch tag {
        case .div, .section, .article, .main, .header, .footer, .details:
            blockNoun == Self.paragraphNoun
                && children.contains { $0.tag?.isBlock == true || $0.tag == .svg }
        default: false
        }
    }

    /// As spaces between blocks are, and an anchor without text.
    fileprivate var isBlank: Bool {
        guard let tag else { return text.isBlank }
        if tag.isMedia || !descendants(where: \.isMedia).isEmpty { return false }
        return tag.isUnseen || text.isBlank
    }
}
