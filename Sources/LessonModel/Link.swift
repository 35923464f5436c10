/// A page for further reading.
public struct Link: Sendable, Hashable {
    /// Plain text, not HTML.
    public var title: String
    public var url: String
    private var extras: Extras = .init()

    /// Creates a link from the page's name and its address.
    public init(title: String, url: String) {
        self.title = title
        self.url = url
    }
}

extension Link: Codable, FieldReadable {
    public init(from decoder: any Decoder) throws {
        try self.init(fieldsOf: decoder)
    }

    init(_ fields: inout FieldReader<some FieldSource>) throws {
        title = try fields.orEmpty("title")
        url = try fields.orEmpty("url")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields = FieldWriter(encoder, extras: extras)
        try fields.write("title", unlessEmpty: title)
        try fields.write("url", unlessEmpty: url)
        try fields.finish()
    }
}
