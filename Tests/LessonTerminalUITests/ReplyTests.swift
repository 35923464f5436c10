import LessonModel
import LessonStudy
import Testing

@testable import LessonTerminalUI
@testable import TestSupport

@Suite struct ReplyTests {
    private let lesson = try! decode(Project.fixture("lesson-1.json"), as: Lesson.self)

    private var pick: Challenge {
        .pick(OptionListing(lesson.quiz[0].options, shown: [2, 0, 1], allowsSeveral: false))
    }

    private func session(ofExercise members: String) throws -> QuizSession {
        let exercise = try decode(#"{"prompt": "p", \#(members)}"#, as: Exercise.self)
        var session = QuizSession(items: [Item(exercise)], seed: 1, shufflesOptions: false)
        _ = session.start()
        return session
    }

    /// `nil` if the line is no event.
    @discardableResult private func type(
        _ line: String, into session: inout QuizSession
    ) throws -> [QuizEffect]? {
        let reply = Reply(TypedLine(line), to: try #require(session.challenge))
        guard case .event(let event) = reply else { return nil }
        return session.handle(event)
    }

    @Test func theKeyScoresFullMarksUnderAnyShuffle() throws {
        for seed in 0..<200 as Range<UInt64> {
            var session = QuizSession(items: lesson.items, seed: seed, shufflesOptions: true)
            _ = session.start()
            if case .pick(let listing) = session.challenge {
                try type("\(listing.shown.firstIndex(of: 1)! + 1)", into: &session)
            }
            if case .arrange(_, let shown) = session.challenge {
                let numbers = ["boil", "pour", "wait"].map { "\(shown.firstIndex(of: $0)! + 1)" }
                try type(numbers.joined(separator: "، "), into: &session)
            }
            #expect(session.score.points == 2)
        }
    }

    @Test(arguments: ["2", " b ", "B)", "٢", "۲", "२", "ب", "\u{200F}2.", "ख"])
    func readsAnOptionInAnyScript(line: String) {
        #expect(Reply(TypedLine(line), to: pick) == .event(.respond(.options([0]))))
    }

    @Test(arguments: ["", "0", "4", "d", "1 2", "-1", "1.5", "99999999999999999999", "two"])
    func asksAgainForWhatIsNoAnswer(line: String) {
        #expect(Reply(TypedLine(line), to: pick) == .unclear)
    }

    @Test(arguments: [("क", nil), ("B", nil), ("c", 2), ("1", 0), ("d", 3)] as [(String, Int?)])
    func aLetterThatIsAnotherOptionsTextIsAskedForAgain(line: String, picked: Int?) {
        let options = ["<code>b</code>", "क", "c", "1"].map { Option(text: $0) }
        let listing = OptionListing(options, allowsSeveral: false)
        let expected = picked.map { Reply.event(.respond(.options([$0]))) } ?? .unclear
        #expect(Reply(TypedLine(line), to: .pick(listing)) == expected)
    }

    @Test func aCommandWordIsAnAnswerWhereItIsRight() throws {
        var session = try session(
            ofExercise: """
                "kind": "fill", "language": "swift", "template": "{{0}} {{1}}",
                "blanks": [{"answers": ["skip"]}, {"answers": ["Int"]}], "hints": ["h"]
                """)
        #expect(try type("skip", into: &session) == [])
        #expect(try type("تلميح", into: &session) == [.hint("h", number: 1, of: 1)])
        #expect(try type("hint", into: &session) == [.noMoreHints])
        #expect(try type("int", into: &session) == [.wrongCase(blank: 1)])
        try type("Int", into: &session)
        #expect(session.score.points == 1)
    }

    @Test(arguments: [("1,3", 1.0), ("c a", 1), ("1", 0), ("1 2 3", 0)])
    func aChoiceIsRightWhenExactlyItsSetIsPicked(line: String, points: Double) throws {
        var session = try session(
            ofExercise: """
                "kind": "choice", "options": ["x", "y", "z"], "correct": ["x", "z"], "multiple": true,
                "optionText": {"x": {"text": "X"}, "y": {"text": "Y"}, "z": {"text": "Z"}}
                """)
        try type(line, into: &session)
        #expect(session.challenge == nil)
        #expect(session.score.points == points)
    }

    @Test(arguments: ["a e", "b, d"])
    func lettersThatAreOtherOptionsTextsAreAskedForAgain(line: String) {
        let listing = OptionListing("baced".map { Option(text: String($0)) }, allowsSeveral: true)
        #expect(Reply(TypedLine(line), to: .pick(listing)) == .unclear)
    }

    @Test func aChoicesTextGoesBeforeALabelWithASign() throws {
        let json =
            #"{"kind": "cloze", "q": "{{0}}", "blanks": [{"answers": ["2."], "options": ["2.", "1."]}]}"#
        var session = QuizSession(
            items: [Item(try decode(json, as: Question.self))], seed: 1, shufflesOptions: false)
        _ = session.start()
        #expect(Reply(TypedLine("2."), to: try #require(session.challenge)) == .row(.picked(0)))
    }
}
