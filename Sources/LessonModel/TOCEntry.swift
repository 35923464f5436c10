import LessonSyntax

/// A line of a lesson's table of contents: one `h2` or `h3` of its body.
public struct TOCEntry: Sendable, Hashable {
    /// The heading's `id` attribute.
    public var id: String
    /// Plain text, not HTML.
    public var text: String
    package var storedLevel: Int?
    private var extras: Extras = .init()

    /// 2 or 3.
    public var level: Int { storedLevel ?? 2 }

    package init(_ heading: Heading) {
        id = heading.id ?? ""
        text = heading.text
        storedLevel = heading.level
    }
}

extension TOCEntry: Codable, FieldReadable {
    public init(from decoder: any Decoder) throws {
        try self.init(fieldsOf: decoder)
    }

    init(_ fields: inout FieldReader<some FieldSource>) throws {
        id = try fields.orEmpty("id")
        text = try fields.orEmpty("text")
        storedLevel = try fields.optional("level")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields = FieldWriter(encoder, extras: extras)
        try fields.write("id", unlessEmpty: id)
        try fields.write("text", unlessEmpty: text)
        try fields.write("level", storedLevel)
        try fields.finish()
    }
}
