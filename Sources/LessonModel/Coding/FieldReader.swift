import LessonSyntax

/// A model that is a JSON object. One initializer serves both `Codable` and located JSON.
protocol FieldReadable: NodeReadable {
    init(_ fields: inout FieldReader) throws
}

extension FieldReadable {
    /// All that the model's `init(from:)` has to do.
    init(fieldsOf decoder: any Decoder) throws {
        var fields = FieldReader(try decoder.container(keyedBy: FieldKey.self))
        try self.init(&fields)
    }

    static func read(from decoder: NodeDecoder) throws -> Self {
        var fields = FieldReader(decoder)
        return try Self(&fields)
    }
}

/// Reads an object's known keys one by one, and keeps the rest.
struct FieldReader {
    private enum Source {
        case located(NodeDecoder)
        /// Boxed, which lets the far commoner case be copied without a call.
        indirect case container(KeyedDecodingContainer<FieldKey>)
    }

    private let source: Source
    /// The keys that were read, but for those in `takenPositions`.
    private var takenNames: [String] = []
    /// A bit for each of a located object's first members that was read. It spares an allocation.
    private var takenPositions: UInt64 = 0
    private var extras: Extras = .init()

    fileprivate init(_ decoder: NodeDecoder) {
        source = .located(decoder)
    }

    fileprivate init(_ container: KeyedDecodingContainer<FieldKey>) {
        source = .container(container)
    }

    /// `Codable` throws where the key is missing. Located JSON gives a stand-in.
    mutating func required<Value: NodeReadable>(_ name: String) throws -> Value {
        switch source {
        case .container(let container):
            takenNames.append(name)
            return try container.decode(Value.self, forKey: FieldKey(stringValue: name))
        case .located(let decoder):
            let node = take(name, from: decoder.node)
            return try Value.read(from: decoder.decoder(for: node))
        }
    }

    /// `nil` where the key is missing or `null`.
    mutating func optional<Value: NodeReadable>(_ name: String) throws -> Value? {
        switch source {
        case .container(let container):
            takenNames.append(name)
            let key = FieldKey(stringValue: name)
            guard container.contains(key) else { return nil }
            if try !container.decodeNil(forKey: key) {
                return try container.decode(Value.self, forKey: key)
            }
        case .located(let decoder):
            let node = take(name, from: decoder.node)
            guard decoder.isUsable(node) else { return nil }
            if node.kind != .null {
                return try Value.read(from: decoder.decoder(for: node))
            }
        }
        extras.values[name] = .null
        return nil
    }

    /// Empty where the key is missing or `null`.
    mutating func orEmpty<Value: Emptiable>(_ name: String) throws -> Value {
        guard let value: Value = try optional(name) else { return Value() }
        if value.isEmpty { extras.emptyKeys.append(name) }
        return value
    }

    func has(_ name: String) -> Bool {
        switch source {
        case .container(let container): container.contains(FieldKey(stringValue: name))
        case .located(let decoder): decoder.node[name].exists
        }
    }

    /// Like `optional`, but a value of another type is kept as an unknown key's would be.
    ///
    /// It is for a key that older files may have used for a purpose of their own.
    mutating func ifFitting<Value: NodeReadable>(_ name: String) throws -> Value? {
        if case .located(let decoder) = source, !decoder.isUsable(decoder.node[name]) { return nil }
        do {
            return try optional(name)
        } catch is DecodingError {
            takenNames.removeAll { $0 == name }
            return nil
        }
    }

    /// Like `orEmpty`, for such a key.
    mutating func orEmptyUnlessFitting<Value: Emptiable>(_ name: String) throws -> Value {
        guard let value: Value = try ifFitting(name) else { return Value() }
        if value.isEmpty { extras.emptyKeys.append(name) }
        return value
    }

    /// All that the keys read so far do not say.
    mutating func finish() throws -> Extras {
        switch source {
        case .container(let container):
            for key in container.allKeys where !takenNames.contains(key.stringValue) {
                extras.values[key.stringValue] = try container.decode(JSONValue.self, forKey: key)
            }
        case .located(let decoder):
            if takenPositions.nonzeroBitCount < decoder.node.count {
                keepUnreadMembers(of: decoder.node)
            }
        }
        return extras
    }

    private mutating func take(_ name: String, from object: JSONNode) -> JSONNode {
        let node = object[name]
        guard node.exists else { return node }
        if node.position < UInt64.bitWidth {
            takenPositions |= 1 << node.position
        } else {
            takenNames.append(name)
        }
        return node
    }

    private mutating func keepUnreadMembers(of object: JSONNode) {
        let members = object.values
        // By name, so that the earlier of two equal keys does not pass for an unknown one.
        let taken = members.filter { takenPositions & (1 << $0.position) != 0 }
        let knownNames = takenNames + taken.compactMap(\.key.string)
        for member in members {
            guard let name = member.key.string, !knownNames.contains(name) else { continue }
            extras.values[name] = JSONValue(member)
        }
    }
}
