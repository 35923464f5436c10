import LessonSyntax

/// An answer to type: a word, a phrase or some code.
public struct TextTask: Sendable, Hashable {
    /// The entries that are right, as plain text. The first is the one that is shown.
    public var accept: [String]
    /// The language of code, such as `swift`. It is empty for prose.
    public var language: String
    /// Whether upper and lower case count. Without it, the language decides.
    public var caseSensitive: Bool?

    /// Whether it is what some code prints. That is only set while it is asked.
    package var isOutput: Bool = false

    /// Entries that pass too, and are never shown.
    package var tolerated: [String] = []

    /// Creates an answer to type.
    public init(accept: [String], language: String = "", caseSensitive: Bool? = nil) {
        self.accept = accept
        self.language = language
        self.caseSensitive = caseSensitive
    }

    package var matcher: EntryMatcher { .init(language: language, caseCounts: caseSensitive) }

    package func match(_ entry: String) -> EntryMatcher.Match {
        matcher.match(entry, against: accept + tolerated)
    }

    var problems: [Item.Problem] {
        accept.allSatisfy(\.isBlank) ? [.nothingAccepted] : []
    }
}

extension TextTask {
    init(_ fields: inout FieldReader<some FieldSource>) throws {
        accept = try fields.required("accept")
        language = try fields.orEmpty("language")
        caseSensitive = try fields.optional("caseSensitive")
    }

    func write(to fields: inout FieldWriter) throws {
        try fields.write("accept", accept)
        try fields.write("language", unlessEmpty: language)
        try fields.write("caseSensitive", caseSensitive)
    }
}
