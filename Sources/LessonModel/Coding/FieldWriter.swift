import LessonSyntax

/// Writes what `FieldReader` read: the known keys one by one, and then the rest.
struct FieldWriter {
    private var container: KeyedEncodingContainer<FieldKey>
    private var extras: Extras

    init(_ encoder: any Encoder, extras: Extras) {
        container = encoder.container(keyedBy: FieldKey.self)
        self.extras = extras
    }

    /// Leaves the key out where the value is `nil`.
    mutating func write<Value: Encodable>(_ name: String, _ value: Value?) throws {
        guard let value else { return }
        // The key may have been `null` in the file, and have been given a value since.
        extras.values[name] = nil
        try container.encode(value, forKey: FieldKey(stringValue: name))
    }

    /// Leaves the key out where the value is empty, unless the file had it so.
    mutating func write<Value: Emptiable>(_ name: String, unlessEmpty value: Value) throws {
        guard !value.isEmpty || extras.emptyKeys.contains(name) else { return }
        try write(name, value)
    }

    /// Writes the keys that no property holds.
    mutating func finish() throws {
        for (name, value) in extras.values.sorted(by: { $0.key < $1.key }) {
            try container.encode(value, forKey: FieldKey(stringValue: name))
        }
    }
}
