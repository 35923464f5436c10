import LessonSyntax

/// A lesson: an HTML body with its table of contents, takeaways, a quiz and an exercise.
///
/// Keys that LessonKit does not know are kept, so decoding and then encoding a lesson loses nothing.
public struct Lesson: Codable, Sendable, Hashable, Identifiable {
    /// A lesson's place in its course. Files may hold other kinds than the ones named here.
    public struct Kind: RawRepresentable, Codable, Sendable, Hashable {
        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }

        public static let lesson: Kind = Kind(rawValue: "lesson")
        public static let intro: Kind = Kind(rawValue: "intro")
        public static let wrapup: Kind = Kind(rawValue: "wrapup")
    }

    public var id: String
    public var courseId: String
    /// A BCP 47 tag, or empty.
    public var lang: String
    public var title: String
    /// Inline HTML.
    public var summary: String
    /// The body, as HTML.
    public var html: String
    /// Inline HTML.
    public var takeaways: [String]
    public var further: [Link]
    public var quiz: [Question]
    public var exercise: Exercise?

    package var storedKind: Kind?
    package var storedSwiftVersion: Int?
    package var storedContents: [TOCEntry]?
    package var storedWords: Int?
    package var storedReadMinutes: Int?
    private var extras: Extras

    public var kind: Kind { storedKind ?? .lesson }
    /// The language mode of all the lesson's Swift.
    public var swiftVersion: Int { storedSwiftVersion ?? 5 }
    /// The table of contents, derived from the headings where the file has none.
    public var toc: [TOCEntry] { storedContents ?? HTMLDocument(html).headings.map(TOCEntry.init) }
    /// The length of the body's prose, counted where the file does not say.
    public var words: Int { storedWords ?? HTMLDocument(html).wordCount }
    public var readMinutes: Int { storedReadMinutes ?? Self.readMinutes(words: words, language: LanguageTag(lang)) }

    package static func readMinutes(words: Int, language: LanguageTag) -> Int {
        max(3, Int((Double(words) / (language.primary == "ar" ? 170 : 210)).rounded()))
    }

    public init(from decoder: any Decoder) throws {
        var fields: FieldReader = try FieldReader(decoder)
        id = try fields.required("id")
        courseId = try fields.orEmpty("courseId")
        lang = try fields.orEmpty("lang")
        storedKind = try fields.optional("kind")
        title = try fields.orEmpty("title")
        storedSwiftVersion = try fields.optional("swiftVersion")
        summary = try fields.orEmpty("summary")
        html = try fields.required("html")
        storedContents = try fields.optional("toc")
        takeaways = try fields.orEmpty("takeaways")
        further = try fields.orEmpty("further")
        quiz = try fields.orEmpty("quiz")
        exercise = try fields.optional("exercise")
        storedWords = try fields.optional("words")
        storedReadMinutes = try fields.optional("readMinutes")
        extras = try fields.finish()
    }

    public func encode(to encoder: any Encoder) throws {
        var fields: FieldWriter = FieldWriter(encoder, extras: extras)
        try fields.write("id", id)
        try fields.write("courseId", unlessEmpty: courseId)
        try fields.write("lang", unlessEmpty: lang)
        try fields.write("kind", storedKind)
        try fields.write("title", unlessEmpty: title)
        try fields.write("swiftVersion", storedSwiftVersion)
        try fields.write("summary", unlessEmpty: summary)
        try fields.write("html", html)
        try fields.write("toc", storedContents)
        try fields.write("takeaways", unlessEmpty: takeaways)
        try fields.write("further", unlessEmpty: further)
        try fields.write("quiz", unlessEmpty: quiz)
        try fields.write("exercise", exercise)
        try fields.write("words", storedWords)
        try fields.write("readMinutes", storedReadMinutes)
        try fields.finish()
    }
}
