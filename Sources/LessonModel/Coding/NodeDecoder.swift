import LessonSyntax

/// Decodes from located JSON, and never fails on what the shape walk has reported.
///
/// A value of the wrong type counts as missing, and a missing one that a model requires decodes as
/// a stand-in. So a broken question still takes its place, and the rest of it can be checked.
struct NodeDecoder: Decoder {
    /// Stands in for a missing number. It is neither an index nor a line.
    private static let missingNumber: Int = -1

    /// What is known of the whole document. As one object, it keeps a decoder cheap to copy.
    private final class Context {
        let unusable: Set<Int>
        let knownText: (JSONNode) -> String?

        init(unusable: Set<Int>, knownText: @escaping (JSONNode) -> String?) {
            self.unusable = unusable
            self.knownText = knownText
        }
    }

    let node: JSONNode
    private let context: Context

    /// - Parameters:
    ///   - unusable: The indices of the values that count as missing.
    ///   - knownText: Gives the text of a string that has been decoded already.
    init(
        node: JSONNode, unusable: Set<Int>,
        knownText: @escaping (JSONNode) -> String? = { _ in nil }
    ) {
        self.node = node
        context = Context(unusable: unusable, knownText: knownText)
    }

    private init(node: JSONNode, context: Context) {
        self.node = node
        self.context = context
    }

    var codingPath: [any CodingKey] { [] }
    var userInfo: [CodingUserInfoKey: Any] { [:] }

    func decoder(for child: JSONNode) -> NodeDecoder {
        NodeDecoder(node: child, context: context)
    }

    /// Whether the value is there, and of the right type.
    func isUsable(_ child: JSONNode) -> Bool {
        child.exists && (context.unusable.isEmpty || !context.unusable.contains(child.index))
    }

    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> {
        KeyedDecodingContainer(ObjectContainer<Key>(self))
    }

    func unkeyedContainer() -> any UnkeyedDecodingContainer { ArrayContainer(decoder: self) }
    func singleValueContainer() -> any SingleValueDecodingContainer { self }

    fileprivate func value<Value: Decodable>(_ type: Value.Type) throws -> Value {
        // `JSONValue.init(from:)` tries one type after another, and here the first never fails.
        if type == JSONValue.self, let value = JSONValue(node) as? Value { return value }
        return try Value(from: self)
    }
}

extension NodeDecoder: SingleValueDecodingContainer {
    func decodeNil() -> Bool { node.kind == .null }
    func decode(_ type: Bool.Type) -> Bool { node.boolean ?? false }
    func decode(_ type: Int.Type) -> Int { node.integer ?? Self.missingNumber }

    func decode(_ type: String.Type) -> String {
        context.knownText(node) ?? node.string ?? ""
    }

    func decode(_ type: Double.Type) -> Double {
        guard node.kind == .number, let number = Double(node.literal) else {
            return Double(Self.missingNumber)
        }
        return number
    }

    func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        // Other number types would ask this very method again, for ever.
        guard !(type is any Numeric.Type) else {
            throw DecodingError.typeMismatch(
                type, .init(codingPath: [], debugDescription: "No model holds this type."))
        }
        return try value(type)
    }
}

/// A located object as `Codable` sees it.
private struct ObjectContainer<Key: CodingKey>: KeyedDecodingContainerProtocol {
    private let decoder: NodeDecoder
    /// In the order of the file, each once.
    private var names: [String] = []
    /// Of two equal keys, the last one's value.
    private var members: [String: JSONNode] = [:]

    init(_ decoder: NodeDecoder) {
        self.decoder = decoder
        guard decoder.node.kind == .object else { return }
        for value in decoder.node.values {
            let name = value.key.string ?? ""
            let isNew = members.updateValue(value, forKey: name) == nil
            if isNew { names.append(name) }
        }
    }

    var codingPath: [any CodingKey] { [] }
    var allKeys: [Key] { names.compactMap(Key.init(stringValue:)).filter(contains) }

    func contains(_ key: Key) -> Bool { decoder.isUsable(child(key).node) }
    func decodeNil(forKey key: Key) -> Bool { child(key).decodeNil() }

    func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
        try child(key).value(type)
    }

    func nestedContainer<Nested: CodingKey>(
        keyedBy type: Nested.Type, forKey key: Key
    ) -> KeyedDecodingContainer<Nested> {
        child(key).container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedDecodingContainer {
        child(key).unkeyedContainer()
    }

    func superDecoder() -> any Decoder { decoder }
    func superDecoder(forKey key: Key) -> any Decoder { child(key) }

    private func child(_ key: Key) -> NodeDecoder {
        // For a key that is not listed, the lookup gives the node that leads nowhere.
        decoder.decoder(for: members[key.stringValue] ?? decoder.node[key.stringValue])
    }
}

/// A located array as `Codable` sees it.
private struct ArrayContainer: UnkeyedDecodingContainer {
    let decoder: NodeDecoder
    var currentIndex: Int = 0

    var codingPath: [any CodingKey] { [] }
    var count: Int? { decoder.node.kind == .array ? decoder.node.count : 0 }
    var isAtEnd: Bool { !decoder.node[currentIndex].exists }

    mutating func decodeNil() -> Bool {
        guard decoder.node[currentIndex].kind == .null else { return false }
        currentIndex += 1
        return true
    }

    mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
        try next().value(type)
    }

    mutating func nestedContainer<Nested: CodingKey>(
        keyedBy type: Nested.Type
    ) -> KeyedDecodingContainer<Nested> {
        next().container(keyedBy: type)
    }

    mutating func nestedUnkeyedContainer() -> any UnkeyedDecodingContainer {
        next().unkeyedContainer()
    }

    mutating func superDecoder() -> any Decoder { next() }

    private mutating func next() -> NodeDecoder {
        defer { currentIndex += 1 }
        return decoder.decoder(for: decoder.node[currentIndex])
    }
}
