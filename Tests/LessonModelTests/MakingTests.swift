import Foundation
import LessonModel
import LessonWorkspace
import Testing

@testable import TestSupport

/// Lessons that an app builds in code, and the answers and scores that it sends.
@Suite struct MakingTests {
    private static let question = Question(
        id: "constant", q: "<p>Which makes a constant?</p>",
        options: [Option(text: "var"), Option(text: "let", why: "Correct.")], answer: 1)

    private static let exercises: [Exercise] = [
        .order(
            OrderTask(items: ["a", "b"], itemText: ["a": "Build", "b": "Run"]), prompt: "Sort."),
        .choice(
            ChoiceTask(
                options: ["a", "b"], correct: ["a", "b"],
                optionText: ["a": Option(text: "let"), "b": Option(text: "var")]),
            prompt: "Pick."),
        .spotBug(SpotBugTask(code: "let n = 1\nn += 1", bugLines: [1]), prompt: "Find it."),
        .fill(FillTask(template: "{{0}} n = 1", blanks: [.init(answers: ["let"])]), prompt: ""),
        .swift(SwiftTask(checks: [Check(id: "sum", stdout: "3")]), prompt: "Print 3."),
    ]

    private func json(_ value: some Encodable) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        return String(decoding: try encoder.encode(value), as: UTF8.self)
    }

    @Test(arguments: exercises)
    func aLessonMadeInCodeIsASoundFile(exercise: Exercise) throws {
        let lesson = Lesson(
            id: "a", html: "<p>Text.</p>", quiz: [Self.question], exercise: exercise)
        let text = try json(lesson)
        #expect(diagnose(text).map(\.message) == [])
        #expect(load(text).lesson == lesson)
    }

    @Test func anEmptyCourseIsStillReadAsACourse() throws {
        let course = Course(id: "tea")
        #expect(load(try json(course)).course == course)
    }

    @Test(arguments: [
        (Answer.skipped, #"{"kind":"skipped"}"#),
        (.option(1), #"{"kind":"options","value":[1]}"#),
        (.order(["b", "a"]), #"{"kind":"order","value":["b","a"]}"#),
        (.lines([2]), #"{"kind":"lines","value":[2]}"#),
        (.blanks(["let"]), #"{"kind":"blanks","value":["let"]}"#),
    ])
    func answersAsJSON(answer: Answer, text: String) throws {
        #expect(try json(answer) == text)
        #expect(try decode(text, as: Answer.self) == answer)
    }

    @Test func aScoresItemsNameTheirQuestions() throws {
        let broken = Question(q: "Which?", options: [], answer: 0)
        let score = Lesson(id: "a", quiz: [broken, Self.question]).score([.skipped, .option(1)])
        let text = """
            {"items":[{"correct":true,"id":"constant","index":1,"kind":"question","score":1}],\
            "passed":true,"score":1,"total":1,"unscored":["question"]}
            """
        #expect(try json(score) == text)
        #expect(try decode(text, as: Score.self) == score)
    }

    @Test func aScoreAboveOneIsRefused() {
        #expect(throws: DecodingError.self) {
            try decode(#"{"items": [{"kind": "question", "score": 2}]}"#, as: Score.self)
        }
    }

    @Test(arguments: [(7, 10, true), (6.99, 10, false), (0.7 * 3, 3, true), (0, 0, false)])
    func thePassMark(points: Double, total: Int, passes: Bool) {
        #expect(Score.passes(points: points, total: total) == passes)
    }
}
