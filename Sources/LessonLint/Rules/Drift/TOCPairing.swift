import LessonModel
import LessonSyntax

/// Which toc entry is meant for which heading, so that one slip is one fault rather than a shift of
/// all the rest.
struct TOCPairing {
    private let headings: [TOCEntry]
    /// For each entry, the index of its heading, if it has one.
    private(set) var headingOfEntry: [Int?]

    init(_ entries: [TOCEntry], _ headings: [TOCEntry]) {
        self.headings = headings
        headingOfEntry = entries.map { _ in nil }
        // From the surest likeness to the weakest. With equal counts, the rest pair in order.
        pair(entries) { $0.id + "\n" + $0.reading }
        pair(entries) { $0.reading }
        pair(entries) { $0.id }
        if entries.count == headings.count { pair(entries) { _ in "" } }
    }

    private mutating func pair(_ entries: [TOCEntry], by key: (TOCEntry) -> String) {
        // Reversed, so that `popLast` hands them out in order.
        var free = Dictionary(grouping: unlistedHeadings.reversed()) {
            key(headings[$0])
        }
        for index in entries.indices where headingOfEntry[index] == nil {
            headingOfEntry[index] = free[key(entries[index])]?.popLast()
        }
    }

    var unlistedHeadings: [Int] {
        let listed = Set(headingOfEntry)
        return headings.indices.filter { !listed.contains($0) }
    }

    /// The first entry that stands too early, and the heading whose entry belongs there.
    var firstOutOfOrder: (entry: Int, heading: Int)? {
        let paired = headingOfEntry.indices.filter { headingOfEntry[$0] != nil }
        let headingsInOrder = headingOfEntry.compactMap { $0 }.sorted()
        return zip(paired, headingsInOrder).first { entry, heading in
            headingOfEntry[entry] != heading
        }
    }

    /// Whether each heading has its entry, in order, and there is no other.
    var isInStep: Bool { headingOfEntry == Array(headings.indices) }

    /// The toc with an entry for each heading. The entries that it has keep their bytes, and it
    /// keeps its layout.
    func rewritten(_ toc: JSONNode) -> String {
        guard !headings.isEmpty else { return "[]" }
        guard toc.count > 0 else { return JSONValue.array(headings.map(\.json)).compact }
        let source = toc.document.source.bytes
        func spacing(_ range: Range<Int>) -> String {
            String(decoding: source[range].filter(\.isSpace), as: UTF8.self)
        }
        let opening = spacing(toc.range.lowerBound..<toc[0].range.lowerBound)
        let closing = spacing(toc[toc.count - 1].range.upperBound..<toc.range.upperBound)
        let between =
            toc.count > 1 ? spacing(toc[0].range.upperBound..<toc[1].range.lowerBound) : opening
        let isIndented = opening.includes("\n") && toc[0].literal.includes("\n")
        var texts = headings.map {
            isIndented ? $0.json.indented.lines.joined(separator: opening) : $0.json.compact
        }
        for (entry, heading) in headingOfEntry.enumerated() {
            if let heading { texts[heading] = toc[entry].literal }
        }
        return "[" + opening + texts.joined(separator: "," + between) + closing + "]"
    }
}

extension TOCEntry {
    /// The text as a reader sees it.
    var reading: String { text.withoutInvisibleMarks.collapsingSpaces }

    package var json: JSONValue {
        .members(["id": .string(id), "text": .string(text), "level": .integer(level)])
    }
}
