import LessonSyntax

/// What a reader sees as one block of a body: an element such as `p`, or loose text between those.
struct BodyBlock {
    let first: HTMLNode
    /// The text and the inline elements that go on from `first`.
    private(set) var rest: [HTMLNode] = []

    let noun: String

    /// What loose text is called that goes on after a block. A translation need not have it.
    static let sequelNoun: String = "text"

    init(_ element: HTMLNode) {
        first = element
        noun = element.blockNoun
    }

    /// `nil` for nodes without words, such as the full stop after a listing.
    private init?(loose nodes: ArraySlice<HTMLNode>, isSequel: Bool) {
        let shown = nodes.drop { $0.tag == nil && $0.text.isBlank }
        guard let first = shown.first, shown.contains(where: \.saysSomething) else { return nil }
        self.first = first
        rest = Array(shown.dropFirst())
        noun = isSequel ? Self.sequelNoun : HTMLNode.paragraphNoun
    }

    var nodes: [HTMLNode] { [first] + rest }
    var last: HTMLNode { rest.last ?? first }

    /// Calls `body` with each block in order. An element that only groups blocks is none itself.
    static func forEach(among nodes: [HTMLNode], _ body: (BodyBlock) -> Void) {
        var looseStart = 0
        var hasLooseText = false
        for index in 0...nodes.count where index == nodes.count || nodes[index].standsAlone {
            if let loose = BodyBlock(loose: nodes[looseStart..<index], isSequel: hasLooseText) {
                body(loose)
                hasLooseText = true
            }
            looseStart = index + 1
            guard index < nodes.count, nodes[index].tag != .hr else { continue }
            if nodes[index].isWrapper {
                forEach(among: nodes[index].children, body)
            } else {
                body(BodyBlock(nodes[index]))
            }
        }
    }

    static func all(in html: HTMLDocument) -> [BodyBlock] {
        var blocks: [BodyBlock] = []
        forEach(among: html.roots) { blocks.append($0) }
        return blocks
    }
}

extension HTMLNode {
    fileprivate var standsAlone: Bool {
        tag.map { $0.isBlock || $0.isMedia || $0 == .svg } ?? false
    }

    fileprivate var isWrapper: Bool {
        switch tag {
        case .div, .section, .article, .main, .header, .footer, .details:
            // A picture within a line of text leaves that a paragraph.
            blockNoun == Self.paragraphNoun
                && children.contains { $0.standsAlone && $0.tag != .img }
        default: false
        }
    }

    fileprivate var saysSomething: Bool {
        guard tag?.isUnseen != true else { return false }
        return text.contains { $0.isLetter || $0.isNumber }
            || (tag != nil && !descendants(where: \.isMedia).isEmpty)
    }
}
