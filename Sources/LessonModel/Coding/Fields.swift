import LessonSyntax

package struct FieldKey: CodingKey {
    package let stringValue: String
    package var intValue: Int? { nil }

    package init(stringValue: String) { self.stringValue = stringValue }
    package init?(intValue: Int) { nil }
}

/// What a model's typed properties cannot say of its JSON object, so that encoding it again loses nothing.
struct Extras: Sendable, Hashable {
    /// Unknown keys, and known ones that were `null`.
    var values: [String: JSONValue] = [:]
    /// Keys that were written out although they were empty.
    var emptyKeys: [String] = []
}

/// A value that is empty when its key is missing.
protocol Emptiable: NodeReadable, Encodable, Collection {
    init()
}

extension String: Emptiable {}
extension Array: Emptiable where Element: NodeReadable & Encodable {}
extension Dictionary: Emptiable where Key == String, Value: NodeReadable & Encodable {}

/// Reads an object's known keys one by one, and keeps the rest.
struct FieldReader {
    private enum Source {
        case located(NodeDecoder)
        case container(KeyedDecodingContainer<FieldKey>)
    }

    private let source: Source
    private var taken: [String] = []
    /// The members of a small located object that were taken, a bit for each, which spares listing them.
    private var takenMembers: UInt64 = 0
    private var extras: Extras = Extras()

    init<Concrete: Decoder>(_ decoder: Concrete) throws {
        // A cast with `as?` costs more than reading a small object.
        source =
            Concrete.self == NodeDecoder.self
            ? .located(unsafeBitCast(decoder, to: NodeDecoder.self))
            : .container(try decoder.container(keyedBy: FieldKey.self))
    }

    private mutating func take(_ name: String, from decoder: NodeDecoder) -> JSONNode {
        let node: JSONNode = decoder.node[name]
        guard node.exists else { return node }
        if node.position < 64 { takenMembers |= 1 << node.position } else { taken.append(name) }
        return node
    }

    mutating func required<Value: NodeReadable>(_ name: String) throws -> Value {
        switch source {
        case .container(let container):
            taken.append(name)
            return try container.decode(Value.self, forKey: FieldKey(stringValue: name))
        case .located(let decoder): return try Value.read(from: decoder.decoder(for: take(name, from: decoder)))
        }
    }

    mutating func optional<Value: NodeReadable>(_ name: String) throws -> Value? {
        switch source {
        case .container(let container):
            taken.append(name)
            let key: FieldKey = FieldKey(stringValue: name)
            guard container.contains(key) else { return nil }
            guard try container.decodeNil(forKey: key) else { return try container.decode(Value.self, forKey: key) }
        case .located(let decoder):
            let node: JSONNode = take(name, from: decoder)
            guard node.exists, decoder.unusable.isEmpty || !decoder.unusable.contains(node.index) else { return nil }

            guard node.kind == .null else { return try Value.read(from: decoder.decoder(for: node)) }
        }
        extras.values[name] = .null
        return nil
    }

    mutating func orEmpty<Value: Emptiable>(_ name: String) throws -> Value {
        guard let value: Value = try optional(name) else { return Value() }
        if value.isEmpty { extras.emptyKeys.append(name) }
        return value
    }

    mutating func finish() throws -> Extras {
        let container: KeyedDecodingContainer<FieldKey>
        switch source {
        case .located(let decoder) where takenMembers.nonzeroBitCount == decoder.node.count: return extras
        case .located(let decoder):
            container = decoder.container(keyedBy: FieldKey.self)
            taken += decoder.node.values.prefix(64).filter { takenMembers >> $0.position & 1 == 1 }.compactMap(
                \.key.string)
        case .container(let own): container = own
        }
        for key in container.allKeys where !taken.contains(key.stringValue) {
            extras.values[key.stringValue] = try container.decode(JSONValue.self, forKey: key)
        }
        return extras
    }
}

/// Writes what `FieldReader` read.
struct FieldWriter {
    private var container: KeyedEncodingContainer<FieldKey>
    private var extras: Extras

    init(_ encoder: any Encoder, extras: Extras) {
        container = encoder.container(keyedBy: FieldKey.self)
        self.extras = extras
    }

    mutating func write<Value: Encodable>(_ name: String, _ value: Value?) throws {
        guard let value else { return }
        extras.values[name] = nil
        try container.encode(value, forKey: FieldKey(stringValue: name))
    }

    mutating func write<Value: Emptiable>(_ name: String, unlessEmpty value: Value) throws {
        if !value.isEmpty || extras.emptyKeys.contains(name) { try write(name, value) }
    }

    mutating func finish() throws {
        for (name, value) in extras.values.sorted(by: { $0.key < $1.key }) {
            try container.encode(value, forKey: FieldKey(stringValue: name))
        }
    }
}
