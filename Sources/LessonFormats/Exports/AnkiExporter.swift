import LessonLocale
import LessonModel
import LessonSyntax

/// Writes Anki's tab-separated import, with a deck for each file and a note for each question.
struct AnkiExporter: QuestionExporter {
    /// The two sides of a card, as clean HTML.
    private struct Card {
        let front: String
        let back: String
    }

    /// Tells Anki how to read the columns, so that its dialog needs no settings.
    private static let header: String = """
        #separator:tab
        #html:true
        #notetype:Basic
        #guid column:1
        #deck column:4

        """

    let lacks: [QuestionDetail] = [.hints, .tags]

    func entry(for question: Question, at index: Int, in set: QuestionSet) -> String {
        let card = card(for: Item(question), in: set.language)
        // The wording is no part of the GUID, so a second import updates the note.
        let identity = StableHash(of: [set.id, set.language.primary, question.id ?? "#\(index)"])
        let fields = [
            "lessonkit-\(identity.hex)",
            side(card.front, in: set.language),
            side(card.back + Cleaner.clean(question.explanation), in: set.language),
            // Two colons would start a deck within the deck.
            set.title.replacing(bytes: "::", with: "\u{2237}"),
        ]
        return fields.map(quoted).joined(separator: "\t") + "\n"
    }

    func text(of groups: [EntryGroup<String>]) -> String {
        Self.header + groups.flatMap(\.entries).joined()
    }

    private func card(for item: Item, in language: LanguageTag) -> Card {
        let markup = ItemMarkup(in: language)
        guard case .singleChoice(let task) = item.task, OptionLabels(namedIn: task.options) == nil
        else {
            return Card(front: markup.posing(item), back: markup.solution(to: item))
        }
        let options = task.options.map { "<li>\(markup.choice($0.text))</li>" }.joined()
        let right = task.options[task.answer]
        let answer = "<p><b>\(task.answer + 1).</b> \(markup.choice(right.text))</p>"
        return Card(
            front: "\(Cleaner.clean(item.prompt))<ol>\(options)</ol>",
            back: "\(answer)<p>\(Cleaner.clean(right.why))</p>")
    }

    /// No style sheet comes with a card, so the text and its code each state their direction.
    private func side(_ html: String, in language: LanguageTag) -> String {
        let direction = language.isRightToLeft ? "rtl" : "ltr"
        let content =
            html.isolatingTextInCode
            .replacing(bytes: "<pre>", with: "<pre dir=\"ltr\" style=\"white-space: pre-wrap\">")
            .replacing(bytes: "<ol class=\"options\">", with: "<ol type=\"A\">")
            .statingDirectionOfCode.keepingSpacesInCode.outliningDrawings
        return "<div dir=\"\(direction)\" style=\"text-align: start\">\(content)</div>"
    }

    private func quoted(_ field: String) -> String {
        "\"" + field.replacing(bytes: "\"", with: "\"\"") + "\""
    }
}
