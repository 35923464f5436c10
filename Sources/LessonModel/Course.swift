/// What a course has beside its lessons: sections, checkpoints, a final and a glossary.
public struct Course: Codable, Sendable, Hashable {
    /// A run of lessons that one checkpoint covers.
    public struct Section: Codable, Sendable, Hashable, Identifiable {
        public var id: String
        public var title: String
        /// Lesson ids, in order.
        public var lessons: [String]
        private var extras: Extras

        public init(from decoder: any Decoder) throws {
            var fields: FieldReader = try FieldReader(decoder)
            id = try fields.required("id")
            title = try fields.orEmpty("title")
            lessons = try fields.orEmpty("lessons")
            extras = try fields.finish()
        }

        public func encode(to encoder: any Encoder) throws {
            var fields: FieldWriter = FieldWriter(encoder, extras: extras)
            try fields.write("id", id)
            try fields.write("title", unlessEmpty: title)
            try fields.write("lessons", unlessEmpty: lessons)
            try fields.finish()
        }
    }

    /// An entry of the glossary.
    public struct Term: Codable, Sendable, Hashable, Identifiable {
        public var id: String
        public var term: String
        /// Inline HTML.
        public var definition: String
        /// The id of the lesson that teaches it.
        public var lesson: String
        private var extras: Extras

        public init(from decoder: any Decoder) throws {
            var fields: FieldReader = try FieldReader(decoder)
            id = try fields.orEmpty("id")
            term = try fields.required("term")
            definition = try fields.orEmpty("definition")
            lesson = try fields.orEmpty("lesson")
            extras = try fields.finish()
        }

        public func encode(to encoder: any Encoder) throws {
            var fields: FieldWriter = FieldWriter(encoder, extras: extras)
            try fields.write("id", unlessEmpty: id)
            try fields.write("term", term)
            try fields.write("definition", unlessEmpty: definition)
            try fields.write("lesson", unlessEmpty: lesson)
            try fields.finish()
        }
    }

    public var title: String
    public var sections: [Section]
    /// Questions by section id.
    public var checkpoints: [String: [Question]]
    public var final: [Question]
    public var glossary: [Term]
    package var storedID: String?
    package var storedLanguage: String?
    package var storedSwiftVersion: Int?
    private var extras: Extras

    /// A section's title, or failing that its id.
    package func sectionTitle(_ id: String) -> String {
        sections.first { $0.id == id && !$0.title.isEmpty }?.title ?? id
    }

    public init(from decoder: any Decoder) throws {
        var fields: FieldReader = try FieldReader(decoder)
        storedID = try fields.optional("id")
        storedLanguage = try fields.optional("lang")
        title = try fields.orEmpty("title")
        storedSwiftVersion = try fields.optional("swiftVersion")
        sections = try fields.orEmpty("sections")
        checkpoints = try fields.orEmpty("checkpoints")
        final = try fields.orEmpty("final")
        glossary = try fields.orEmpty("glossary")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields: FieldWriter = FieldWriter(encoder, extras: extras)
        try fields.write("id", storedID)
        try fields.write("lang", storedLanguage)
        try fields.write("title", unlessEmpty: title)
        try fields.write("swiftVersion", storedSwiftVersion)
        try fields.write("sections", unlessEmpty: sections)
        try fields.write("checkpoints", unlessEmpty: checkpoints)
        try fields.write("final", unlessEmpty: final)
        try fields.write("glossary", unlessEmpty: glossary)
        try fields.finish()
    }
}
