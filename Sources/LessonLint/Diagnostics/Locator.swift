import LessonDrafts
import LessonSyntax
import LessonWorkspace

/// Turns places into bytes of the file, and those into locations.
///
/// It is fastest when asked in the order of the file.
struct Locator {
    /// A place and its bytes in the JSON. For a draft, that is the JSON which it stands for.
    struct Spot {
        let place: Place
        let bytes: Range<Int>
    }

    /// A fingerprint leaves out faulty text that is longer than this.
    private static let longestFingerprintedText: Int = 400

    private let file: LoadedFile
    private var offsets: StringOffsetFinder = .init()

    init(_ file: LoadedFile) {
        self.file = file
    }

    mutating func spot(of place: Place) -> Spot {
        Spot(place: place, bytes: bytes(of: place))
    }

    mutating func fix(for mend: Mend) -> Fix? {
        if let draft = file.draft { return Self.fix(for: mend, in: draft) }
        let edits = mend.edits.map { place, text in
            let isInString = place.rangeInString != nil
            return Fix.Edit(
                range: bytes(of: place), text: isInString ? JSONValue.escaping(text) : text)
        }
        return Fix(safety: mend.safety, edits: edits)
    }

    /// `nil` unless the Markdown spells each faulty text just as the JSON does.
    private static func fix(for mend: Mend, in draft: Draft) -> Fix? {
        var edits: [Fix.Edit] = []
        for (place, replacement) in mend.edits {
            guard let node = place.node, node.kind != .object, node.kind != .array else {
                return nil
            }
            let whole = node.string ?? node.literal
            let old = place.rangeInString.map(whole.slice) ?? whole
            // A whole value is replaced by JSON, whose quotes Markdown does without.
            let unquoted = JSONDocument(SourceText(replacement)).root?.string
            let new = place.rangeInString == nil ? unquoted ?? replacement : replacement
            guard let range = draft.range(of: old, near: node.pointer, inside: place.rangeInString)
            else { return nil }
            edits.append(Fix.Edit(range: range, text: new))
        }
        return Fix(safety: mend.safety, edits: edits)
    }

    /// The spots in the text that the author wrote.
    func locations(of spots: [Spot]) -> [Location] {
        let text = file.written.bytes
        let written = spots.map(writtenBytes)
        let ranges = SourceRange.locating(written, in: text)
        return spots.enumerated().map { index, spot in
            Location(
                path: file.input.path,
                range: ranges[index],
                pointer: pointer(to: spot),
                excerpt: hasTextToShow(spot) ? Excerpt(of: written[index], in: text) : nil)
        }
    }

    /// A hash of the rule, the faulty text and the pointer without its indices.
    ///
    /// Baselines hold it, so it must stay as it is.
    func fingerprint(of spot: Spot, rule: String) -> String {
        // Such a spot lies in the Markdown. The first baselines hold `draft-fault` as below.
        if let draft = file.draft, spot.place.node == nil, rule != Rule.draftFault.name {
            let rest = draft.source.bytes[spot.bytes.lowerBound...]
            let line = rest.prefix(Self.longestFingerprintedText).prefix { !$0.isLineBreak }
            return StableHash(of: [rule, String(decoding: line, as: UTF8.self)]).hex
        }
        let keys = pointerInJSON(to: spot)
            .split(separator: "/")
            .filter { Int($0) == nil }
            .map(String.init)
        return StableHash(of: [rule, faultyText(at: spot)] + keys).hex
    }

    private mutating func bytes(of place: Place) -> Range<Int> {
        switch place {
        case .value(let node):
            return node.range
        case .source(let range):
            return range
        case .inside(let node, let range):
            let start = offsets.sourceOffset(of: range.lowerBound, in: node)
            // A copy goes on to the end, since the next place may start before it.
            var ahead = offsets
            return start..<ahead.sourceOffset(of: range.upperBound, in: node)
        }
    }

    private func writtenBytes(of spot: Spot) -> Range<Int> {
        guard let draft = file.draft, let node = spot.place.node else { return spot.bytes }
        return draft.sourceRange(of: node.pointer, inside: spot.place.rangeInString)
    }

    private func pointer(to spot: Spot) -> String {
        // A fault in a draft's own text lies in no value.
        if file.draft != nil, spot.place.node == nil { return "" }
        return pointerInJSON(to: spot)
    }

    private func pointerInJSON(to spot: Spot) -> String {
        spot.place.node?.pointer ?? file.document.pointer(at: spot.bytes.lowerBound)
    }

    /// The start of a file that is no JSON may be anything, such as a picture.
    private func hasTextToShow(_ spot: Spot) -> Bool {
        file.draft != nil || file.document.root != nil || spot.bytes != 0..<0
    }

    /// By value, so that laying the file out again changes nothing.
    private func faultyText(at spot: Spot) -> String {
        guard (1...Self.longestFingerprintedText).contains(spot.bytes.count) else { return "" }
        let written = String(decoding: file.document.source.bytes[spot.bytes], as: UTF8.self)
        switch spot.place {
        case .source:
            return written
        case .value(let node):
            if node.kind == .object || node.kind == .array { return "" }
            return node.string ?? written
        case .inside:
            return JSONDocument(SourceText("\"\(written)\"")).root?.string ?? written
        }
    }
}

extension LoadedFile {
    /// It reads the file up to the place, so many places call for `locations(of:)`.
    func location(of place: Place) -> Location { locations(of: [place])[0] }

    /// It is fastest with the places in the order of the file.
    func locations(of places: [Place]) -> [Location] {
        guard !places.isEmpty else { return [] }
        var locator = Locator(self)
        let spots = places.map { locator.spot(of: $0) }
        return locator.locations(of: spots)
    }
}
