import LessonSyntax

/// A line of a lesson's table of contents: one `h2` or `h3` of its body.
public struct TOCEntry: Codable, Sendable, Hashable {
    public var id: String
    /// Plain text, not HTML.
    public var text: String
    package var storedLevel: Int?
    private var extras: Extras = Extras()

    /// 2 or 3.
    public var level: Int { storedLevel ?? 2 }

    package init(_ heading: Heading) {
        id = heading.id ?? ""
        text = heading.text
        storedLevel = heading.level
    }

    public init(from decoder: any Decoder) throws {
        var fields: FieldReader = try FieldReader(decoder)
        id = try fields.orEmpty("id")
        text = try fields.orEmpty("text")
        storedLevel = try fields.optional("level")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields: FieldWriter = FieldWriter(encoder, extras: extras)
        try fields.write("id", unlessEmpty: id)
        try fields.write("text", unlessEmpty: text)
        try fields.write("level", storedLevel)
        try fields.finish()
    }
}
