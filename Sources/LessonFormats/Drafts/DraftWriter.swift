import LessonDrafts
import LessonLocale
import LessonModel
import LessonShape
import LessonSyntax
import LessonWorkspace

/// Writes a lesson or a course as a Markdown draft.
///
/// The draft is read back, and a key that its part cannot say exactly is written as JSON instead,
/// so nothing is lost. It writes from the file's JSON, which has the keys that the models lack, and
/// asks the models only for each item's kind.
package struct DraftWriter {
    /// Markdown that says some keys.
    struct Passage {
        let keys: [String]
        let text: String
        /// Whether it starts with the heading of one of an item's parts.
        var isPart: Bool = false
    }

    /// The reader works these out from the body.
    private static let derivedKeys: [String] = ["toc", "words", "readMinutes"]

    private let root: JSONValue
    private let lesson: Lesson?
    private let course: Course?
    let prose: ProseWriter
    /// The language of the parts' headings.
    let language: Language

    package init(_ file: LoadedFile) {
        root = file.document.root.map(JSONValue.init) ?? .null
        lesson = file.lesson
        course = file.course
        prose = ProseWriter(language: LanguageTag(root.text("lang")))
        language = Language(prose.language) ?? .english
    }

    package var text: String {
        let title = root.text("title").escapedForMarkdown
        var passages = [Passage(keys: ["title"], text: title.isEmpty ? "" : "# \(title)")]
        passages += course.map(courseParts) ?? lessonParts
        let shape = Shape.object(course == nil ? .lesson : .course)
        return faithfulText(
            of: root, as: shape, passages: passages, implied: [], readBack: Self.read
        ) {
            passages, _ in ([header(beside: passages)] + passages.map(\.text)).paragraphs + "\n"
        }
    }

    static func read(_ text: String) -> JSONValue {
        Draft(SourceText(text), id: "", language: nil).json
    }

    /// Assembles an item, each time with more of it as comments, until it reads back the same.
    ///
    /// `implied` are the keys that the reader works out, unless a comment states them.
    func faithfulText(
        of item: JSONValue, as shape: Shape, passages: [Passage], implied: [String],
        readBack: (String) -> JSONValue?,
        assemble: (_ passages: [Passage], _ implied: [String]) -> String
    ) -> String {
        var passages = passages
        var implied = implied
        while true {
            let text = assemble(passages, implied)
            let lost = item.keys(differingFrom: readBack(text) ?? .null, as: shape)
            if let index = implied.firstIndex(where: lost.contains) {
                implied.remove(at: index)
            } else if let index = passages.firstIndex(where: { !lost.isDisjoint(with: $0.keys) }) {
                passages.remove(at: index)
            } else {
                return text
            }
        }
    }

    /// The header holds every key that no passage says.
    private func header(beside passages: [Passage]) -> String {
        var written = passages.flatMap(\.keys)
        if written.contains("html") {
            written += Self.derivedKeys
        }
        var lines = ["---"]
        if course != nil {
            lines.append("kind: course")
        }
        for member in root.members where !written.contains(member.key) && !member.value.isEmpty {
            if member.key == "summary", let html = member.value.string {
                lines.append(DraftField.line(member.key, .string(prose.inline(html))))
            } else {
                lines.append(DraftField.line(member.key, member.value))
            }
        }
        lines.append("---")
        return lines.joined(separator: "\n")
    }

    private var lessonParts: [Passage] {
        let links = root.list("further").map { link in
            "- [\(link.text("title").escapedForMarkdown)](\(link.text("url")))"
        }
        let quiz = questions(root.list("quiz"), decoded: lesson?.quiz ?? [])
        let practice = zip(root.list("practice"), lesson?.practice ?? []).map { json, step in
            exercise(json, task: step.task, as: .practice)
        }
        let json = root["exercise"] ?? .null
        let task = lesson?.exercise?.task ?? .unknown
        return [
            Passage(keys: ["html"], text: prose.blocks(root.text("html"), isBody: true)),
            passage(.takeaways, keys: ["takeaways"], bullets(root.list("takeaways"))),
            passage(.further, keys: ["further"], links),
            Passage(keys: ["practice"], text: practice.paragraphs),
            passage(.quiz, keys: ["quiz"], quiz, separator: "\n\n"),
            Passage(keys: ["exercise"], text: json.isEmpty ? "" : exercise(json, task: task)),
        ]
    }

    private func courseParts(_ course: Course) -> [Passage] {
        let lists = root.valuesByID("checkpoints")
        func checkpoint(_ id: String) -> [String] {
            questions(lists[id]?.elements ?? [], decoded: course.checkpoints[id] ?? [])
        }
        let sections = root.list("sections").map {
            section($0, checkpoint: checkpoint($0.text("id")))
        }
        let final = questions(root.list("final"), decoded: course.final)
        let listed = Set(course.sections.map(\.id))
        let checkpoints = (root["checkpoints"]?.members ?? []).map(\.key)
            .filter { !listed.contains($0) }
            .map { looseCheckpoint($0, questions: checkpoint($0)) }
        return [
            Passage(keys: ["sections", "checkpoints"], text: (sections + checkpoints).paragraphs),
            passage(.final, keys: ["final"], final, separator: "\n\n"),
            passage(.glossary, keys: ["glossary"], root.list("glossary").map(term)),
        ]
    }

    private func section(_ section: JSONValue, checkpoint: [String]) -> String {
        let heading =
            "# \(Part.section.name[language]): \(section.text("title").escapedForMarkdown)"
        let fields = DraftField.comments(of: section, except: ["title", "lessons"])
        let lessons = bullets(section.list("lessons")).joined(separator: "\n")
        return ([heading.followed(by: fields), lessons] + checkpoint).paragraphs
    }

    /// One that has no section to stand in.
    private func looseCheckpoint(_ id: String, questions: [String]) -> String {
        let heading = "# \(Part.checkpoint.name[language]): \(id.escapedForMarkdown)"
        return ([heading] + questions).paragraphs
    }

    private func term(_ term: JSONValue) -> String {
        let fields = DraftField.comments(of: term, except: ["term", "definition"])
        let line = term.text("term").escapedForMarkdown.followed(by: fields)
        return item(line, note: term.text("definition"))
    }

    // MARK: What the parts are made of

    /// A part under its heading, or nothing if it has no `body`.
    func passage(_ part: Part, keys: [String], _ body: [String], separator: String = "\n")
        -> Passage
    {
        guard !body.isEmpty else { return Passage(keys: keys, text: "") }
        let isOfItem = (Part.ofExercise + Part.ofQuestion).contains(part)
        let heading = "\(isOfItem ? "##" : "#") \(part.name[language])"
        let text = "\(heading)\n\n\(body.joined(separator: separator))"
        return Passage(keys: keys, text: text, isPart: isOfItem)
    }

    func bullets(_ values: [JSONValue]) -> [String] {
        values.map { prose.inline($0.string ?? "").asItem("- ") }
    }

    /// An item of a list, with the HTML of `note` quoted under it.
    func item(_ line: String, note: String, marker: String = "- ") -> String {
        let text = note.isBlank ? line : "\(line)\n\(prose.inline(note).asQuote)"
        return text.asItem(marker)
    }
}
