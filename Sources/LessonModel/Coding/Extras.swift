import LessonSyntax

/// What a model's typed properties cannot say of its JSON object, so that encoding it again loses
/// nothing.
struct Extras: Sendable, Hashable {
    /// Unknown keys, and known ones that were `null`.
    var values: [String: JSONValue] = [:]
    /// Keys that are written out although they are empty.
    var emptyKeys: [String] = []

    static func == (one: Extras, other: Extras) -> Bool {
        guard one.emptyKeys == other.emptyKeys else { return false }
        if one.values.isEmpty { return other.values.isEmpty }
        return one.values.mapValues(\.sortingKeys) == other.values.mapValues(\.sortingKeys)
    }

    func hash(into hasher: inout Hasher) {
        hasher.combine(values.count)
    }
}

/// A value that is empty when its key is missing.
protocol Emptiable: NodeReadable, Encodable, Collection {
    init()
}

extension String: Emptiable {}
extension Array: Emptiable where Element: NodeReadable & Encodable {}
extension Dictionary: Emptiable where Key == String, Value: NodeReadable & Encodable {}
