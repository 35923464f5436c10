import Foundation
import LessonLoading
import LessonModel
import LessonProgress
import LessonQuiz
import Testing

@Suite struct HistoryTests {
    private func question(_ text: String, _ options: [String], answer: Int = 0, id: String? = nil) -> QuizItem {
        let members = options.map { #"{"text": "\#($0)"}"# }.joined(separator: ",")
        return .question(
            try! decode(
                #"{\#(id.map { #""id": "\#($0)", "# } ?? "")"q": "\#(text)", "options": [\#(members)], "answer": \#(answer)}"#
            ))
    }

    private var capital: QuizItem { question("What is the capital of Frnace?", ["Paris", "Lyon", "Nice"]) }
    private var sum: QuizItem { question("What is 2 + 2?", ["4", "5", "22"]) }
    private var arabic: [QuizItem] {
        [question("ما عاصمة فرنسا؟", ["باريس", "ليون", "نيس"]), question("كم 2 + 2؟", ["4", "5", "22"])]
    }

    /// The scores that each item of `paper` has behind it, after the capital was answered with 1 and the sum with 0.
    private func scores(in paper: Paper, after first: [QuizItem]? = nil) -> [[Double]] {
        var history = History()
        for (position, score) in [1.0, 0].enumerated() {
            for entry in history.entries(
                forItem: position, of: Paper(unit: "a", language: "en", items: first ?? [capital, sum]), score: score,
                hints: 0, at: position)
            { history.add(entry) }
        }
        return history.cards(of: paper).map { history.attempts(at: $0).map(\.score) }
    }

    @Test func historyFollowsAQuestion() {
        let mended = question("What is the capital of France?", ["Nice", "Paris", "Lyons"], answer: 1)
        #expect(scores(in: Paper(unit: "a", language: "en", items: [sum, mended])) == [[0], [1]])
        #expect(scores(in: Paper(unit: "moved", language: "en", items: [sum, capital])) == [[0], [1]])
        #expect(scores(in: Paper(unit: "a", language: "ar", items: arabic)) == [[1], [0]])
        let english = [sum, capital]
        let reordered = Paper(unit: "a", language: "ar", items: arabic.reversed()) { _ in english }
        #expect(scores(in: reordered) == [[0], [1]])
        #expect(
            scores(
                in: Paper(unit: "a", language: "en", items: [question("New words", ["a", "b"], id: "x")]),
                after: [question("Old", ["c", "d"], id: "x"), sum]) == [[1]])
    }

    @Test func aReplacedQuestionStartsAfresh() {
        let others = [
            question("What is the capital of Spain?", ["Madrid", "Lyon", "Nice"]),
            question("What is 2 + 3?", ["5", "4", "23"]),
        ]
        #expect(scores(in: Paper(unit: "a", language: "en", items: others)) == [[], []])
        #expect(scores(in: Paper(unit: "a", language: "ar", items: arabic) { _ in others }) == [[], []])
    }

    @Test func theScheduleIsFSRS6() {
        var memory = Memory(.good, at: 0)
        var intervals = [memory.due / Memory.day]
        for rating in Array(repeating: Memory.Rating.good, count: 5) + [.again, .again]
            + Array(repeating: .good, count: 5)
        {
            let now = memory.due
            memory.review(rating, at: now)
            intervals.append((memory.due - now) / Memory.day)
        }
        #expect(intervals == [0, 2, 11, 46, 163, 498, 0, 0, 2, 4, 7, 12, 21])
    }
}
