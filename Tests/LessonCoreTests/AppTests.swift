import Foundation
import LessonCore
import Testing

/// What an app does with `LessonCore`. This target sees only what is public.
@Suite struct AppTests {
    private final class Store: ProgressStore {
        var lines: [String] = []

        func read() -> String { lines.joined(separator: "\n") }

        func append(_ lines: [String]) { self.lines += lines }
    }

    private static func lesson(_ id: String, asking text: String) -> Lesson {
        let options = [Option(text: "No", why: "It is."), Option(text: "Yes", why: "Correct.")]
        let steps = OrderTask(items: ["a", "b"], itemText: ["a": "First", "b": "Second"])
        return Lesson(
            id: id, courseId: "drinks", lang: "en", title: id, html: "<p>Words.</p>",
            quiz: [Question(id: id + "-hot", q: text, options: options, answer: 1)],
            exercise: .order(steps, prompt: "Order the steps of \(id).", hints: ["Count."]))
    }

    private let tea = lesson("tea", asking: "Is <em>tea</em> hot?")
    private let ice = lesson("ice", asking: "Is ice cold?")

    private func outline() throws -> CourseOutline {
        let course = """
            {"title": "Drinks", "sections": [{"id": "s", "title": "All", "lessons": ["tea", "ice"]}]}
            """
        var files = ["en/courses/drinks.json": course]
        for lesson in [tea, ice] {
            let json = try JSONEncoder().encode(lesson)
            files["en/lessons/\(lesson.id).json"] = String(decoding: json, as: UTF8.self)
        }
        return Workspace(files: files).outline()
    }

    @Test func aCourseOpensInItsOwnOrder() throws {
        #expect(try outline().units.map(\.id) == ["tea", "ice"])
        #expect(try outline().units[0].lesson() == tea)
    }

    @Test func aQuizGivesPromptsAndFeedback() throws {
        var attempt = QuizAttempt(tea)
        let prompt = try #require(attempt.prompt)
        #expect(prompt.kind == .pickOne)
        #expect(RichText(html: prompt.item.prompt).plainText == "Is tea hot?")

        let feedback = attempt.submit(.option(0))
        #expect(feedback.points == 0)
        #expect(feedback.wrongOptions == [0])
        #expect(feedback.rightOptions == [1])

        #expect(attempt.prompt?.stepOrder == ["b", "a"])
        #expect(attempt.nextHint() == "Count.")
        #expect(attempt.nextHint() == nil)
        attempt.submit(.order(["a", "b"]))
        #expect(attempt.prompt == nil)
        #expect(attempt.score.items.map(\.id) == ["tea-hot", nil])
    }

    @Test func progressLivesInTheAppsStore() throws {
        let store = Store()
        let outline = try outline()
        var attempt = try QuizAttempt(outline.units[0], progress: LearnerProgress(store: store))
        attempt.submit(.option(1))
        attempt.submit(.order(["a", "b"]))

        let tomorrow = LearnerProgress(store: store) { Date() + 86_400 }
        #expect(tomorrow.hasPassed(outline.units[0]))
        #expect(tomorrow.currentUnit(in: outline)?.id == "ice")
        #expect(tomorrow.dueItems(in: outline).map(\.item) == tea.items)
    }

    @Test func aLessonAndItsUnitShareTheirProgress() throws {
        let progress = LearnerProgress(store: Store())
        var attempt = QuizAttempt(tea, progress: progress)
        attempt.submit(.option(1))
        attempt.submit(.order(["a", "b"]))
        #expect(progress.hasPassed(try outline().units[0]))
    }

    @Test func codeIsLeftOutOfTheScoreWhereNothingGradesIt() {
        let task = SwiftTask(checks: [Check(id: "a", test: "#expect(true)")])
        var attempt = QuizAttempt(Lesson(id: "a", exercise: .swift(task, prompt: "Write.")))
        #expect(attempt.prompt?.kind == .writeCode)
        attempt.skipGrading()
        #expect(attempt.prompt == nil)
        #expect(attempt.score.total == 0)
    }

    @Test func aFinishedCourseHasNoUnitToGoOnWith() throws {
        let outline = try outline()
        let progress = LearnerProgress(store: Store())
        for id in ["tea", "ice"] {
            let unit = try #require(progress.currentUnit(in: outline))
            #expect(unit.id == id)
            var attempt = try QuizAttempt(unit, progress: progress)
            attempt.submit(.option(1))
            attempt.submit(.order(["a", "b"]))
        }
        #expect(progress.currentUnit(in: outline) == nil)
    }

    @Test func aGarbledStoreIsNotTakenForANewLearner() {
        let store = Store()
        var attempt = QuizAttempt(tea, progress: LearnerProgress(store: store))
        attempt.submit(.option(1))
        #expect(LearnerProgress(store: store).unreadLines == [])
        store.lines[1] = "[" + store.lines[1] + "]"
        #expect(LearnerProgress(store: store).unreadLines == [2])
    }

    @Test func aQuestionsPicturesCanBeShown() {
        let html =
            #"<p>Which? <img src="a.png"></p><figure><img src="b&amp;c.png" alt="A pot"></figure>"#
        let pictures = RichText(html: html).pictures
        #expect(pictures.map(\.address) == ["a.png", "b&c.png"])
        #expect(pictures.map(\.description) == ["", "A pot"])
    }
}
