import LessonSyntax

/// Says which elements stand for a `style` attribute, at one place of some HTML.
///
/// An editor may raise a text by an element and by a style at once, and mean it once.
struct StyleMarks {
    /// The elements around this place that a style here would only repeat.
    private var open: Set<Tag> = []
    /// Those that a style has repeated so far.
    private var repeated: Set<Tag> = []

    /// The styles that a question can be about, as in "the underlined word".
    private static let marksByStyle: [(property: String, value: String, mark: Tag)] = [
        ("text-decoration", "underline", .u), ("text-decoration", "line-through", .s),
        ("font-weight", "bold", .strong), ("font-style", "italic", .em),
        ("vertical-align", "super", .sup), ("vertical-align", "sub", .sub),
    ]

    func needed(for node: HTMLNode) -> [Tag] {
        let styled = Self.marks(inStyleOf: node)
        guard !styled.isEmpty else { return [] }
        // The element itself, and those that hold all of its content.
        let nested = sequence(first: node) { element in
            let shown = element.children.filter { $0.tag != nil || !$0.text.isBlank }
            return shown.count == 1 ? shown[0] : nil
        }
        let present = open.union(nested.compactMap(\.tag))
        return styled.filter { !present.contains($0) }
    }

    func entering(_ tags: [Tag]) -> StyleMarks {
        var inner = self
        inner.open.formUnion(Self.marksByStyle.map(\.mark).filter(tags.contains))
        return inner
    }

    /// After text without such a style, one is meant again, as for an exponent's own exponent.
    mutating func pass(_ node: HTMLNode) {
        guard !open.isEmpty, !node.text.isBlank else { return }
        let elements = [node] + node.descendants { _ in true }
        repeated.formUnion(elements.flatMap(Self.marks(inStyleOf:)))
        open.formIntersection(repeated)
    }

    private static func marks(inStyleOf node: HTMLNode) -> [Tag] {
        guard node.range(ofAttribute: "style") != nil, holdsOnlyText(node) else { return [] }
        return marksByStyle.filter { node.hasStyle($0.property, $0.value) }.map(\.mark)
    }

    /// Whether an inline element may stand around its content.
    private static func holdsOnlyText(_ node: HTMLNode) -> Bool {
        node.children.allSatisfy { child in
            child.tag.map { !$0.isBlock && ![.tr, .td, .th, .tbody].contains($0) } ?? true
        }
    }
}
