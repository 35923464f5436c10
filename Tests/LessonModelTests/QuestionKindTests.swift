import Foundation
import LessonModel
import Testing

@testable import TestSupport

@Suite struct QuestionKindTests {
    private func points(_ answer: Answer, for question: Question) -> Double {
        Lesson(id: "a", quiz: [question]).score([answer]).points
    }

    private func options(_ texts: String...) -> [Option] { texts.map { Option(text: $0) } }

    @Test(
        arguments: [
            ([0, 1], 1.0), ([0], 0.5), ([0, 1, 2], 0.75), ([0, 2], 0.25), ([2], 0), ([], 0),
            ([0, 1, 2, 3, 4, 5], 0), ([0, 0], 0.5), ([0, 9], 0),
        ] as [([Int], Double)])
    func severalRightOptionsEarnTheirShareLessTheWrongOnes(picked: [Int], earned: Double) {
        let question = Question.multiple(
            q: "Which?", options: options("a", "b", "c", "d", "e", "f"), correct: [0, 1])
        #expect(points(.options(picked), for: question) == earned)
    }

    @Test func optionsOfCodeThatDifferOnlyInLayoutAreNotTwins() {
        let question = Question(
            q: "Which?", options: options("<pre>1\n2</pre>", "<pre>1 2</pre>"), answer: 0)
        #expect(question.isRight(0))
        #expect(!question.isRight(1))
    }

    @Test(
        arguments: [
            ([0, 1, 2, 3], 1.0), ([1, 0, 3, 2], 1), ([0, 0, 2, 2], 0.75), ([4, 4, 4, 3], 0.25),
            ([0], 0),
        ] as [([Int], Double)])
    func sidesThatReadTheSameAreInterchangeable(given: [Int], earned: Double) {
        let sides = [("fruit", "fig"), ("fruit", "date"), ("oak", "tree"), ("elm", "tree")]
        let task = MatchTask(
            pairs: sides.map { .init(left: $0, right: $1) }, distractors: ["stone"])
        #expect(points(.partners(given), for: .match(task, q: "Match.")) == earned)
    }

    @Test(arguments: [(["٢", "Polish"], 1.0), (["two", "polish"], 0.5), (["3", "x"], 0.0)])
    func aClozeEarnsTheShareOfItsBlanks(entries: [String], earned: Double) {
        let task = ClozeTask(blanks: [
            .init(answers: ["2", "two"]),
            .init(answers: ["Polish"], options: ["polish", "Polish"]),
        ])
        #expect(points(.blanks(entries), for: .cloze(task, q: "{{0}} {{1}}")) == earned)
    }

    @Test func anOpenQuestionIsNotScored() {
        let lesson = Lesson(id: "a", quiz: [.open(q: "Why?", sample: "Because.")])
        #expect(lesson.score([.text("No idea.")]).total == 0)
    }

    @Test(arguments: ["essay", "multiple", "text"])
    func aQuestionWithOptionsAndAnAnswerIsAskedWhateverItsKindSays(kind: String) throws {
        let text = """
            {"id": "a", "html": "<p>A.</p>", "quiz": [{"kind": "\(kind)", "q": "Which?",
             "options": [{"text": "a"}, {"text": "b"}], "answer": 1}]}
            """
        #expect(try decode(text, as: Lesson.self).score([.option(1)]).points == 1)
        #expect(load(text).lesson?.score([.option(1)]).points == 1)
        #expect(diagnose(text).map(\.rule) == ["unknown-kind"])
    }

    @Test func keysThatAFileUsedForItsOwnPurposeStayWarningsAndAreKept() throws {
        let text = """
            {"id": "a", "html": "<p>A.</p>", "tags": "x, y", "quiz": [{"q": "Which?", "kind": 3,
             "hints": "Think.", "options": [{"text": "a"}, {"text": "b"}], "answer": 1}]}
            """
        #expect(diagnose(text).map(\.rule) == ["unknown-key", "unknown-key", "unknown-key"])
        for lesson in [try decode(text, as: Lesson.self), try #require(load(text).lesson)] {
            let written = String(decoding: try JSONEncoder().encode(lesson), as: UTF8.self)
            #expect(written.contains(#""hints":"Think.""#))
            #expect(written.contains(#""tags":"x, y""#))
            #expect(lesson.score([.option(1)]).points == 1)
        }
    }

    @Test(arguments: [
        ("A and B", "A"), ("Both (a) and (c)", "A"), ("B only", "A"), ("A, B", "A"), ("A & C", "A"),
        ("1 and 2 only", "1"), ("All the above", "1"), ("None of the above.", "1"),
        ("أ و ب", "أ"), ("أ وج معًا", "أ"), ("١ و٢ فقط", "1"), ("جميع ما سبق", "1"),
        ("क और ख दोनों", "क"), ("केवल 1 और 2", "1"), ("A और B", "A"), ("उपरोक्त सभी", "1"),
        ("A y B", "A"), ("A ו-B", "A"), ("1 und 2", "1"), ("A e B", "A"), ("A和B", "A"),
        ("1 и 2", "1"),
        ("Todas las anteriores", "1"), ("Все вышеперечисленное", "1"), ("以上都不对", "1"),
        ("all of the mentioned", "1"), ("以上所有", "1"),
    ])
    func anOptionThatNamesOthersFixesTheLabels(text: String, firstLabel: String) {
        let labels = OptionLabels(namedIn: options("w", "x", "y", text))
        #expect(labels?.label(at: 0) == firstLabel)
    }

    @Test(arguments: [
        "A", "1, 2", "1 and 7", "X and Y", "<code>a and b</code>", "Salt and pepper", "Both",
        "A class or a struct", "y = 2", "y + 1", "和平", "Sal y pimienta",
    ])
    func theseNameNoOptions(text: String) {
        #expect(OptionLabels(namedIn: options("w", "x", "y", text)) == nil)
    }
}
