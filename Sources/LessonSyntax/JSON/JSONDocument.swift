/// Parsed JSON in which every value knows its place in the source.
///
/// The tree is two flat arrays of small numbers, and a string is only decoded when it is asked
/// for, so parsing makes no allocation for each value. `JSONNode` is the way to read it.
@usableFromInline package final class JSONDocument: Sendable {
    /// How a string's source relates to its text.
    enum Spelling: Sendable {
        case verbatim
        /// It holds an escape, or something that was repaired.
        case escaped
    }

    /// What is stored of one key or value. `Limits.fileBytes` keeps offsets within 32 bits.
    struct Slot: Sendable {
        let kind: JSONNode.Kind
        var spelling: Spelling = .verbatim
        let start: Int32
        /// 0 if the reader had to stop inside the value.
        var end: Int32 = 0
        let parent: Int32
        /// The place among the parent's children. An object's children are keys and values in turn.
        let ordinal: Int32
        /// Where a container's children start in `children`.
        var firstChild: Int32 = 0
        var childCount: Int32 = 0

        @inline(__always) init(_ kind: JSONNode.Kind, start: Int, parent: Int, ordinal: Int) {
            self.kind = kind
            self.start = Int32(start)
            self.parent = Int32(parent)
            self.ordinal = Int32(ordinal)
        }

        /// A string's source without its quotes.
        @inline(__always) var content: Range<Int> { Int(start) &+ 1..<Int(end) &- 1 }

        /// A quick test that rules out most strings.
        @inline(__always) func maySpell(byteCount: Int) -> Bool {
            Int(end &- start) &- 2 == byteCount || spelling == .escaped
        }
    }

    /// A character and its place in its string's decoded text.
    package typealias PlacedScalar = (scalar: Unicode.Scalar, string: JSONNode, range: Range<Int>)

    /// The index of no slot. An optional would make a `JSONNode` larger than two registers.
    static let nowhere: Int = -1

    package let source: SourceText
    /// In source order. If the reader had to stop, the last one says why, and there is no `root`.
    package let faults: [JSONFault]
    /// In source order, so a value comes right after its key.
    let slots: [Slot]
    /// Indices into `slots`, with each container's children side by side.
    let children: [Int32]
    private let isComplete: Bool
    private let hasSuspiciousEscape: Bool
    private let hasNumberedASCII: Bool
    /// For each large object, its keys by their hashes. Ids are keys, so there may be thousands.
    private let keyTables: [Int: KeyTable]

    package init(_ source: SourceText) {
        let parsed = Self.parse(source)
        self.source = source
        faults = parsed.faults
        slots = parsed.slots
        children = parsed.children
        isComplete = parsed.isComplete
        hasSuspiciousEscape = parsed.hasSuspiciousEscape
        hasNumberedASCII = parsed.hasNumberedASCII
        keyTables = KeyTable.all(in: parsed, of: source)
    }

    private static func parse(_ source: SourceText) -> JSONParser.Output {
        var parsed: JSONParser.Output
        if let offset = source.firstUndecodable {
            let replacement = offset..<offset + UTF8.width("\u{FFFD}")
            let isCutOff = replacement.upperBound == source.bytes.count
            let fault = JSONFault(isCutOff ? .truncated : .undecodable, at: replacement)
            parsed = JSONParser.Output(faults: [fault])
        } else {
            // Strictly first, so that no repair can ever change how valid JSON reads.
            parsed = JSONParser.parse(source.bytes, repairing: false)
            if !parsed.isComplete { parsed = JSONParser.parse(source.bytes, repairing: true) }
        }
        if !parsed.isComplete, source.looksBinary {
            parsed.faults = [JSONFault(.binary, at: 0..<0)]
        }
        return parsed
    }

    /// The outermost value, if the text could be read to its end.
    package var root: JSONNode? { isComplete ? JSONNode(document: self, index: 0) : nil }

    /// Of keys and values. Each has an index below it.
    package var nodeCount: Int { slots.count }

    /// The node with this `index`.
    @inlinable package subscript(index: Int) -> JSONNode { JSONNode(document: self, index: index) }

    /// Whether the text may be the start of valid JSON whose end is missing.
    package var isCutOff: Bool {
        // A repair could take a misplaced quote for text, and so run on to the end.
        guard let fault = JSONParser.parse(source.bytes, repairing: false).faults.last else {
            return false
        }
        return fault.kind == .truncated
            || source.bytes.withBytes {
                JSONEscapes.isCutOffEscape(in: $0, at: fault.ranges[0].lowerBound)
            }
    }

    /// The index of an object's last value with this key, or `nowhere`.
    func value(under key: Bytes, in object: Int) -> Int {
        if slots[object].childCount >= KeyTable.leastChildCount, let table = keyTables[object] {
            guard let index = table.lastKey(hashingLike: key) else { return Self.nowhere }
            // If two keys share a hash, the search below tells them apart.
            if spells(key, at: index) { return index &+ 1 }
        }
        let firstKey = Int(slots[object].firstChild)
        var place = firstKey &+ Int(slots[object].childCount) &- 2
        while place >= firstKey {
            let index = Int(children[place])
            if slots[index].maySpell(byteCount: key.count), spells(key, at: index) {
                return index &+ 1
            }
            place &-= 2
        }
        return Self.nowhere
    }

    /// Whether the string at `index` has exactly these bytes.
    @inline(never) func spells(_ text: Bytes, at index: Int) -> Bool {
        let content = slots[index].content
        return source.bytes.withBytes { bytes in
            switch slots[index].spelling {
            case .verbatim: bytes.spells(text, in: content)
            case .escaped: JSONEscapes.decode(bytes, content).utf8.elementsEqual(text)
            }
        }
    }

    /// Every string that is a value rather than a key.
    package var strings: [JSONNode] {
        guard isComplete else { return [] }
        var strings: [JSONNode] = []
        for index in slots.indices where slots[index].kind == .string {
            let node = JSONNode(document: self, index: index)
            if node.parent.kind != .object || node.key.exists { strings.append(node) }
        }
        return strings
    }

    /// False if no string has this text, which must be ASCII without a quote or a slash.
    package func mayInclude(_ text: String) -> Bool { hasNumberedASCII || source.includes(text) }

    /// Each control character and each direction override.
    package var suspiciousCharacters: [PlacedScalar] {
        guard hasSuspiciousEscape || source.mayHaveSuspiciousCharacters else { return [] }
        var found: [PlacedScalar] = []
        for node in strings {
            var start = 0
            for scalar in (node.string ?? "").unicodeScalars {
                let end = start + UTF8.width(scalar)
                if scalar.isSuspicious { found.append((scalar, node, start..<end)) }
                start = end
            }
        }
        return found
    }

    /// The JSON Pointer of the innermost value around `offset`, as far as the text could be read.
    package func pointer(at offset: Int) -> String {
        var index = slots.indices.firstPassing { slots[$0].start > offset } - 1
        while index > 0, slots[index].end != 0, slots[index].end <= offset {
            index = Int(slots[index].parent)
        }
        return JSONNode(document: self, index: index).pointer
    }
}
