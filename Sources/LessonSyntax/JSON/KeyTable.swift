/// Finds a key of a large JSON object without a search through all of them.
struct KeyTable: Sendable {
    /// An object with fewer keys and values than this is as quickly searched.
    static let leastChildCount: Int32 = 128

    /// The slot of the last key with each hash.
    private var slots: [UInt64: Int32] = [:]

    /// A table for each object that needs one, by the object's slot.
    static func all(in parsed: JSONParser.Output, of source: SourceText) -> [Int: KeyTable] {
        guard parsed.isComplete else { return [:] }
        var tables: [Int: KeyTable] = [:]
        for (index, slot) in parsed.slots.enumerated()
        where slot.childCount >= leastChildCount && slot.kind == .object {
            tables[index] = source.bytes.withBytes { KeyTable(of: slot, in: parsed, bytes: $0) }
        }
        return tables
    }

    private init(of object: JSONDocument.Slot, in parsed: JSONParser.Output, bytes: Bytes) {
        let end = object.firstChild + object.childCount
        for place in stride(from: object.firstChild, to: end, by: 2) {
            let key = parsed.children[Int(place)]
            let text = JSONEscapes.decode(bytes, parsed.slots[Int(key)].content)
            slots[text.withBytes(Self.hash)] = key
        }
    }

    /// The slot of a key that is very likely `text`. With `nil`, the object does not have it.
    func lastKey(hashingLike text: Bytes) -> Int? {
        slots[Self.hash(of: text)].map(Int.init)
    }

    private static func hash(of text: Bytes) -> UInt64 {
        var hash = StableHash()
        for byte in text { hash.add(byte) }
        return hash.value
    }
}
