import LessonModel
import LessonSyntax

/// A piece of a file that is translated as one: a block of the body, a question, a hint.
final class TextPart {
    /// The top-level key that it stands under.
    let group: String
    let node: JSONNode
    /// That of the node, by which parts are paired.
    let pointer: String
    /// `nil` outside the body.
    let block: BodyBlock?
    /// What a reader sees, so that new markup or new line breaks are no change.
    let text: String
    private let html: HTMLDocument

    static let body: String = "html"

    private init(at node: JSONNode, block: BodyBlock?, html: HTMLDocument) {
        pointer = node.pointer
        group = String(decoding: pointer.utf8.dropFirst().prefix { $0 != "/" }, as: UTF8.self)
        self.node = node
        self.block = block
        self.html = html
        text = html.reading.collapsingSpaces
    }

    /// A block of the body, whose string is `body`.
    convenience init(block: BodyBlock, of body: JSONNode) {
        let html = HTMLDocument(block.nodes.map(\.outerHTML).joined())
        self.init(at: body, block: block, html: html)
    }

    /// In the order of the file, but for the titles, which come last.
    ///
    /// The body's parts are its outermost nodes, since stamps hold those.
    static func all(in file: LintFile) -> [TextPart] {
        let parts = (file.markup + file.titles + file.namesInCourse).flatMap {
            markup -> [TextPart] in
            guard !markup.html.showsNothing else { return [] }
            guard markup.node.index == file.body?.node.index else {
                return [TextPart(at: markup.node, block: nil, html: markup.html)]
            }
            return markup.html.roots.filter { $0.tag != nil || !$0.text.isBlank }.map {
                TextPart(block: BodyBlock($0), of: markup.node)
            }
        }
        return parts.filter { $0.group != "toc" }
    }

    /// The answers that are typed, or picked in a blank. They are translated, but are no markup.
    static func answers(in file: LintFile) -> [TextPart] {
        func part(_ texts: [String], at node: JSONNode) -> TextPart {
            let html = HTMLDocument(texts.joined(separator: " | ").escapedAsText)
            return TextPart(at: node, block: nil, html: html)
        }
        let parts = file.questions.flatMap { located -> [TextPart] in
            if let task = located.question.text {
                return [part(task.accept, at: located["accept"])]
            }
            return zip(located.question.cloze?.blanks ?? [], located["blanks"].values).map {
                part($0.answers + $0.options, at: $1)
            }
        }
        return parts.filter(\.node.exists)
    }

    /// The body as a reader sees it.
    static func blocks(in file: LintFile) -> [TextPart] {
        guard let body = file.body, !body.html.showsNothing else { return [] }
        return BodyBlock.all(in: body.html).map { TextPart(block: $0, of: body.node) }
    }

    /// The element of a block, or the start of its loose text.
    var element: HTMLNode? { block?.first }

    var place: Place { element.map { .inside(node, $0.range) } ?? .value(node) }

    /// Stamps hold it, so it must stay as it is.
    var hash: String { StableHash(of: [text]).hex.slice(8..<16) }

    /// How many of its words stand outside code and drawings.
    var proseWords: Int {
        guard element?.tag != .figure else { return 0 }
        return html.wordCount - Self.wordCount(of: html.inlineCode)
    }

    /// Whether two thirds of its words are the titles of links.
    var isMostlyLinks: Bool {
        let links = html.elements { $0 == .a }.filter { $0[attribute: "href"] != nil }
        return !links.isEmpty && Self.wordCount(of: links) * 3 >= html.wordCount * 2
    }

    private static func wordCount(of elements: [HTMLNode]) -> Int {
        elements.map { HTMLDocument($0.outerHTML).wordCount }.reduce(0, +)
    }

    /// Each span of code within a line, with its place.
    var inlineCode: [(text: String, place: Place)] {
        // A block's own `html` is written anew, so its offsets are not the file's.
        (block?.nodes.flatMap(\.inlineCode) ?? html.inlineCode).map {
            ($0.text, .inside(node, $0.range))
        }
    }
}
