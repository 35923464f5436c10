import Foundation
import LessonKit
import LessonSyntax
import Testing

@Suite struct QuizSessionTests {
    private let lesson = try! decode(Project.fixture("lesson-1.json"), as: Lesson.self)

    private func session(_ members: String) throws -> QuizSession {
        var session = QuizSession(
            items: [.exercise(try decode(#"{"prompt": "p", "# + members + "}"))], seed: 1, shufflesOptions: false)
        _ = session.start()
        return session
    }

    @discardableResult private func type(_ line: String, into session: inout QuizSession) throws -> [QuizSession
        .Effect]?
    {
        guard
            case .event(let event) = Reply(
                line: line, to: try #require(session.challenge), of: try #require(session.item))
        else { return nil }
        return session.handle(event)
    }

    @Test func aRightAnswerScoresFullMarksUnderAnyShuffle() throws {
        var firsts: Set<Int> = []
        for seed in 0..<200 as Range<UInt64> {
            var session = QuizSession(items: lesson.quizItems, seed: seed, shufflesOptions: true)
            _ = session.start()
            guard case .pick(let options, _) = session.challenge else { throw CancellationError() }
            firsts.insert(options[0])
            try type("\(options.firstIndex(of: 1)! + 1)", into: &session)
            guard case .arrange(let steps) = session.challenge else { throw CancellationError() }
            #expect(steps != ["boil", "pour", "wait"])
            try type(
                ["boil", "pour", "wait"].map { "\(steps.firstIndex(of: $0)! + 1)" }.joined(separator: "، "),
                into: &session)
            #expect(session.score.points == 2 && session.score.isPassed)
        }
        #expect(firsts == [0, 1, 2])
    }

    @Test(arguments: ["2", " b ", "B)", "٢", "۲", "२", "ب", "\u{200F}2.", "ख"])
    func readsAnOptionInAnyScript(line: String) {
        #expect(
            Reply(line: line, to: .pick(shown: [2, 0, 1], isMultiple: false), of: lesson.quizItems[0])
                == .event(.answer(.option(0))))
    }

    @Test(arguments: ["", "0", "4", "d", "1 2", "-1", "1.5", "99999999999999999999", "two"])
    func asksAgainForWhatIsNoAnswer(line: String) {
        #expect(Reply(line: line, to: .pick(shown: [0, 1, 2], isMultiple: false), of: lesson.quizItems[0]) == .unclear)
    }

    @Test func aCommandWordIsAnAnswerWhereItIsRight() throws {
        var session = try session(
            #""kind": "fill", "language": "swift", "template": "{{0}} {{1}}", "blanks": [{"answers": ["skip"]}, {"answers": ["Int"]}], "hints": ["h"]"#
        )
        #expect(try type("skip", into: &session) == [])
        #expect(try type("تلميح", into: &session) == [.hint("h", number: 1, of: 1)])
        #expect(try type("hint", into: &session) == [.noMoreHints])
        #expect(try type("int", into: &session) == [.wrongCase])
        try type("Int", into: &session)
        #expect(session.score.points == 1)
    }

    @Test(arguments: [("1,3", 1.0), ("c a", 1), ("1", 0), ("1 2 3", 0)])
    func aChoiceIsRightWhenExactlyItsSetIsPicked(line: String, points: Double) throws {
        var session = try session(
            """
            "kind": "choice", "options": ["x", "y", "z"], "correct": ["x", "z"], "multiple": true,
            "optionText": {"x": {"text": "X"}, "y": {"text": "Y"}, "z": {"text": "Z"}}
            """)
        try type(line, into: &session)
        #expect(session.challenge == nil && session.score.points == points)
    }

    @Test(arguments: [#""answer": 7"#, #""answer": "1""#, #""answer": 0"#, #""answer": 1, "answer": 2"#, #""x": 1"#])
    func anItemInDoubtIsLeftOutAndTheRestIsAsked(answer: String) throws {
        let text = try Project.fixture("lesson-1.json").replacingOccurrences(of: #""answer": 1"#, with: answer)
        var session = QuizSession(items: try #require(load(text).lesson).quizItems, seed: 1, shufflesOptions: true)
        #expect(session.start().first == .faulty(item: 0))
        try type("boil pour wait", into: &session)
        #expect(session.score.points == 1 && session.score.total == 1)
    }

    @Test func noneOfTheAboveKeepsItsPlace() {
        var question = lesson.quiz[0]
        question.options[2].text = "None of the above"
        for seed in 0..<20 as Range<UInt64> {
            var session = QuizSession(items: [.question(question)], seed: seed, shufflesOptions: true)
            _ = session.start()
            #expect(
                [.pick(shown: [0, 1, 2], isMultiple: false), .pick(shown: [1, 0, 2], isMultiple: false)].contains(
                    session.challenge))
        }
    }

    @Test func theLibraryLoadsChecksAndScores() throws {
        let file = LessonFile(contentsOf: URL(filePath: Project.fixturePath("lesson-1.json")))
        #expect(file.check().isEmpty)
        let score = try file.lesson().score([.option(1), .order(["pour", "boil", "wait"])])
        #expect(score.items.map(\.points) == [1, 1.0 / 3] && !score.isPassed)
        #expect(throws: LessonFile.Failure.self) { try file.course() }
        #expect(throws: LessonFile.Failure.self) {
            try LessonFile(data: Data(#"{"id": "a" "html": ""}"#.utf8)).lesson()
        }
    }
}
