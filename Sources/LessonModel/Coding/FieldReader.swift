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
    private let source: FieldSource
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
        let member = try take(name)
        return try source.value(of: member, named: name)
    }

    /// `nil` where the key is missing or `null`.
    mutating func optional<Value: NodeReadable>(_ name: String) throws -> Value? {
        let member = try take(name)
        switch member.state {
        case .given:
            return try source.value(of: member, named: name) as Value
        case .null:
            extras.values[name] = .null
            return nil
        case .missing, .unusable:
            return nil
        }
    }

    /// Empty where the key is missing or `null`.
    mutating func orEmpty<Value: Emptiable>(_ name: String) throws -> Value {
        guard let value: Value = try optional(name) else { return Value() }
        if value.isEmpty { extras.emptyKeys.append(name) }
        return value
    }

    func has(_ name: String) -> Bool { source.has(name) }

    /// Like `optional`, but a value of another type is kept as an unknown key's would be.
    ///
    /// It is for a key that older files may have used for a purpose of their own.
    mutating func ifFitting<Value: NodeReadable>(_ name: String) throws -> Value? {
        let state = try source.member(name).state
        guard state == .given || state == .null else { return nil }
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
        if takenPositions.nonzeroBitCount == source.knownCount { return extras }
        switch source {
        case .container(let container):
            for key in container.allKeys where !takenNames.contains(key.stringValue) {
                extras.values[key.stringValue] = try container.decode(JSONValue.self, forKey: key)
            }
        case .located(let decoder):
            keepUnreadMembers(of: decoder.node)
        }
        return extras
    }

    private mutating func take(_ name: String) throws -> FieldSource.Member {
        let member = try source.member(name)
        if let position = member.position, position < UInt64.bitWidth {
            takenPositions |= 1 << position
        } else if member.state != .missing {
            takenNames.append(name)
        }
        return member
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
