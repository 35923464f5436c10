import LessonSyntax

// Reads JSON of any shape: what is missing, or of another type, reads as empty.
extension JSONValue {
    var members: [Member] { if case .object(let members) = self { members } else { [] } }

    var elements: [JSONValue] { if case .array(let elements) = self { elements } else { [] } }

    /// For looking up many keys, since the subscript searches each time.
    var valuesByKey: [String: JSONValue] {
        Dictionary(members.map { ($0.key, $0.value) }) { _, last in last }
    }

    var isEmpty: Bool {
        switch self {
        case .null: true
        case .string(let text): text.isEmpty
        case .array(let elements): elements.isEmpty
        case .object(let members): members.isEmpty
        case .boolean, .number: false
        }
    }

    func text(_ key: String) -> String { self[key]?.string ?? "" }

    func list(_ key: String) -> [JSONValue] { self[key]?.elements ?? [] }

    /// The object under `key`, whose own keys are ids.
    func valuesByID(_ key: String) -> [String: JSONValue] { self[key]?.valuesByKey ?? [:] }

    /// The strings in the list under `key`.
    func texts(_ key: String) -> [String] { list(key).compactMap(\.string) }
}
