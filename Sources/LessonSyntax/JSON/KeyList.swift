/// Names among which a key is found by its bytes, so that no string is made of it.
package struct KeyList: Sendable {
    /// All the names, one after another.
    private var bytes: [UInt8] = []
    private var names: [Range<Int>] = []

    package init(_ texts: [String]) {
        for text in texts {
            names.append(bytes.count..<bytes.count + text.utf8.count)
            bytes += text.utf8
        }
    }

    /// The place in the list of the key that `value` stands under.
    package func place(ofKeyOf value: JSONNode) -> Int? {
        let key = value.indexOfKey
        guard key != JSONDocument.nowhere else { return nil }
        let slot = value.document.slots[key]
        return bytes.withBytes { bytes in
            names.firstIndex { name in
                slot.maySpell(byteCount: name.count)
                    && value.document.spells(Bytes(rebasing: bytes[name]), at: key)
            }
        }
    }
}
