import LessonModel
import LessonStudy
import Testing

@testable import TestSupport

@Suite struct QuizSessionTests {
    private let lesson = try! decode(Project.fixture("lesson-1.json"), as: Lesson.self)
    private let coding = try! decode(Project.fixture("swift-exercise-1.json"), as: Lesson.self)

    private func started(_ items: [Item], seed: UInt64 = 1) -> QuizSession {
        var session = QuizSession(items: items, seed: seed, shufflesOptions: true)
        _ = session.start()
        return session
    }

    private func listing(of session: QuizSession) -> OptionListing? {
        if case .pick(let listing) = session.challenge { listing } else { nil }
    }

    @Test func everyOptionComesFirstUnderSomeSeed() {
        let firsts = (0..<50).map { listing(of: started(lesson.items, seed: $0))?.shown[0] }
        #expect(Set(firsts) == [0, 1, 2])
    }

    @Test func stepsNeverStartInTheRightOrder() throws {
        for seed in 0..<200 as Range<UInt64> {
            let prompt = QuizAttempt(
                Lesson(id: "a", html: "", exercise: lesson.exercise), options: .init(seed: seed)
            ).prompt
            #expect(try #require(prompt).stepOrder != ["boil", "pour", "wait"])
        }
    }

    @Test func noneOfTheAboveKeepsTheOrder() {
        var question = lesson.quiz[0]
        question.options[2].text = "None of the above"
        let orders = (0..<20).map { listing(of: started([Item(question)], seed: $0))?.shown }
        #expect(Set(orders) == [[0, 1, 2]])
    }

    @Test(arguments: [
        #""answer": 7"#, #""answer": "1""#, #""answer": 0"#, #""answer": 1, "answer": 2"#,
        #""x": 1"#,
    ])
    func anItemInDoubtIsLeftOutAndTheRestIsAsked(answer: String) throws {
        let text = try Project.fixture("lesson-1.json").replacing(#""answer": 1"#, with: answer)
        let items = try #require(load(text).lesson).items
        var session = QuizSession(items: items, seed: 1, shufflesOptions: true)
        #expect(session.start().first == .faulty(item: 0))
        _ = session.handle(.respond(.order(["boil", "pour", "wait"])))
        #expect(session.score.items.map(\.points) == [1])
    }

    @Test(arguments: [Response.options([9]), .lines([1]), .blanks(["a"]), .passingCode])
    func aResponseThatDoesNotFitChangesNothing(response: Response) {
        var session = started(lesson.items)
        #expect(session.handle(.respond(response)) == [])
        #expect(session.position == 0)
    }

    @Test func codeCannotBeClaimedToPass() throws {
        var session = started([Item(try #require(coding.exercise))])
        #expect(session.handle(.respond(.passingCode)) == [])
    }

    @Test func codeThatCannotBeGradedIsStudiedAndNotScored() throws {
        var session = started([Item(try #require(coding.exercise))])
        #expect(
            session.handle(.cannotGrade(reason: "r")) == [.cannotGrade(reason: "r"), .studyInstead])
        #expect(session.score.total == 0)
    }

    @Test(arguments: ["no room. Make some", "no room. Make some.", "no room. Make some. "])
    func theCauseOfAGraderErrorEndsInOneFullStop(cause: String) throws {
        var session = started([Item(try #require(coding.exercise))])
        #expect(
            session.handle(.graded(.error(cause))).first
                == .cannotGrade(reason: "no room. Make some."))
    }

    @Test func eachFillAsksAgainForAnEntryInTheWrongCase() throws {
        let json = """
            {"kind": "fill", "q": "So.", "language": "swift", "template": "let n: {{0}} = 1",
             "blanks": [{"answers": ["Int"]}], "checks": [{"id": "a", "test": "#expect(n == 1)"}]}
            """
        let item = Item(try decode(json, as: Question.self))
        var session = started([item, item])
        _ = session.handle(.entry("int"))
        _ = session.handle(.entry("Int"))
        #expect(session.handle(.entry("int")) == [.wrongCase(blank: 0)])
    }
}
