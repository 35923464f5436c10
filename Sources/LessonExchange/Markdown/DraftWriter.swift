import LessonLoading
import LessonMarkdown
import LessonModel
import LessonSyntax
import LessonText

/// Writes a lesson or a course as a Markdown draft.
///
/// The draft is read back, and a key that its part cannot say exactly is written as JSON instead. So nothing is lost.
package struct DraftWriter {
    /// Markdown that says some keys.
    struct Passage {
        let keys: [String]
        let text: String
    }

    private let root: JSONValue
    private let isCourse: Bool
    let prose: ProseWriter
    let language: Language
    private static let derivedKeys: [String] = ["toc", "words", "readMinutes"]

    package init(_ root: JSONValue, isCourse: Bool) {
        (self.root, self.isCourse) = (root, isCourse)
        prose = ProseWriter(language: LanguageTag(root.text("lang")))
        language = Language(prose.language) ?? .english
    }

    package var text: String {
        let title: Passage = Passage(
            keys: ["title"], text: root.text("title").isEmpty ? "" : "# " + ProseWriter.escaping(root.text("title")))
        var passages: [Passage] = [title] + (isCourse ? courseParts : lessonParts)
        while true {
            let text: String = assemble(passages)
            let lost: Set<String> = root.keys(differingFrom: Self.read(text), as: .object(isCourse ? .course : .lesson))
            guard let first = passages.firstIndex(where: { !lost.isDisjoint(with: $0.keys) }) else { return text }
            passages.remove(at: first)
        }
    }

    static func read(_ text: String) -> JSONValue { Draft(SourceText(text), id: "", language: nil).json }

    private func assemble(_ passages: [Passage]) -> String {
        let written: [String] =
            passages.flatMap(\.keys) + (passages.contains { $0.keys == ["html"] } ? Self.derivedKeys : [])
        let header: [String] = root.members.filter { !written.contains($0.key) && !$0.value.isEmpty }.map { member in
            FieldWriter.line(
                member.key,
                member.key == "summary"
                    ? member.value.string.map { .string(prose.inline($0)) } ?? member.value : member.value)
        }
        return
            (["---\n" + ((isCourse ? ["kind: course"] : []) + header + ["---"]).joined(separator: "\n")]
            + passages.map(\.text)).paragraphs + "\n"
    }

    func passage(_ part: Part, level: Int = 1, keys: [String], _ body: [String], separator: String = "\n") -> Passage {
        Passage(
            keys: keys,
            text: body.isEmpty
                ? ""
                : String(repeating: "#", count: level) + " \(part.name[language])\n\n"
                    + body.joined(separator: separator))
    }

    func bullets(_ values: [JSONValue]) -> [String] { values.map { prose.inline($0.string ?? "").asItem("- ") } }

    private var lessonParts: [Passage] {
        [
            Passage(keys: ["html"], text: prose.blocks(root.text("html"), isBody: true)),
            passage(.takeaways, keys: ["takeaways"], bullets(root.list("takeaways"))),
            passage(
                .further, keys: ["further"],
                root.list("further").map { "- [\(ProseWriter.escaping($0.text("title")))](\($0.text("url")))" }),
            passage(.quiz, keys: ["quiz"], questions(root.list("quiz")), separator: "\n\n"),
            Passage(keys: ["exercise"], text: root["exercise"].map { $0.isEmpty ? "" : exercise($0) } ?? ""),
        ]
    }

    private var courseParts: [Passage] {
        let sections: [String] = root.list("sections").map { section in
            let heading: String = "# \(Part.section.name[language]): \(ProseWriter.escaping(section.text("title")))"
            return
                ([
                    ([heading] + FieldWriter.comments(of: section, except: ["title", "lessons"])).joined(
                        separator: " "), bullets(section.list("lessons")).joined(separator: "\n"),
                ]
                + questions(root["checkpoints"]?.list(section.text("id")) ?? [])).paragraphs
        }
        return [
            Passage(keys: ["sections", "checkpoints"], text: sections.paragraphs),
            passage(.final, keys: ["final"], questions(root.list("final")), separator: "\n\n"),
            passage(
                .glossary, keys: ["glossary"],
                root.list("glossary").map {
                    item(
                        ProseWriter.escaping($0.text("term")),
                        FieldWriter.comments(of: $0, except: ["term", "definition"]), note: $0.text("definition"))
                }),
        ]
    }

    private func questions(_ questions: [JSONValue]) -> [String] {
        questions.enumerated().map { index, question in
            let text: String = prose.blocks(question.text("q"), verify: question["verify"]?.string)
            let fields: [String] = FieldWriter.comments(
                of: question, except: ["q", "options", "answer"] + (text.includes(" verify=") ? ["verify"] : []))
            let options: [String] = question.list("options").enumerated().map {
                option($1, isRight: question["answer"] == .integer($0))
            }
            // A list at the question's end would run into the options.
            let gap: String = HTMLDocument(question.text("q")).roots.last { $0.tag != nil }?.tag == .ul ? "*" : "-"
            return [
                (["## \(Phrase("Question", ar: "السؤال", hi: "प्रश्न")[language]) \(index + 1)"] + fields).joined(
                    separator: " "), text, options.map { gap + $0.dropFirst() }.joined(separator: "\n"),
            ].paragraphs
        }
    }

    func option(_ option: JSONValue, isRight: Bool, fields: [String] = []) -> String {
        item(
            (isRight ? "[x] " : "[ ] ") + prose.inline(option.text("text")),
            fields + FieldWriter.comments(of: option, except: ["text", "why"]), note: option.text("why"))
    }

    private func item(_ text: String, _ fields: [String], note: String) -> String {
        (([text] + fields).joined(separator: " ") + (note.isBlank ? "" : "\n" + prose.inline(note).quotedInMarkdown))
            .asItem("- ")
    }
}

extension [String] {
    var paragraphs: String { filter { !$0.isEmpty }.joined(separator: "\n\n") }
}
