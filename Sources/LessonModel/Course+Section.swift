extension Course {
    /// A run of lessons that one checkpoint covers.
    public struct Section: Sendable, Hashable, Identifiable {
        /// Names the section and its checkpoint.
        public var id: String
        /// Plain text, not HTML.
        public var title: String
        /// Lesson ids, in order.
        public var lessons: [String]
        private var extras: Extras = .init()

        /// Creates a section.
        ///
        /// - Parameters:
        ///   - id: The key of its questions in the course's `checkpoints`.
        ///   - title: Plain text. Without one, the id stands in.
        ///   - lessons: Lesson ids, in order.
        public init(id: String, title: String = "", lessons: [String] = []) {
            self.id = id
            self.title = title
            self.lessons = lessons
        }
    }
}

extension Course.Section: Codable, FieldReadable {
    public init(from decoder: any Decoder) throws {
        try self.init(fieldsOf: decoder)
    }

    init(_ fields: inout FieldReader<some FieldSource>) throws {
        id = try fields.required("id")
        title = try fields.orEmpty("title")
        lessons = try fields.orEmpty("lessons")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields = FieldWriter(encoder, extras: extras)
        try fields.write("id", id)
        try fields.write("title", unlessEmpty: title)
        try fields.write("lessons", unlessEmpty: lessons)
        try fields.finish()
    }
}
