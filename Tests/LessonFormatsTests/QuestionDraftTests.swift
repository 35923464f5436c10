import Foundation
import LessonFormats
import LessonModel
import LessonSyntax
import LessonWorkspace
import Testing

@testable import TestSupport

@Suite struct QuestionDraftTests {
    private func draft(_ text: String) -> LoadedFile {
        LoadedFile(Input(name: "a.md", bytes: Array(text.utf8)))
    }

    private func question(_ text: String) throws -> Question {
        let file = draft("---\nid: a\n---\n# A\n\nText.\n\n# Quiz\n\n## Question 1\n\n\(text)\n")
        #expect(file.lesson?.quiz.count == 1)
        return try #require(file.lesson?.quiz.first)
    }

    /// All that a learner could notice of a question.
    private func facts(_ question: Question) -> [String] {
        let item = Item(question)
        var html = [item.prompt, item.explanation, question.sample ?? ""] + item.hints
        html += question.options.flatMap { [$0.text, $0.why] }
        html += question.match.map { $0.pairs.map(\.left) + $0.partners } ?? []
        html += question.order.map { task in task.items.compactMap { task.itemText[$0] } } ?? []
        let keys: [Any?] = [
            question.correct, question.text, question.number, question.cloze, question.spotBug,
            question.fill,
        ]
        return [item.kind] + question.tags + html.map(\.look) + keys.map { "\($0 ?? "")" }
    }

    @Test(arguments: RandomQuestions.kinds)
    func everyKindSurvivesMarkdown(kind: Question.Kind?) throws {
        var questions = RandomQuestions(seed: 7)
        let quiz = (1...40).map { _ in questions.next(kind) }
        let json = try JSONEncoder().encode(Lesson(id: "a", html: "<p>Text.</p>", quiz: quiz))
        let text = DraftWriter(load(String(decoding: json, as: UTF8.self))).text
        let back = try #require(draft(text).lesson?.quiz)
        #expect(back.map(facts) == quiz.map(facts))
        // The kind follows from the spelling, but for a rare text that only JSON can hold.
        let spelt = kind == .multiple ? 40 : 10
        #expect(text.ranges(of: "<!-- kind").count < spelt)
        #expect(text.ranges(of: "\n## Question").count == 40)
    }

    @Test func severalTicksMakeAMultiple() throws {
        #expect(try question("Which?\n\n- [x] a\n- [ ] b\n- [x] c").correct == [0, 2])
        #expect(
            try question("<!-- kind: multiple -->\nWhich?\n\n- [x] a\n- [ ] b").kind == .multiple)
    }

    @Test func textAfterTheOptionsIsTheExplanation() throws {
        let read = try question(
            "Which?\n\n- [x] a\n- [ ] b\n\nSee the guide.\n\n### Hints\n\n- Think.")
        #expect(read.explanation == "<p>See the guide.</p>")
        #expect(read.hints == ["Think."])
    }

    @Test func codeUnderAnOptionIsPartOfIt() throws {
        let read = try question(
            "Which?\n\n- [x] This:\n  ```\n  f()\n  ```\n  > Yes.\n- [ ]\n  ```\n  g()\n  ```")
        #expect(read.options.map(\.reading) == ["This:\nf()", "g()"])
        #expect(read.options.map(\.why) == ["Yes.", ""])
    }

    @Test func aHeadingBeforeTheOptionsStaysInTheQuestion() throws {
        let read = try question("### Steps\n\n1. Boil.\n\nWhich?\n\n- [x] a\n- [ ] b")
        #expect(read.kind == nil)
        #expect(read.q.contains("Steps"))
    }

    @Test func anArrowInCodePartsNoPair() throws {
        let read = try question("Match.\n\n### Pairs\n\n- `() -> Int` -> a closure\n- → a tuple")
        #expect(read.match?.pairs.map(\.left.look) == ["() -> Int"])
        #expect(read.match?.partners == ["a closure", "a tuple"])
    }

    @Test(arguments: Starter.QuestionKind.allCases)
    func aNewLessonOfEachKindIsSound(kind: Starter.QuestionKind) throws {
        let folder = try Scratch()
        let words = ["new", "a", "--question", kind.rawValue, "--exercise", "none"]
        #expect(try Invocation(words, in: folder).status == 0)
        #expect(try Invocation(["check", "--strict", "a.md"], in: folder).status == 0)
        let read = try #require(draft(try folder.read("a.md")).lesson?.quiz.first)
        #expect(read.kind?.rawValue ?? "single" == kind.rawValue)
    }

    @Test func aTypedKeyKeepsItsMarks() throws {
        let draft = "# Quiz\n\nName?\n\n### Answers\n\n- __init__\n- 2*3*4\n- `a`\n"
        let file = LoadedFile(Input(name: "a.md", bytes: Array(draft.utf8)))
        #expect(file.lesson?.quiz.first?.text?.accept == ["__init__", "2*3*4", "a"])
    }

    @Test(arguments: [("!=", false), (#"\!="#, true), ("! =", true)])
    func aBlankIsClearAboutItsExclamationMark(entry: String, isClear: Bool) {
        let draft = "# Quiz\n\nUnequal is {{<>|\(entry)}}.\n"
        #expect(LoadedFile(Input(name: "a.md", bytes: Array(draft.utf8))).isUsable == isClear)
    }

    @Test func aPlainArrowBesideATrueOneIsText() throws {
        let pairs = try question("Match.\n\n### Pairs\n\n- (A) -> B → a function\n- 1 → a number")
            .match?.pairs
        #expect(pairs?.map(\.right) == ["a function", "a number"])
    }

    @Test(arguments: [#"<p id="here">Note</p>"#, #"<p dir="rtl" lang="ar">شاي</p>"#])
    func aParagraphsAttributesSurviveMarkdown(html: String) throws {
        let json = try JSONEncoder().encode(Lesson(id: "a", html: html))
        let text = DraftWriter(load(String(decoding: json, as: UTF8.self))).text
        #expect(draft(text).lesson?.html.trimmed == html)
    }

    @Test func aTrueArrowInAListOfPlainOnesIsText() throws {
        let pairs = try question("Match.\n\n### Pairs\n\n- Implies -> p → q\n- Not -> ¬p").match?
            .pairs
        #expect(pairs?.map(\.right) == ["p → q", "¬p"])
    }
}
