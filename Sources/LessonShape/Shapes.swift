/// The one description of the format. Tests hold it to the models and to the reference page.
extension ObjectShape {
    package static let lesson: ObjectShape = .init(
        name: "lesson",
        fields: [
            schemaField,
            Field("id", .text, .required, "Names the lesson. Translations share it."),
            Field("courseId", .text, "The course that the lesson belongs to."),
            Field("lang", .text, "A BCP 47 tag. It sets the direction of the text."),
            Field(
                "kind", .word(["lesson", "intro", "wrapup"]),
                "An intro opens its course and a wrapup closes it."),
            Field("title", .text, "Without it, the id stands in."),
            swiftVersionField,
            Field("summary", .inline, "What the lesson teaches, in a sentence."),
            Field("html", .block, .required, "The body."),
            Field(
                "toc", .list(.object(tocEntry)),
                "One entry for each `h2` and `h3`, in order. Derived if missing."),
            Field("takeaways", .list(.inline), "What to remember."),
            Field("further", .list(.object(link)), "Further reading."),
            Field(
                "practice", .list(.exercise), .tolerant,
                "Small steps before the quiz, each with an `id`. They are not scored."),
            Field("quiz", .list(.question), "The questions."),
            Field("exercise", .exercise, "The task after the quiz."),
            Field("words", .integer, "The length of the body's prose. Derived if missing."),
            Field("readMinutes", .integer, "The reading time. Derived if missing."),
        ] + creditFields)

    package static let course: ObjectShape = .init(
        name: "course",
        fields: [
            schemaField,
            Field("id", .text, "Without it, the file's name is the id."),
            Field("lang", .text, "Without it, the language folder decides."),
            Field("title", .text, "The course's name."),
            swiftVersionField,
            Field(
                "sections", .list(.object(section)),
                "Without it, lessons run in the natural order of their ids."),
            Field(
                "checkpoints", .map(.list(.question)),
                "Questions by section id."),
            Field(
                "final", .list(.question),
                "The questions that end the course."),
            Field("glossary", .list(.object(term)), "The course's terms."),
        ] + creditFields)

    private static let creditFields: [Field] = [
        Field("authors", .list(.text), .tolerant, "Who wrote it."),
        Field("license", .text, .tolerant, "The terms on which it may be used."),
        Field("tags", .list(.text), .tolerant, "Words that say what it is about."),
        ignoreField,
        Field(
            "translatedFrom", .object(stamp), .tolerant,
            "What the original said when this was translated. `lesson stamp` writes it."),
    ]

    static let ignoreField: Field = .init(
        "ignore", .list(.text), .tolerant, "Rules or groups that are silenced within it.")

    /// Older files may have a `translatedFrom` of their own, so nothing is required of it.
    private static let stamp: ObjectShape = .init(
        name: "stamp",
        fields: [
            Field("version", .integer, .tolerant, "The version of the stamp's format."),
            Field("lang", .text, .tolerant, "The original's language."),
            Field("parts", .map(.text), .tolerant, "For each key, a hash of each of its parts."),
        ], otherKeys: .allowed)

    private static let schemaField: Field = .init(
        "$schema", .text, "Points an editor at the JSON Schema.")
    private static let swiftVersionField: Field = .init(
        "swiftVersion", .integerAmong([5, 6]),
        "The language mode of all Swift in the file. Without it, 5.")

    package static let tocEntry: ObjectShape = .init(
        name: "toc entry",
        fields: [
            Field("id", .text, "The heading's `id`."),
            Field("text", .text, "The heading's text."),
            Field("level", .integer, "2 for an `h2`, 3 for an `h3`."),
        ])

    package static let link: ObjectShape = .init(
        name: "link",
        fields: [Field("title", .text, "The page's name."), Field("url", .text, "Its address.")])

    package static let option: ObjectShape = .init(
        name: "option",
        fields: [
            Field("text", .inline, .required, "The answer on offer. It may hold blocks."),
            Field("why", .inline, "Why it is right or wrong. It may hold blocks."),
        ])

    package static let section: ObjectShape = .init(
        name: "section",
        fields: [
            Field("id", .text, .required, "Names the section and its checkpoint."),
            Field("title", .text, "The section's name."),
            Field("lessons", .list(.text), "Lesson ids, in order."),
        ])

    package static let term: ObjectShape = .init(
        name: "glossary entry",
        fields: [
            Field("id", .text, "Names the entry. Translations share it."),
            Field("term", .text, .required, "The word."),
            Field("definition", .inline, "What it means."),
            Field("lesson", .text, "The id of the lesson that teaches it."),
        ])
}
