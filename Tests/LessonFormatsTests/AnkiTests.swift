import Foundation
import LessonFormats
import LessonSyntax
import LessonWorkspace
import Testing

@testable import TestSupport

@Suite struct AnkiTests {
    /// A line of the export, by the columns that its header declares.
    private struct Note {
        let guid: String
        let front: String
        let back: String
        let deck: String
    }

    private func question(_ text: String = "Which?", id: String? = nil, answer: Int = 1)
        -> JSONValue
    {
        .members([
            "id": id.map(JSONValue.string),
            "q": .string(text),
            "options": .array([
                .members(["text": .string("Coffee"), "why": .string("It is a bean.")]),
                .members(["text": .string("Tea"), "why": .string("It is a leaf.")]),
            ]),
            "answer": .integer(answer),
        ])
    }

    private func lesson(
        _ quiz: [JSONValue], id: String = "drinks", language: String = "en", title: String? = nil
    ) -> LoadedFile {
        let json = JSONValue.members([
            "id": .string(id),
            "lang": .string(language),
            "title": title.map(JSONValue.string),
            "html": .string(""),
            "quiz": .array(quiz),
        ])
        return load(json.compact)
    }

    private func export(_ files: LoadedFile...) throws -> Export {
        try ExportFormat.anki.export(files, includingKey: false)
    }

    /// Reads quoted fields as RFC 4180 has them, without the product's help.
    private func notes(in export: Export) throws -> [Note] {
        let field = #""((?:[^"]|"")*)""#
        let line = try Regex("\(field)\t\(field)\t\(field)\t\(field)\n")
        return export.text.matches(of: line).map { match in
            let fields = (1...4).map {
                String(match[$0].substring ?? "").replacingOccurrences(of: "\"\"", with: "\"")
            }
            return Note(guid: fields[0], front: fields[1], back: fields[2], deck: fields[3])
        }
    }

    private func firstNote(of file: LoadedFile) throws -> Note {
        try #require(notes(in: export(file)).first)
    }

    @Test func theHeaderDeclaresTheColumns() throws {
        let lines = try export(lesson([])).text.split(separator: "\n")
        #expect(
            lines == [
                "#separator:tab", "#html:true", "#notetype:Basic", "#guid column:1",
                "#deck column:4",
            ])
    }

    @Test func theFrontAsksAndTheBackAnswers() throws {
        let note = try firstNote(of: lesson([question()]))
        let side = #"<div dir="ltr" style="text-align: start">"#
        #expect(note.front == side + "Which?<ol><li>Coffee</li><li>Tea</li></ol></div>")
        #expect(note.back == side + "<p><b>2.</b> Tea</p><p>It is a leaf.</p></div>")
    }

    @Test func quotesTabsAndLineBreaksStayInTheirField() throws {
        let code = "print(\"a\")\n\n\t#b"
        #expect(try firstNote(of: lesson([question("<pre>\(code)</pre>")])).front.contains(code))
    }

    @Test func aCardHoldsNoScript() throws {
        let file = lesson([question(#"<p onclick="evil()">Q</p><script>evil()</script>"#)])
        #expect(try !firstNote(of: file).front.contains("evil"))
    }

    @Test func codeRunsLeftToRightOnAnArabicCard() throws {
        let note = try firstNote(of: lesson([question("ما <code>x</code>؟")], language: "ar"))
        #expect(note.front.hasPrefix(#"<div dir="rtl""#))
        #expect(note.front.contains(#"<code dir="ltr">x</code>"#))
    }

    @Test func eachLessonIsADeckNamedByItsTitleOrElseItsID() throws {
        let titled = lesson([question()], title: "Hot\n drinks")
        let untitled = lesson([question()], id: "cold")
        #expect(try notes(in: export(titled, untitled)).map(\.deck) == ["Hot drinks", "cold"])
    }

    @Test func aDecksNameIsPlainTextAndNamesNoDeckWithinIt() throws {
        let note = try firstNote(of: lesson([question()], title: "R&D <T> std::vec"))
        #expect(note.deck == "R&D <T> std∷vec")
    }

    @Test func everyKindHasACardWhoseFrontGivesNothingAway() throws {
        let cards = try notes(
            in: export(LoadedFile(Input(path: Project.fixturePath("kinds-1.json")))))
        #expect(cards.count == 10)
        for (index, key) in [(2, "kettle"), (3, "1500"), (5, "three"), (8, "cups * 2"), (9, "air")]
        {
            #expect(cards[index].back.contains(key) && !cards[index].front.contains(key))
        }
    }

    @Test func aRewordedQuestionKeepsItsGUID() throws {
        let before = try firstNote(of: lesson([question("First wording")]))
        let after = try firstNote(of: lesson([question("Second wording")]))
        #expect(after.guid == before.guid)
    }

    @Test func aQuestionWithAnIDKeepsItsGUIDWhenItMoves() throws {
        let before = try firstNote(of: lesson([question(id: "tea")]))
        let after = try notes(in: export(lesson([question(), question(id: "tea")])))
        #expect(after.last?.guid == before.guid)
    }

    @Test func placesLessonsAndLanguagesHaveGUIDsOfTheirOwn() throws {
        let all = try export(
            lesson([question(), question()]),
            lesson([question()], id: "other"),
            lesson([question()], language: "hi"))
        #expect(try Set(notes(in: all).map(\.guid)).count == 4)
    }

    /// A collection holds the GUIDs of earlier exports, and another would double its cards.
    @Test func theGUIDsAreThoseOfTheRelease() throws {
        let guids = try notes(in: export(lesson([question(), question(id: "tea")]))).map(\.guid)
        #expect(guids == ["lessonkit-dc73a9b48f19773f", "lessonkit-346e604f48c3515e"])
    }

    @Test func aFaultyQuestionIsLeftOutAndCounted() throws {
        let result = try export(lesson([question(answer: 7), question()]))
        #expect(try notes(in: result).count == 1)
        #expect(result.summary == "Wrote 1 question, and left out 1 faulty question.")
    }

    @Test func anExerciseIsCountedAsLeftOut() throws {
        let file = load(#"{"id": "a", "html": "", "exercise": {"kind": "sql", "prompt": "p"}}"#)
        #expect(try export(file).summary == "Wrote 0 questions, and left out 1 exercise.")
    }
}
