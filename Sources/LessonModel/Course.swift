/// What a course has beside its lessons: sections, checkpoints, a final and a glossary.
public struct Course: Sendable, Hashable {
    /// Plain text, not HTML.
    public var title: String
    /// Without any, lessons run in the natural order of their ids.
    public var sections: [Section]
    /// Questions by section id.
    public var checkpoints: [String: [Question]]
    /// The questions that end the course.
    public var final: [Question]
    public var glossary: [Term]
    /// Who wrote it.
    public var authors: [String] = []
    /// The terms on which it may be used, such as `CC-BY-4.0`, or empty.
    public var license: String = ""
    /// Plain words that say what it is about.
    public var tags: [String] = []

    // What the file says, where its path or a default may stand in.
    package var storedID: String?
    package var storedLanguage: String?
    package var storedSwiftVersion: Int?
    private var extras: Extras = .init()

    /// Creates a course.
    ///
    /// - Parameters:
    ///   - id: What its lessons give as their `courseId`. Without one, its file's name.
    ///   - lang: A BCP 47 tag. Without one, its file's language folder decides.
    ///   - title: Plain text.
    ///   - swiftVersion: The language mode of its Swift, 5 or 6. Without one, 5.
    ///   - sections: The lessons, in order.
    ///   - checkpoints: Questions by section id.
    ///   - final: The questions that end the course.
    ///   - glossary: The course's terms.
    public init(
        id: String? = nil,
        lang: String? = nil,
        title: String = "",
        swiftVersion: Int? = nil,
        sections: [Section] = [],
        checkpoints: [String: [Question]] = [:],
        final: [Question] = [],
        glossary: [Term] = []
    ) {
        storedID = id
        storedLanguage = lang
        self.title = title
        storedSwiftVersion = swiftVersion
        self.sections = sections
        self.checkpoints = checkpoints
        self.final = final
        self.glossary = glossary
        // A file is known for a course by one of these keys, so one is always written.
        if sections.isEmpty, checkpoints.isEmpty, final.isEmpty, glossary.isEmpty {
            extras.emptyKeys = ["final"]
        }
    }

    /// For each section's id, its title, or failing that the id.
    package var sectionTitles: [String: String] {
        Dictionary(grouping: sections, by: \.id).mapValues { namesakes in
            namesakes.first { !$0.title.isEmpty }?.title ?? namesakes[0].id
        }
    }
}

extension Course: Codable, FieldReadable {
    public init(from decoder: any Decoder) throws {
        try self.init(fieldsOf: decoder)
    }

    init(_ fields: inout FieldReader<some FieldSource>) throws {
        storedID = try fields.optional("id")
        storedLanguage = try fields.optional("lang")
        title = try fields.orEmpty("title")
        storedSwiftVersion = try fields.optional("swiftVersion")
        sections = try fields.orEmpty("sections")
        checkpoints = try fields.orEmpty("checkpoints")
        final = try fields.orEmpty("final")
        glossary = try fields.orEmpty("glossary")
        authors = try fields.orEmptyUnlessFitting("authors")
        license = try fields.orEmptyUnlessFitting("license")
        tags = try fields.orEmptyUnlessFitting("tags")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields = FieldWriter(encoder, extras: extras)
        try fields.write("id", storedID)
        try fields.write("lang", storedLanguage)
        try fields.write("title", unlessEmpty: title)
        try fields.write("swiftVersion", storedSwiftVersion)
        try fields.write("sections", unlessEmpty: sections)
        try fields.write("checkpoints", unlessEmpty: checkpoints)
        try fields.write("final", unlessEmpty: final)
        try fields.write("glossary", unlessEmpty: glossary)
        try fields.write("authors", unlessEmpty: authors)
        try fields.write("license", unlessEmpty: license)
        try fields.write("tags", unlessEmpty: tags)
        try fields.finish()
    }
}
