import LessonSyntax

/// Just enough of a file's prose to tell that a translation needs no closer look.
struct ProseOutline: Sendable {
    /// Shorter text is often the same in two languages.
    static let leastWords: Int = 5
    private static let usualNames: Int = 24

    /// A hash of what kind each block of the body is, and of how many helps there are.
    private var parts: StableHash = .init()
    /// A hash of the start of each longer text, in order of the hashes.
    private var openings: [UInt64] = []
    private var names: Set<String> = []

    init() {}

    init(_ file: LintFile) {
        openings.reserveCapacity(file.documents.count * 2)
        names.reserveCapacity(Self.usualNames)
        let body = file.body?.html
        for html in file.documents {
            html.forEachInlineCodeText { text in
                if isName(text) { names.insert(text) }
            }
            if html === body {
                addBlocks(of: html)
            } else {
                addOpening(of: nil, in: html)
            }
        }
        for name in file.titles + file.namesInCourse { addOpening(of: nil, in: name.html) }
        openings.sort()
        count(file.ownHelps)
        for item in file.items { count(item.helps) }
    }

    private mutating func count(_ all: [Helps]) {
        for helps in all { parts.add(part: String(helps.count)) }
    }

    private mutating func addBlocks(of body: HTMLDocument) {
        BodyBlock.forEach(among: body.roots) { block in
            let noun = block.noun
            parts.add(part: noun)
            guard block.first.tag != .figure, noun != HTMLNode.codeNoun else { return }
            if case let rows = block.first.rowCount, rows > 0 { parts.add(part: String(rows)) }
            addOpening(of: block, in: body)
            for passage in block.first.innerPassages {
                addOpening(of: BodyBlock(passage), in: body)
            }
        }
    }

    private mutating func addOpening(of block: BodyBlock?, in html: HTMLDocument) {
        let nodes = block.map { ($0.first, $0.last) }
        if let opening = html.digest(ofFirstWords: Self.leastWords, in: nodes) {
            openings.append(opening)
        }
    }

    /// The names in inline code that the original does not have as such.
    func names(missingFrom original: ProseOutline) -> Set<String> {
        names.subtracting(original.names)
    }

    /// Whether a part may be missing, or left as it was.
    func mayFallShort(of original: ProseOutline) -> Bool {
        parts.value != original.parts.value || sharesOpening(with: original)
    }

    private func sharesOpening(with other: ProseOutline) -> Bool {
        var rest = other.openings[...]
        return openings.contains { opening in
            while let next = rest.first, next < opening { rest.removeFirst() }
            return rest.first == opening
        }
    }
}
