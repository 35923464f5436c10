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
        _ = Field.take(from: &text)
        guard let named = Part(namedBy: text[...], among: parts) else { return nil }
        self.init(heading: heading, takenFor: named)
    }

    init(heading: MarkdownBlock, takenFor part: Part) {
        var text = heading.text
        fields = Field.take(from: &text)
        self.part = part
        self.heading = text.string
        origin = heading.origin
        title = Traced(text[...].title)
    }
}

extension Part {
    init?(namedBy heading: TracedSlice, among parts: [Part]) {
        let name = heading.prefix { $0.byte != ":" }
        let spelling = name.string.withoutInvisibleMarks.collapsingSpaces.lowercased()
        let named = parts.first { part in
            (part.takesTitle || heading.title.isEmpty)
                && part.spellings.contains { $0.lowercased() == spelling }
        }
        guard let named else { return nil }
        self = named
    }
}

extension TracedSlice {
    /// What follows a heading's colon.
    fileprivate var title: TracedSlice { drop { $0.byte != ":" }.dropFirst().trimmed }
}
