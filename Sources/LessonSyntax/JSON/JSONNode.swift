/// A place in a JSON document. Like a path, it may lead nowhere: then its kind is `absent`.
package struct JSONNode: Sendable {
    package enum Kind: UInt8, Sendable {
        case absent, null, boolean, number, string, array, object
    }

    package let document: JSONDocument
    /// Identifies the node within its document; -1 where it is absent.
    package let index: Int

    package var kind: Kind { index < 0 ? .absent : entry.kind }
    package var exists: Bool { index >= 0 }
    package var range: Range<Int> { index < 0 ? 0..<0 : Int(entry.start)..<Int(entry.end) }
    private var entry: JSONDocument.Entry { document.entries[index] }
    private var absent: JSONNode { JSONNode(document: document, index: -1) }

    /// The number of elements or members.
    package var count: Int {
        switch kind {
        case .array: Int(entry.childCount)
        case .object: Int(entry.childCount) / 2
        default: 0
        }
    }

    package var parent: JSONNode { index <= 0 ? absent : JSONNode(document: document, index: Int(entry.parent)) }

    /// This value's place among its parent's elements or members.
    package var position: Int {
        index <= 0 ? 0 : Int(entry.ordinal) / (document.entries[Int(entry.parent)].kind == .object ? 2 : 1)
    }

    /// The key that this value stands under.
    package var key: JSONNode {
        parent.kind == .object && entry.ordinal % 2 == 1 ? JSONNode(document: document, index: index - 1) : absent
    }

    package subscript(position: Int) -> JSONNode {
        kind == .array && position >= 0 && position < count ? child(position) : absent
    }

    /// The value under `key`: of two equal keys the last, as in a browser.
    package subscript(key: String) -> JSONNode {
        guard kind == .object else { return absent }
        var key: String = key
        let found: Int = key.withUTF8 { document.value(under: $0, in: index) }
        return JSONNode(document: document, index: found)
    }

    /// An array's elements or an object's values, in source order.
    package var values: [JSONNode] {
        kind == .object ? (0..<count).map { child($0 * 2 + 1) } : (0..<count).map(child)
    }

    /// One of an object's members, by its place in the source.
    package func member(at position: Int) -> (key: String, value: JSONNode) {
        let key: JSONNode = child(position * 2)
        return (key.string ?? "", JSONNode(document: document, index: key.index + 1))
    }

    private func child(_ ordinal: Int) -> JSONNode {
        JSONNode(document: document, index: Int(document.children[Int(entry.firstChild) + ordinal]))
    }

    /// Whether this is a string with exactly the bytes of `text`.
    package func spells(_ text: String) -> Bool {
        guard kind == .string else { return false }
        let entry: JSONDocument.Entry = entry
        if entry.needsUnescaping { return string?.utf8.elementsEqual(text.utf8) ?? false }
        guard Int(entry.end - entry.start) - 2 == text.utf8.count else { return false }
        return document.source.bytes.withUnsafeBufferPointer {
            bytes in text.withBytes { own in own.indices.allSatisfy { own[$0] == bytes[Int(entry.start) + 1 + $0] } }
        }
    }

    package var string: String? {
        guard kind == .string else { return nil }
        let content: Range<Int> = Int(entry.start) + 1..<Int(entry.end) - 1
        return document.source.bytes.withUnsafeBufferPointer { bytes in
            entry.needsUnescaping ? JSONEscapes.decode(bytes, content) : String(valid: Bytes(rebasing: bytes[content]))
        }
    }

    /// The source text of the value.
    package var literal: String { document.source.bytes.withUnsafeBufferPointer { $0.string(range) } }

    /// A number without a fraction. JSON makes no difference between `1` and `1.0`.
    package var integer: Int? {
        guard kind == .number else { return nil }
        let first: UInt8 = document.source.bytes[Int(entry.start)]
        if entry.end - entry.start == 1 { return Int(first) - 0x30 }
        let text: String = literal
        return Int(text) ?? Double(text).flatMap { Int(exactly: $0) }
    }

    package var boolean: Bool? { kind == .boolean ? document.source.bytes[Int(entry.start)] == "t" : nil }

    /// The JSON Pointer to this value, or for a key, to its value.
    package var pointer: String {
        guard index > 0 else { return "" }
        guard parent.kind == .object else { return "\(parent.pointer)/\(entry.ordinal)" }
        var step: String = ""
        for scalar in ((key.exists ? key : self).string ?? "").unicodeScalars {
            step += scalar == "~" ? "~0" : scalar == "/" ? "~1" : String(scalar)
        }
        return "\(parent.pointer)/\(step)"
    }
}
