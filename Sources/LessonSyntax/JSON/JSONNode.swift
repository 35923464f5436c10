/// A place in a JSON document. Like a path, it may lead nowhere: then its kind is `absent`.
///
/// So `root["quiz"][0]["prompt"].string` needs no check until its end.
@usableFromInline package struct JSONNode: Sendable {
    package enum Kind: Sendable {
        case absent, null, boolean, number, string, array, object
    }

    @usableFromInline package let document: JSONDocument
    /// Identifies the node within its document; negative where it is absent.
    @usableFromInline package let index: Int

    @inlinable init(document: JSONDocument, index: Int) {
        self.document = document
        self.index = index
    }

    @inlinable package var exists: Bool { index >= 0 }
    package var kind: Kind { exists ? slot.kind : .absent }
    /// The value's bytes in the source, quotes and brackets included.
    package var range: Range<Int> { exists ? Int(slot.start)..<Int(slot.end) : 0..<0 }

    private var slot: JSONDocument.Slot { document.slots[index] }
    private var hasParent: Bool { index > 0 }
    private var absent: JSONNode { node(at: JSONDocument.nowhere) }

    private func node(at index: Int) -> JSONNode { JSONNode(document: document, index: index) }
}

// MARK: Moving about

extension JSONNode {
    /// The number of elements or members.
    package var count: Int {
        switch kind {
        case .array: Int(slot.childCount)
        case .object: Int(slot.childCount) / 2
        case .absent, .null, .boolean, .number, .string: 0
        }
    }

    /// The array or object that holds this value.
    package var parent: JSONNode { hasParent ? node(at: Int(slot.parent)) : absent }

    /// This value's place among its parent's elements or members.
    package var position: Int {
        guard hasParent else { return 0 }
        let ordinal = Int(slot.ordinal)
        return document.slots[Int(slot.parent)].kind == .object ? ordinal / 2 : ordinal
    }

    /// The key that this value stands under.
    @inlinable package var key: JSONNode { JSONNode(document: document, index: indexOfKey) }

    /// An array's element.
    @inlinable package subscript(position: Int) -> JSONNode {
        JSONNode(document: document, index: index(at: position))
    }

    /// The value under `key`: of two equal keys the last, as in a browser.
    @inlinable package subscript(key: String) -> JSONNode {
        JSONNode(document: document, index: index(under: key))
    }

    /// The value of one of an object's members, by its place in the source.
    @inlinable package func value(at position: Int) -> JSONNode {
        JSONNode(document: document, index: indexOfValue(at: position))
    }

    // The steps above are inlined around these, so that a path of several counts no references.

    @usableFromInline var indexOfKey: Int {
        let isMemberValue = parent.kind == .object && !slot.ordinal.isMultiple(of: 2)
        return isMemberValue ? index - 1 : JSONDocument.nowhere
    }

    @usableFromInline func indexOfValue(at position: Int) -> Int { child(position * 2 + 1).index }

    @usableFromInline func index(at position: Int) -> Int {
        guard kind == .array, position >= 0, position < count else { return JSONDocument.nowhere }
        return child(position).index
    }

    @usableFromInline func index(under key: String) -> Int {
        guard kind == .object else { return JSONDocument.nowhere }
        return key.withBytes { document.value(under: $0, in: index) }
    }

    /// An array's elements or an object's values, in source order.
    package var values: [JSONNode] {
        let isObject = kind == .object
        return (0..<count).map { child(isObject ? $0 * 2 + 1 : $0) }
    }

    /// What stands under `key` in each of the `values`.
    package func values(under key: String) -> [JSONNode] {
        let isObject = kind == .object
        return (0..<count).map { child(isObject ? $0 * 2 + 1 : $0)[key] }
    }

    /// False if it is certain that an object's keys all differ. It makes no string to tell.
    package var mayRepeatKey: Bool {
        // A bit for each hash that has been met. Many keys fill them all, and leave it open.
        var met: SIMD16<UInt64> = .zero
        return document.source.bytes.withBytes { bytes in
            for position in 0..<count {
                let key = child(position * 2).slot
                var hash = StableHash()
                for offset in key.content {
                    // An escape or a normal form can spell the same key in another way.
                    if bytes[offset].isBeyondASCII || bytes[offset] == "\\" { return true }
                    hash.add(bytes[offset])
                }
                let word = Int(hash.value & 15)
                let bit = UInt64(1) &<< (hash.value >> 4)
                if met[word] & bit != 0 { return true }
                met[word] |= bit
            }
            return false
        }
    }

    private func child(_ ordinal: Int) -> JSONNode {
        node(at: Int(document.children[Int(slot.firstChild) + ordinal]))
    }

    /// The JSON Pointer (RFC 6901) to this value, or for a key, to its value.
    package var pointer: String {
        guard hasParent else { return "" }
        var pointer = parent.pointer
        pointer += "/"
        pointer += step
        return pointer
    }

    /// The last part of the `pointer`.
    private var step: String {
        guard parent.kind == .object else { return String(slot.ordinal) }
        let name = (key.exists ? key : self).string ?? ""
        guard name.utf8.contains(where: { $0 == "~" || $0 == "/" }) else { return name }
        return name.replacing(bytes: "~", with: "~0").replacing(bytes: "/", with: "~1")
    }
}

// MARK: Reading values

extension JSONNode {
    /// Whether this is a string with exactly the bytes of `text`. It seldom needs to decode.
    package func spells(_ text: String) -> Bool {
        guard kind == .string, slot.maySpell(byteCount: text.utf8.count) else { return false }
        return text.withBytes { document.spells($0, at: index) }
    }

    /// A string's text, which is decoded anew each time.
    package var string: String? {
        guard kind == .string else { return nil }
        let slot = slot
        return document.source.bytes.withUnsafeBufferPointer { bytes in
            switch slot.spelling {
            case .verbatim: String(valid: Bytes(rebasing: bytes[slot.content]))
            case .escaped: JSONEscapes.decode(bytes, slot.content)
            }
        }
    }

    /// The source text of the value.
    package var literal: String {
        document.source.bytes.withUnsafeBufferPointer { $0.string(range) }
    }

    /// A number without a fraction. JSON makes no difference between `1` and `1.0`.
    package var integer: Int? {
        guard kind == .number else { return nil }
        // Most numbers in a lesson are one digit, which needs no string.
        if slot.end - slot.start == 1 { return Int(firstByte - UInt8(ascii: "0")) }
        let text = literal
        return Int(text) ?? Double(text).flatMap { Int(exactly: $0) }
    }

    package var boolean: Bool? { kind == .boolean ? firstByte == "t" : nil }

    private var firstByte: UInt8 { document.source.bytes[Int(slot.start)] }
}
