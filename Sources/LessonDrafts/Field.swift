import LessonMarkdown
import LessonSyntax

/// A key and its value: a line of the header, or a comment such as `<!-- id: tea -->`.
struct Field: Sendable {
    /// Keys whose value is text even where it reads as a number, as in `id: 1`.
    private static let textKeys: Set<String> = [
        "id", "courseId", "lang", "kind", "title", "summary", "lesson", "after",
    ]

    let key: String
    let value: DraftValue

    init(_ key: String, _ value: DraftValue) {
        self.key = key
        self.value = value
    }

    /// Reads `key: value`. The value is JSON where it reads as JSON, and otherwise plain text.
    init?(line: TracedSlice) {
        let name = line.prefix { $0.byte.isAlphanumeric || $0.byte.isOne(of: "$_-") }
        // A capital marks a remark for people, such as `<!-- Note: check this -->`.
        guard let first = name.first, !first.byte.isUppercase, line[at: name.endIndex] == ":" else {
            return nil
        }
        let text = line[(name.endIndex + 1)...].trimmed
        key = name.string
        value = Self.value(of: text, forKey: key, at: text.first?.origin ?? first.origin)
    }

    private static func value(of text: TracedSlice, forKey key: String, at origin: Int32)
        -> DraftValue
    {
        let document = JSONDocument(SourceText(text.string))
        if let root = document.root, document.faults.isEmpty {
            if let string = root.string {
                return .text(Traced(string, at: origin), at: origin)
            }
            if !textKeys.contains(key) || root.kind == .array || root.kind == .object {
                return .json(JSONValue(root), at: origin)
            }
        }
        if key == "ignore" {
            let names = text.split { $0.byte.isSpace || $0.byte.isOne(of: ",[]") }
            return .list(names.map { .text($0, at: origin) }, at: origin)
        }
        // YAML's single quotes, in which a quote is doubled.
        if text.count > 1, text[at: text.startIndex] == "'", text[at: text.endIndex - 1] == "'" {
            let unquoted = text.dropFirst().dropLast().string.replacing(bytes: "''", with: "'")
            return .text(Traced(unquoted, at: origin), at: origin)
        }
        return .text(text, at: origin)
    }

    /// Takes the fields off the end of a text.
    static func take(from text: inout Traced) -> [Field] {
        var fields: [Field] = []
        while let comment = closingComment(of: text), let field = Field(line: comment.content) {
            fields.append(field)
            text.removeSubrange(text[..<comment.start].trimmedAtEnd.endIndex...)
        }
        return fields.reversed()
    }

    /// Takes out the blocks that are only fields.
    static func take(from blocks: inout [MarkdownBlock]) -> [Field] {
        var fields: [Field] = []
        blocks.removeAll { block in
            guard block.isComment else { return false }
            fields += take(from: &block.text)
            return block.text.isEmpty
        }
        return fields
    }

    /// The fields in all the comments of a text.
    static func all(inCommentsOf text: Traced) -> [Field] {
        comments(in: text).compactMap(Field.init(line:))
    }

    /// What each comment of a text holds.
    static func comments(in text: Traced) -> [TracedSlice] {
        var comments: [TracedSlice] = []
        var searched = 0
        while let start = text.index(of: "<!--", from: searched),
            let end = text.index(of: "-->", from: start + "<!--".count)
        {
            comments.append(text[(start + "<!--".count)..<end].trimmed)
            searched = end
        }
        return comments
    }

    /// The comment that `text` ends with.
    private static func closingComment(of text: Traced) -> (start: Int, content: TracedSlice)? {
        let contentEnd = text.trimmedAtEnd.endIndex - "-->".count
        let lastStart = contentEnd - "<!--".count
        guard lastStart >= 0, text.has("-->", at: contentEnd),
            let start = (0...lastStart).last(where: { text.has("<!--", at: $0) })
        else { return nil }
        return (start, text[(start + "<!--".count)..<contentEnd].trimmed)
    }
}

extension [Field] {
    /// Where a key is repeated, the last counts, as in JSON.
    subscript(key: String) -> DraftValue? { last { $0.key == key }?.value }

    /// With those of `defaults` whose key is not there yet.
    func filled(with defaults: [Field]) -> [Field] {
        self + defaults.filter { self[$0.key] == nil }
    }
}
