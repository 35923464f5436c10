import LessonSyntax

/// Just enough of a file's prose to tell that a translation needs no closer look.
struct ProseOutline: Sendable {
    /// Shorter text is often the same in two languages.
    private static let leastBytes: Int = 24

    private var blocks: Int = 0
    /// A hash of the start of each longer text.
    private var openings: Set<Int> = []
    private var names: Set<String> = []

    init() {}

    init(_ file: LintFile) {
        for markup in file.markup {
            let source = markup.html.source.utf8
            if !markup.html.isPlainText {
                for code in markup.html.inlineCode { names.insert(code.text) }
            }
            if markup.node.index != file.body?.node.index {
                addOpening(of: source[...])
                continue
            }
            for block in markup.html.roots where block.tag != nil {
                blocks += 1
                guard block.tag != .figure, CodeElement(block) == nil else { continue }
                addOpening(of: block.outerHTML[...].utf8)
            }
        }
    }

    private mutating func addOpening(of text: Substring.UTF8View) {
        guard text.count >= Self.leastBytes else { return }
        var hash = text.count
        for byte in text.prefix(Self.leastBytes * 4) { hash = hash &* 31 &+ Int(byte) }
        openings.insert(hash)
    }

    /// The inline code that the original does not have as such.
    func names(missingFrom original: ProseOutline) -> Set<String> {
        names.subtracting(original.names)
    }

    /// Whether a part may be missing, or left as it was.
    func mayFallShort(of original: ProseOutline) -> Bool {
        blocks != original.blocks || !openings.isDisjoint(with: original.openings)
    }
}
