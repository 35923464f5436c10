import LessonSyntax

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

extension JSONValue: Codable {
    package init(from decoder: any Decoder) throws {
        let value: any SingleValueDecodingContainer = try decoder.singleValueContainer()
        if value.decodeNil() {
            self = .null
        } else if let text = try? value.decode(String.self) {
            self = .string(text)
        } else if let flag = try? value.decode(Bool.self) {
            self = .boolean(flag)
        } else if let object = try? decoder.container(keyedBy: FieldKey.self) {
            let keys: [FieldKey] = object.allKeys.sorted { $0.stringValue < $1.stringValue }
            self = .object(try keys.map { Member($0.stringValue, try object.decode(JSONValue.self, forKey: $0)) })
        } else if (try? decoder.unkeyedContainer()) != nil {
            self = .array(try value.decode([JSONValue].self))
        } else if let number = try? value.decode(Decimal.self) {
            // A Decimal keeps digits that a Double would round away.
            self = .number(number.description)
        } else {
            self = .number(String(try value.decode(Double.self)))
        }
    }

    package func encode(to encoder: any Encoder) throws {
        if case .object(let members) = self {
            var object: KeyedEncodingContainer<FieldKey> = encoder.container(keyedBy: FieldKey.self)
            for member in members { try object.encode(member.value, forKey: FieldKey(stringValue: member.key)) }
            return
        }
        var value: any SingleValueEncodingContainer = encoder.singleValueContainer()
        switch self {
        case .null, .object: try value.encodeNil()
        case .boolean(let flag): try value.encode(flag)
        case .string(let text): try value.encode(text)
        case .array(let elements): try value.encode(elements)
        case .number(let literal):
            if let integer = Int(literal) {
                try value.encode(integer)
            } else if let decimal = Decimal(string: literal), Double(decimal.description) == Double(literal) {
                try value.encode(decimal)
            } else {
                try value.encode(Double(literal))
            }
        }
    }
}
