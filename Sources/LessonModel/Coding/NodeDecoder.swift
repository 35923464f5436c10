import LessonSyntax

/// Decodes the models from located JSON, and never fails on what the shape walk has reported.
///
/// A value of the wrong type counts as missing, and a missing one that a model requires decodes as empty, or as -1.
/// So a broken question still takes its place, and the rest of it can still be checked.
struct NodeDecoder: Decoder {
    let node: JSONNode
    let unusable: Set<Int>

    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    func decoder(for child: JSONNode) -> NodeDecoder { NodeDecoder(node: child, unusable: unusable) }

    func value<Value: Decodable>(_ type: Value.Type) throws -> Value {
        if type == String.self { return unsafeBitCast(node.string ?? "", to: Value.self) }
        if type == Int.self { return unsafeBitCast(node.integer ?? -1, to: Value.self) }
        if type == JSONValue.self { return unsafeBitCast(JSONValue(node), to: Value.self) }
        return try Value(from: self)
    }

    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
        KeyedDecodingContainer(ObjectContainer<Key>(self))
    }

    func unkeyedContainer() -> any UnkeyedDecodingContainer { ArrayContainer(decoder: self) }
    func singleValueContainer() -> any SingleValueDecodingContainer { self }
}

extension NodeDecoder: SingleValueDecodingContainer {
    func decodeNil() -> Bool { node.kind == .null }
    func decode(_ type: Bool.Type) -> Bool { node.boolean ?? false }
    func decode(_ type: String.Type) -> String { node.string ?? "" }
    func decode(_ type: Int.Type) -> Int { node.integer ?? -1 }
    func decode(_ type: Double.Type) -> Double { node.kind == .number ? Double(node.literal) ?? -1 : -1 }

    func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        // Other number types would ask this very method again, for ever.
        guard !(type is any Numeric.Type) else {
            throw DecodingError.typeMismatch(type, .init(codingPath: [], debugDescription: "No model holds this type."))
        }
        return try value(type)
    }
}

private struct ObjectContainer<Key: CodingKey>: KeyedDecodingContainerProtocol {
    private let decoder: NodeDecoder
    private var members: [(key: String, value: JSONNode)] = []
    /// Only for objects too large to search.
    private var places: [String: Int] = [:]

    init(_ decoder: NodeDecoder) {
        self.decoder = decoder
        guard decoder.node.kind == .object else { return }
        let isLarge: Bool = decoder.node.count > 24
        members.reserveCapacity(decoder.node.count)
        for value in decoder.node.values {
            let key: String = value.key.string ?? ""
            if let earlier = place(of: key) {
                members[earlier].value = value
            } else {
                if isLarge { places[key] = members.count }
                members.append((key, value))
            }
        }
    }

    private func place(of key: String) -> Int? { places.isEmpty ? members.firstIndex { $0.key == key } : places[key] }

    private func child(_ key: Key) -> NodeDecoder {
        decoder.decoder(for: place(of: key.stringValue).map { members[$0].value } ?? decoder.node[-1])
    }

    var codingPath: [any CodingKey] { [] }

    var allKeys: [Key] {
        members.compactMap { decoder.unusable.contains($0.value.index) ? nil : Key(stringValue: $0.key) }
    }

    func contains(_ key: Key) -> Bool { child(key).node.exists && !decoder.unusable.contains(child(key).node.index) }
    func decodeNil(forKey key: Key) -> Bool { child(key).decodeNil() }
    func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value { try child(key).value(type) }

    func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Key) -> KeyedDecodingContainer<
        Nested
    > {
        child(key).container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedDecodingContainer { child(key).unkeyedContainer() }
    func superDecoder() -> any Decoder { decoder }
    func superDecoder(forKey key: Key) -> any Decoder { child(key) }
}

private struct ArrayContainer: UnkeyedDecodingContainer {
    let decoder: NodeDecoder
    var currentIndex: Int = 0

    var codingPath: [any CodingKey] { [] }
    var count: Int? { decoder.node.kind == .array ? decoder.node.count : 0 }
    var isAtEnd: Bool { currentIndex >= count ?? 0 }

    private mutating func next() -> NodeDecoder {
        currentIndex += 1
        return decoder.decoder(for: decoder.node[currentIndex - 1])
    }

    mutating func decodeNil() -> Bool { decoder.node[currentIndex].kind == .null && next().decodeNil() }
    mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try next().value(type) }

    mutating func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type) -> KeyedDecodingContainer<Nested> {
        next().container(keyedBy: type)
    }

    mutating func nestedUnkeyedContainer() -> any UnkeyedDecodingContainer { next().unkeyedContainer() }
    mutating func superDecoder() -> any Decoder { next() }
}

extension JSONNode {
    /// `unusable` holds the indices of the values that count as missing.
    package func decoded<Value: Decodable>(without unusable: Set<Int> = []) -> Value? {
        try? Value(from: NodeDecoder(node: self, unusable: unusable))
    }
}
