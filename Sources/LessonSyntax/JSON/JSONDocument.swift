/// Parsed JSON in which every value knows its place in the source.
package final class JSONDocument: Sendable {
    struct Entry: Sendable {
        var kind: JSONNode.Kind
        var needsUnescaping: Bool = false
        var start: Int32
        var end: Int32 = 0
        var parent: Int32
        /// The entry's place among its parent's children. An object's children are keys and values in turn.
        var ordinal: Int32
        var firstChild: Int32 = 0
        var childCount: Int32 = 0
    }

    package let source: SourceText
    /// In source order. When the reader had to stop, the last one says why, and there is no `root`.
    package let faults: [JSONFault]
    let entries: [Entry]
    let children: [Int32]
    private let isComplete: Bool
    private let hasSuspiciousEscape: Bool

    package init(_ source: SourceText) {
        self.source = source
        var parsed: JSONParser.Output = JSONParser.Output()
        if let offset = source.firstUndecodable {
            let isCutOff: Bool = offset + 3 == source.bytes.count
            parsed.faults = [
                source.looksBinary
                    ? JSONFault(.binary, at: 0..<0)
                    : JSONFault(isCutOff ? .truncated : .undecodable, at: offset..<offset + 3)
            ]
        } else {
            // Strictly first, so that no repair can ever change how valid JSON reads.
            parsed = JSONParser.parse(source.bytes, repairing: false)
            if !parsed.isComplete { parsed = JSONParser.parse(source.bytes, repairing: true) }
            if !parsed.isComplete, source.looksBinary { parsed.faults = [JSONFault(.binary, at: 0..<0)] }
        }
        faults = parsed.faults
        entries = parsed.entries
        children = parsed.children
        isComplete = parsed.isComplete
        hasSuspiciousEscape = parsed.hasSuspiciousEscape
    }

    package var root: JSONNode? { isComplete ? JSONNode(document: self, index: 0) : nil }

    /// The index of an object's last value with this key, or -1.
    func value(under key: Bytes, in object: Int) -> Int {
        source.bytes.withUnsafeBufferPointer { bytes in
            let first: Int = Int(entries[object].firstChild)
            var place: Int = first &+ Int(entries[object].childCount) &- 2
            while place >= first {
                let index: Int = Int(children[place])
                let name: Range<Int> = Int(entries[index].start) &+ 1..<Int(entries[index].end) &- 1
                let isMatch: Bool =
                    entries[index].needsUnescaping
                    ? JSONEscapes.decode(bytes, name).utf8.elementsEqual(key)
                    : name.count == key.count && key.indices.allSatisfy { key[$0] == bytes[name.lowerBound &+ $0] }
                if isMatch { return index &+ 1 }
                place &-= 2
            }
            return -1
        }
    }

    /// Every string that is a value rather than a key.
    package var strings: [JSONNode] {
        guard isComplete else { return [] }
        return entries.indices.map { JSONNode(document: self, index: $0) }.filter {
            $0.kind == .string && ($0.parent.kind != .object || $0.key.exists)
        }
    }

    /// Each control character and each direction override, with its place in its string's decoded text.
    package var suspiciousCharacters: [(scalar: Unicode.Scalar, string: JSONNode, range: Range<Int>)] {
        guard hasSuspiciousEscape || source.mayHaveSuspiciousCharacters else { return [] }
        return strings.flatMap { node in
            var end: Int = 0
            return (node.string ?? "").unicodeScalars.compactMap { scalar in
                end += UTF8.width(scalar)
                return scalar.isSuspicious ? (scalar, node, end - UTF8.width(scalar)..<end) : nil
            }
        }
    }

    /// The JSON Pointer of the innermost value around `offset`, as far as the text could be read.
    package func pointer(at offset: Int) -> String {
        var (low, high): (Int, Int) = (0, entries.count)
        while low < high {
            let middle: Int = (low + high) / 2
            if entries[middle].start <= offset { low = middle + 1 } else { high = middle }
        }
        var index: Int = low - 1
        while index > 0, entries[index].end != 0, entries[index].end <= offset { index = Int(entries[index].parent) }
        return index < 0 ? "" : JSONNode(document: self, index: index).pointer
    }
}
