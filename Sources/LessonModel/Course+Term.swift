extension Course {
    /// An entry of the glossary.
    public struct Term: Sendable, Hashable, Identifiable {
        /// Names the entry. Translations share it.
        public var id: String
        /// The word, as plain text.
        public var term: String
        /// Inline HTML.
        public var definition: String
        /// The id of the lesson that teaches it.
        public var lesson: String
        private var extras: Extras = .init()

        /// Creates an entry.
        ///
        /// - Parameters:
        ///   - id: Names the entry. Translations share it.
        ///   - term: The word, as plain text.
        ///   - definition: What it means, as inline HTML.
        ///   - lesson: The id of the lesson that teaches it.
        public init(id: String = "", term: String, definition: String = "", lesson: String = "") {
            self.id = id
            self.term = term
            self.definition = definition
            self.lesson = lesson
        }
    }
}

extension Course.Term: Codable, FieldReadable {
    public init(from decoder: any Decoder) throws {
        try self.init(fieldsOf: decoder)
    }

    init(_ fields: inout FieldReader<some FieldSource>) throws {
        id = try fields.orEmpty("id")
        term = try fields.required("term")
        definition = try fields.orEmpty("definition")
        lesson = try fields.orEmpty("lesson")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields = FieldWriter(encoder, extras: extras)
        try fields.write("id", unlessEmpty: id)
        try fields.write("term", term)
        try fields.write("definition", unlessEmpty: definition)
        try fields.write("lesson", unlessEmpty: lesson)
        try fields.finish()
    }
}
