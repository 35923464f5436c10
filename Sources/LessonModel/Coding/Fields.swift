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
protocol Emptiable: Codable, Collection {
    init()
}

extension String: Emptiable {}
extension Array: Emptiable where Element: Codable {}
extension Dictionary: Emptiable where Key == String, Value: Codable {}

/// Reads an object's known keys one by one, and keeps the rest.
struct FieldReader {
    private let container: KeyedDecodingContainer<FieldKey>
    private var unread: [FieldKey]
    private var extras: Extras = Extras()

    init(_ decoder: any Decoder) throws {
        container = try decoder.container(keyedBy: FieldKey.self)
        unread = container.allKeys
    }

    mutating func required<Value: Decodable>(_ name: String) throws -> Value {
        _ = take(name)
        return try container.decode(Value.self, forKey: FieldKey(stringValue: name))
    }

    mutating func optional<Value: Decodable>(_ name: String) throws -> Value? {
        guard let key = take(name) else { return nil }
        guard try container.decodeNil(forKey: key) else { return try container.decode(Value.self, forKey: key) }
        extras.values[name] = .null
        return nil
    }

    mutating func orEmpty<Value: Emptiable>(_ name: String) throws -> Value {
        guard let value: Value = try optional(name) else { return Value() }
        if value.isEmpty { extras.emptyKeys.append(name) }
        return value
    }

    mutating func finish() throws -> Extras {
        for key in unread { extras.values[key.stringValue] = try container.decode(JSONValue.self, forKey: key) }
        return extras
    }

    private mutating func take(_ name: String) -> FieldKey? {
        unread.firstIndex { $0.stringValue == name }.map { unread.remove(at: $0) }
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
