import LessonSyntax

/// JSON whose every part knows where in the Markdown it came from.
struct DraftValue: Sendable {
    enum Content: Sendable {
        case text(Traced)
        case json(JSONValue)
        case list([DraftValue])
        case object([Field])
    }

    let content: Content
    let origin: Int32

    static func text(_ text: some Sequence<TracedByte>, at origin: Int32) -> DraftValue {
        let text: Traced = Traced(text)
        return DraftValue(content: .text(text), origin: text.first?.origin ?? origin)
    }

    static func json(_ value: JSONValue, at origin: Int32) -> DraftValue {
        DraftValue(content: .json(value), origin: origin)
    }
    static func list(_ values: [DraftValue], at origin: Int32) -> DraftValue {
        DraftValue(content: .list(values), origin: origin)
    }
    static func object(_ fields: [Field], at origin: Int32) -> DraftValue {
        DraftValue(content: .object(fields), origin: origin)
    }

    var text: Traced? { if case .text(let text) = content { text } else { nil } }

    var json: JSONValue {
        switch content {
        case .text(let text): .string(text.string)
        case .json(let value): value
        case .list(let values): .array(values.map(\.json))
        case .object(let fields): .object(fields.map { JSONValue.Member($0.key, $0.value.json) })
        }
    }
}

/// A key and its value: a line of the header, or a comment such as `<!-- id: tea -->`.
struct Field: Sendable {
    let key: String
    let value: DraftValue
    private static let textKeys: Set<String> = [
        "id", "courseId", "lang", "kind", "title", "summary", "lesson", "after",
    ]

    init(_ key: String, _ value: DraftValue) { (self.key, self.value) = (key, value) }

    /// The value is JSON where it reads as JSON, and otherwise plain text.
    init?(line: ArraySlice<TracedByte>) {
        let name: ArraySlice<TracedByte> = line.prefix { $0.byte.isAlphanumeric || $0.byte.isOne(of: "$_-") }
        guard let first = name.first, !first.byte.isUppercase, line[at: name.endIndex] == ":" else { return nil }
        let text: ArraySlice<TracedByte> = line[(name.endIndex + 1)...].trimmed
        let (document, origin): (JSONDocument, Int32) = (
            JSONDocument(SourceText(text.string)), text.first?.origin ?? first.origin
        )
        key = name.string
        if let root = document.root, document.faults.isEmpty,
            !Self.textKeys.contains(key) || [.string, .array, .object].contains(root.kind)
        {
            value = root.string.map { .text(Traced($0, at: origin), at: origin) } ?? .json(JSONValue(root), at: origin)
        } else if text.count > 1, text[at: text.startIndex] == "'", text[at: text.endIndex - 1] == "'" {
            value = .text(
                Traced(text.dropFirst().dropLast().string.replacing(bytes: "''", with: "'"), at: origin), at: origin)
        } else {
            value = .text(text, at: origin)
        }
    }

    /// Takes the fields off the end of a text.
    static func take(from text: inout Traced) -> [Field] {
        var fields: [Field] = []
        while case let end = text.trimmedAtEnd.endIndex, text.has("-->", at: end - 3),
            let start = (0..<max(0, end - 6)).last(where: { text.has("<!--", at: $0) }),
            let field = Field(line: text[start + 4..<end - 3].trimmed)
        {
            fields.append(field)
            text.removeSubrange(text[..<start].trimmedAtEnd.endIndex...)
        }
        return fields.reversed()
    }

    /// Takes out the blocks that are only fields.
    static func take(from blocks: inout [MarkdownBlock]) -> [Field] {
        var fields: [Field] = []
        blocks.removeAll { block in
            guard block.kind == .html(endings: ["-->"]) else { return false }
            fields += take(from: &block.text)
            return block.text.isEmpty
        }
        return fields
    }
}

extension [Field] {
    subscript(key: String) -> DraftValue? { last { $0.key == key }?.value }

    /// With those of `defaults` whose key is not there yet.
    func filled(with defaults: [Field]) -> [Field] { self + defaults.filter { self[$0.key] == nil } }
}
