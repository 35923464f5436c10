import LessonMarkdown
import LessonSyntax

/// The blocks under a heading that names a part.
struct DraftSection {
    let part: Part
    let origin: Int32
    /// The heading as it is written, without its fields.
    let heading: String
    /// What follows the colon in `# Exercise: Double it`.
    let title: Traced
    /// The fields at the end of the heading.
    let fields: [Field]
    var blocks: [MarkdownBlock] = []

    /// The language that its first fence names, if it has one.
    var language: String {
        let info = blocks.first(where: \.isFence)?.info.string ?? ""
        return String(info.prefix { $0 != " " })
    }

    var languageField: [Field] {
        language.isEmpty ? [] : [Field("language", .string(language, at: origin))]
    }

    /// Fails unless the heading names one of `parts`.
    init?(heading: MarkdownBlock, among parts: [Part]) {
        var text = heading.text
        let fields = Field.take(from: &text)
        let name = text.prefix { $0.byte != ":" }
        let spelling = name.string.withoutInvisibleMarks.collapsingSpaces.lowercased()
        let title = Traced(text.dropFirst(name.count + 1).trimmed)
        let named = parts.first { part in
            (part.takesTitle || title.isEmpty)
                && part.spellings.contains { $0.lowercased() == spelling }
        }
        guard let named else { return nil }
        part = named
        self.heading = text.string
        origin = heading.origin
        self.title = title
        self.fields = fields
    }
}
