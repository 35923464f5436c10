import LessonSyntax

/// A model that is a JSON object. One initializer serves both `Codable` and located JSON.
protocol FieldReadable: NodeReadable {
    init(_ fields: inout FieldReader<some FieldSource>) throws
}

extension FieldReadable {
    /// All that the model's `init(from:)` has to do.
    init(fieldsOf decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: FieldKey.self)
        var fields = FieldReader(DecodedFields(container: container))
        try self.init(&fields)
    }

    static func read(from decoder: NodeDecoder) throws -> Self {
        var fields = FieldReader(decoder)
        return try Self(&fields)
    }
}

/// Reads an object's known keys one by one, and keeps the rest.
struct FieldReader<Source: FieldSource> {
    private let source: Source
    private var taken: TakenFields = .init()
    private var extras: Extras = .init()

    fileprivate init(_ source: Source) {
        self.source = source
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
            taken.names.removeAll { $0 == name }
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
        if taken.positions.nonzeroBitCount == source.knownCount { return extras }
        extras.values.merge(try source.unread(after: taken)) { _, unread in unread }
        return extras
    }

    private mutating func take(_ name: String) throws -> FieldMember {
        let member = try source.member(name)
        if let position = member.position, position < UInt64.bitWidth {
            taken.positions |= 1 << position
        } else if member.state != .missing {
            taken.names.append(name)
        }
        return member
    }
}
