import LessonModel
import Testing

@testable import LessonStudy
@testable import TestSupport

@Suite struct HistoryTests {
    private static func question(
        _ text: String, _ options: [String], answer: Int = 0, id: String? = nil
    ) -> Item {
        Item(Question(id: id, q: text, options: options.map { Option(text: $0) }, answer: answer))
    }

    private let capital = question("What is the capital of Frnace?", ["Paris", "Lyon", "Nice"])
    private let sum = question("What is 2 + 2?", ["4", "5", "22"])
    private let arabic = [
        question("ما عاصمة فرنسا؟", ["باريس", "ليون", "نيس"]),
        question("كم 2 + 2؟", ["4", "5", "22"]),
    ]
    private let others = [
        question("What is the capital of Spain?", ["Madrid", "Lyon", "Nice"]),
        question("What is 2 + 3?", ["5", "4", "23"]),
    ]

    /// The scores behind each item of `set`, after the first of two items got 1 and the second 0.
    private func scores(in set: ItemSet, after answered: [Item]? = nil) -> [[Double]] {
        let progress = LearnerProgress(store: MemoryStore())
        let first = ItemSet(key: "a", language: "en", items: answered ?? [capital, sum])
        progress.recordAnswer(at: 0, of: first, score: 1, hints: 0)
        progress.recordAnswer(at: 1, of: first, score: 0, hints: 0)
        return progress.history.cards(of: set).map { progress.history.answers(to: $0).map(\.score) }
    }

    @Test func followsAQuestionThatIsMendedAndReordered() {
        let mended = Self.question(
            "What is the capital of France?", ["Nice", "Paris", "Lyons"], answer: 1)
        #expect(scores(in: ItemSet(key: "a", language: "en", items: [sum, mended])) == [[0], [1]])
    }

    @Test func pythonExercisesWithOnePromptAreToldApartByTheirStarters() throws {
        let items = try ["def double(n): pass", "def half(n): pass"].map { starter in
            let json = #"{"kind": "python", "prompt": "Finish it.", "starter": "\#(starter)"}"#
            return Item(try decode(json, as: Exercise.self))
        }
        let other = ItemSet(key: "b", language: "en", items: [items[1]])
        #expect(scores(in: other, after: [items[0], sum]) == [[]])
    }

    @Test func aPythonExerciseThatWasLoggedByItsPromptAloneKeepsItsHistory() throws {
        let items = try ["", "def double(n): return 0 # all of it"].map { starter in
            let json = #"{"kind": "python", "prompt": "Do.", "starter": "\#(starter)"}"#
            return Item(try decode(json, as: Exercise.self))
        }
        let same = ItemSet(key: "a", language: "en", items: [items[1]])
        #expect(scores(in: same, after: [items[0], sum]) == [[1]])
    }

    @Test func followsAQuestionToAnotherLesson() {
        #expect(
            scores(in: ItemSet(key: "b", language: "en", items: [sum, capital])) == [[0], [1]])
    }

    @Test func followsAQuestionIntoItsTranslation() {
        #expect(scores(in: ItemSet(key: "a", language: "ar", items: arabic)) == [[1], [0]])
    }

    @Test func followsATranslationThatWasReorderedWithItsOriginal() {
        let english = [sum, capital]
        let set = ItemSet(key: "a", language: "ar", items: arabic.reversed()) { _ in english }
        #expect(scores(in: set) == [[0], [1]])
    }

    @Test func aQuestionThatOnlyOneLanguageHasTakesNoOthersHistory() {
        let english = [capital, sum]
        let longer = [Self.question("ما أكبر كوكب؟", ["المشتري", "زحل", "الأرض"])] + arabic
        #expect(
            scores(in: ItemSet(key: "a", language: "ar", items: longer) { _ in english }) == [
                [], [], [],
            ])

        let grown = [others[0]] + english
        #expect(
            scores(in: ItemSet(key: "a", language: "ar", items: arabic) { _ in grown }) == [[], []])
    }

    @Test(arguments: 0...2) func aQuestionOfAnotherOutlineIsPassedOver(place: Int) {
        let english = [capital, sum]
        let added = Self.question("?", ["a", "b"])
        var longer = arabic
        longer.insert(added, at: place)
        var expected: [[Double]] = [[1], [0]]
        expected.insert([], at: place)
        #expect(
            scores(in: ItemSet(key: "a", language: "ar", items: longer) { _ in english })
                == expected)

        let grown = Array(english[..<place] + [added] + english[place...])
        #expect(
            scores(in: ItemSet(key: "a", language: "ar", items: arabic) { _ in grown }) == [
                [1], [0],
            ])
    }

    @Test func followsAnIDThroughAnyRewording() {
        let old = Self.question("Old", ["c", "d"], id: "x")
        let new = Self.question("New words", ["a", "b"], id: "x")
        #expect(
            scores(in: ItemSet(key: "a", language: "en", items: [new]), after: [old, sum]) == [[1]])
    }

    @Test func aReplacedQuestionStartsAfresh() {
        #expect(scores(in: ItemSet(key: "a", language: "en", items: others)) == [[], []])
    }

    @Test func theTranslationOfAReplacedQuestionStartsAfresh() {
        let set = ItemSet(key: "a", language: "ar", items: arabic) { [others] _ in others }
        #expect(scores(in: set) == [[], []])
    }

    /// The intervals are those of the algorithm's own reference test.
    @Test func theScheduleIsFSRS6() {
        let fiveGood = Array(repeating: Memory.Rating.good, count: 5)
        var memory = Memory(.good, at: 0)
        var intervals = [memory.due / Memory.day]
        for rating in fiveGood + [.again, .again] + fiveGood {
            let now = memory.due
            memory.review(rating, at: now)
            intervals.append((memory.due - now) / Memory.day)
        }
        #expect(intervals == [0, 2, 11, 46, 163, 498, 0, 0, 2, 4, 7, 12, 21])
    }

    @Test(arguments: [(4.0, true), (1, false)])
    func aRealPassBeatsAQuizWithNothingToScore(points: Double, wins: Bool) {
        let empty = History.QuizResult(points: 0, total: 0)
        let real = History.QuizResult(points: points, total: 5)
        #expect(real.beats(empty) == wins)
        #expect(empty.beats(real) == !wins)
    }
}
