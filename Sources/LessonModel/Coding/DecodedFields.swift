import LessonSyntax

/// An object as another decoder gives it.
struct DecodedFields: FieldSource {
    let container: KeyedDecodingContainer<FieldKey>

    var knownCount: Int? { nil }

    func has(_ name: String) -> Bool { container.contains(FieldKey(stringValue: name)) }

    func member(_ name: String) throws -> FieldMember {
        let key = FieldKey(stringValue: name)
        guard container.contains(key) else { return FieldMember(state: .missing) }
        return FieldMember(state: try container.decodeNil(forKey: key) ? .null : .given)
    }

    func value<Value: NodeReadable>(of member: FieldMember, named name: String) throws -> Value {
        try container.decode(Value.self, forKey: FieldKey(stringValue: name))
    }

    func unread(after taken: TakenFields) throws -> [String: JSONValue] {
        var unread: [String: JSONValue] = [:]
        for key in container.allKeys where !taken.names.contains(key.stringValue) {
            unread[key.stringValue] = try container.decode(JSONValue.self, forKey: key)
        }
        return unread
    }
}
