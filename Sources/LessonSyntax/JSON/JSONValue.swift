/// Any JSON value, with keys in order and numbers as they were written.
package enum JSONValue: Sendable, Hashable {
    case null
    case boolean(Bool)
    case number(String)
    case string(String)
    case array([JSONValue])
    case object([Member])

    /// A key of an object, and its value.
    package struct Member: Sendable, Hashable {
        package var key: String
        package var value: JSONValue

        package init(_ key: String, _ value: JSONValue) {
            self.key = key
            self.value = value
        }
    }

    /// The value at `node`, or `null` where there is none.
    package init(_ node: JSONNode) {
        switch node.kind {
        case .absent, .null: self = .null
        case .boolean: self = .boolean(node.boolean == true)
        case .number: self = .number(node.literal)
        case .string: self = .string(node.string ?? "")
        case .array: self = .array(node.values.map(JSONValue.init))
        case .object: self = .object(node.values.map { Member($0.key.string ?? "", JSONValue($0)) })
        }
    }

    package static func integer(_ value: Int) -> JSONValue { .number(String(value)) }

    /// An object of the members that have a value.
    package static func members(_ members: KeyValuePairs<String, JSONValue?>) -> JSONValue {
        .object(members.compactMap { key, value in value.map { Member(key, $0) } })
    }

    /// An object's value under `key`: of two equal keys the last, as in a browser.
    package subscript(key: String) -> JSONValue? {
        guard case .object(let members) = self else { return nil }
        return members.last { $0.key == key }?.value
    }

    /// The text, if this is a string.
    package var string: String? {
        guard case .string(let text) = self else { return nil }
        return text
    }

    /// The same with each object's keys sorted, for comparing what an encoder may have reordered.
    package var sortingKeys: JSONValue {
        switch self {
        case .array(let elements):
            return .array(elements.map(\.sortingKeys))
        case .object(let members):
            let sorted = members.sorted { $0.key < $1.key }
            return .object(sorted.map { Member($0.key, $0.value.sortingKeys) })
        case .null, .boolean, .number, .string:
            return self
        }
    }
}
