import LessonLoading
import LessonSyntax

/// Turns places into source ranges, and those into locations. It is fastest when asked in the order of the file.
struct Locator {
    private let file: LoadedFile
    private var offsets: StringOffsetFinder = StringOffsetFinder()
    private var positions: PositionFinder

    init(_ file: LoadedFile) {
        self.file = file
        positions = PositionFinder((file.draft?.source ?? file.document.source).bytes)
    }

    mutating func sourceRange(of place: Place) -> Range<Int> {
        switch place {
        case .value(let node): return node.range
        case .source(let range): return range
        case .inside(let node, let range):
            let start: Int = offsets.sourceOffset(of: range.lowerBound, in: node)
            // A copy goes on to the end, since the next place may start before it.
            var ahead: StringOffsetFinder = offsets
            return start..<ahead.sourceOffset(of: range.upperBound, in: node)
        }
    }

    mutating func fix(for mend: Mend) -> Fix {
        let edits: [Fix.Edit] = mend.edits.map { place, text in
            guard case .inside = place else { return Fix.Edit(range: sourceRange(of: place), text: text) }
            return Fix.Edit(range: sourceRange(of: place), text: JSONValue.escaping(text))
        }
        return Fix(safety: mend.safety, edits: edits)
    }

    mutating func location(of place: Place, in range: Range<Int>) -> Location {
        if let draft = file.draft {
            let inside: Range<Int>? = if case .inside(_, let inside) = place { inside } else { nil }
            let node: JSONNode? = place.node
            let own: Range<Int> = node.map { draft.sourceRange(of: $0.pointer, inside: inside) } ?? range
            return Location(
                path: file.input.path, start: positions.position(at: own.lowerBound), pointer: node?.pointer ?? "",
                excerpt: Excerpt(of: own, in: draft.source.bytes))
        }
        let pointer: String =
            switch place {
            case .value(let node), .inside(let node, _): node.pointer
            case .source: file.document.pointer(at: range.lowerBound)
            }
        let showsText: Bool = range != 0..<0 || (file.document.root != nil)
        return Location(
            path: file.input.path, start: positions.position(at: range.lowerBound), pointer: pointer,
            excerpt: showsText ? Excerpt(of: range, in: file.document.source.bytes) : nil)
    }

    /// The rule, the pointer without its indices, and the faulty text where that is short.
    func fingerprint(of place: Place, in range: Range<Int>, rule: String) -> String {
        let steps: [String] = (place.node?.pointer ?? file.document.pointer(at: range.lowerBound)).split(separator: "/")
            .map(String.init)
        var text: String =
            range.count > 400 || range.isEmpty ? "" : String(decoding: file.document.source.bytes[range], as: UTF8.self)
        // By value, so that laying the file out again changes nothing.
        if case .value(let node) = place, !text.isEmpty {
            text = node.kind == .object || node.kind == .array ? "" : node.string ?? text
        }
        if case .inside = place { text = JSONDocument(SourceText("\"\(text)\"")).root?.string ?? text }
        return StableHash(of: [rule, text] + steps.filter { Int($0) == nil }).hex
    }

    mutating func location(of place: Place) -> Location { location(of: place, in: sourceRange(of: place)) }
}
