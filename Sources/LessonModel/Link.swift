/// A page for further reading.
public struct Link: Codable, Sendable, Hashable {
    public var title: String
    public var url: String
    private var extras: Extras

    public init(from decoder: any Decoder) throws {
        var fields: FieldReader = try FieldReader(decoder)
        title = try fields.orEmpty("title")
        url = try fields.orEmpty("url")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields: FieldWriter = FieldWriter(encoder, extras: extras)
        try fields.write("title", unlessEmpty: title)
        try fields.write("url", unlessEmpty: url)
        try fields.finish()
    }
}
