import Foundation
import LessonModel
import LessonStudy
import LessonWorkspace
import Testing

@testable import TestSupport

/// A server makes a new attempt for each request, and never hears that a learner has left.
@Suite struct ResumingTests {
    private static let question =
        #"{"q": "Tea?", "options": [{"text": "Yes"}, {"text": "No"}], "answer": 0}"#
    private let store = MemoryStore()

    private func unit(_ members: String) -> CourseUnit {
        Workspace(files: ["a.json": #"{"id": "a", "html": "", \#(members)}"#]).outline().units[0]
    }

    private func attempt(at unit: CourseUnit) throws -> QuizAttempt {
        let progress = LearnerProgress(store: store) { [store] in Date() + Double(store.lines.count)
        }
        return try QuizAttempt(unit, progress: progress, options: .init(resumes: true))
    }

    @Test(arguments: [Answer.text("Leaves."), .skipped])
    func anOpenQuestionIsAskedOnce(answer: Answer) throws {
        let unit = unit(#""quiz": [{"kind": "open", "q": "Why?"}, \#(Self.question)]"#)
        var first = try attempt(at: unit)
        first.submit(answer)
        var second = try attempt(at: unit)
        #expect(second.prompt?.index == 1)
        second.submit(.option(0))
        #expect(second.score.total == 1)
        #expect(try attempt(at: unit).prompt?.index == 0)
    }

    @Test func aPassDoesNotWaitForAnExerciseToStudy() throws {
        let unit = unit(
            #""quiz": [\#(Self.question)], "exercise": {"kind": "web", "prompt": "Try."}"#)
        var attempt = try attempt(at: unit)
        attempt.submit(.option(0))
        #expect(attempt.prompt?.kind == .study)
        #expect(LearnerProgress(store: store).hasPassed(unit))
        #expect(try self.attempt(at: unit).prompt?.kind == .study)
    }

    @Test func aLineThatIsThereTwiceCountsOnce() throws {
        let unit = unit(#""quiz": [\#(Self.question)]"#)
        var attempt = try attempt(at: unit)
        attempt.submit(.option(0))
        store.lines += store.lines
        let inAnHour = LearnerProgress(store: store) { Date() + 3600 }
        #expect(inAnHour.dueItems(in: [try #require(try unit.lesson())]).count == 1)
    }

    @Test(arguments: [Double.nan, .infinity, -1e300, 1e15])
    func anyClockGivesLinesThatCanBeRead(seconds: Double) throws {
        let progress = LearnerProgress(store: store) { Date(timeIntervalSince1970: seconds) }
        var attempt = try QuizAttempt(unit(#""quiz": [\#(Self.question)]"#), progress: progress)
        attempt.submit(.option(0))
        #expect(!store.lines.isEmpty)
        #expect(LearnerProgress(store: store).unreadLines == [])
    }

    @Test func anExerciseThatCannotBeGradedIsNotWaivedByItself() throws {
        let exercise =
            #"{"kind": "swift", "prompt": "Do.", "checks": [{"id": "a", "test": "f()"}]}"#
        let unit = unit(#""quiz": [\#(Self.question)], "exercise": \#(exercise)"#)
        var attempt = try attempt(at: unit)
        attempt.submit(.option(0))
        attempt.submit(grade: .error("no toolchain"))
        #expect(!LearnerProgress(store: store).hasPassed(unit))
    }

    @Test func anOpenQuestionIsKnownByItsText() throws {
        let old = #"{"kind": "open", "q": "Why?"}, \#(Self.question)"#
        var first = try attempt(at: unit(#""courseId": "c", "quiz": [\#(old)]"#))
        first.submit(.text("So."))
        let second = try attempt(
            at: unit(#""courseId": "c", "quiz": [{"kind": "open", "q": "How?"}, \#(old)]"#))
        #expect(second.prompt?.index == 0)
    }

    @Test func aTwinOfAnOpenQuestionIsStillAsked() throws {
        let unit = unit(#""quiz": [{"kind": "open", "q": "Why?"}, {"kind": "open", "q": "Why?"}]"#)
        var first = try attempt(at: unit)
        first.submit(.text("So."))
        #expect(try attempt(at: unit).prompt?.index == 1)
    }

    /// A quiz that was left before its last question, which is an open one as its first is.
    private func halfDoneUnit() throws -> CourseUnit {
        let unit = unit(
            #""quiz": [{"kind": "open", "q": "Why?"}, \#(Self.question), {"kind": "open", "q": "How?"}]"#
        )
        var first = try attempt(at: unit)
        first.submit(.skipped)
        first.submit(.option(0))
        return unit
    }

    @Test func anOpenQuestionAloneReplacesNoHalfDoneQuiz() throws {
        let unit = try halfDoneUnit()
        var again = try QuizAttempt(unit, progress: LearnerProgress(store: store) { Date() + 100 })
        again.submit(.skipped)
        #expect(try attempt(at: unit).score.points == 1)
    }

    @Test func anOpenQuestionCountsOnceTheNewQuizHasBegun() throws {
        let unit = try halfDoneUnit()
        var again = try QuizAttempt(unit, progress: LearnerProgress(store: store) { Date() + 1 })
        again.submit(.skipped)
        again.submit(.option(0))
        #expect(try attempt(at: unit).prompt?.index == 2)
    }

    @Test func theWholeScoreDoesNotWaitForOpenQuestions() throws {
        let scored = (1...4).map { Self.question.replacing("Tea", with: "Tea \($0)") }
        let open = [#"{"kind": "open", "q": "Why?"}"#, #"{"kind": "open", "q": "How?"}"#]
        var attempt = try attempt(
            at: unit(#""quiz": [\#((scored + open).joined(separator: ","))]"#))
        for _ in scored { attempt.submit(.option(0)) }
        #expect(store.lines.last?.contains(#""points":4"#) == true)
    }
}
