import LessonModel
import LessonStudy
import LessonWorkspace
import Testing

@testable import TestSupport

@Suite struct CourseFlowTests {
    private let progress = LearnerProgress(store: MemoryStore())

    /// Two lessons with the same quiz, `a` and `b`.
    private func makeFlow() throws -> CourseFlow {
        let text = try Project.fixture("lesson-1.json")
        let files = ["a", "b"].map { id in
            let lesson = text.replacing(#""id": "tea""#, with: #""id": "\#(id)""#)
            return ("en/lessons/\(id).json", lesson)
        }
        let outline = Workspace(files: Dictionary(uniqueKeysWithValues: files)).outline()
        return CourseFlow(outline, progress: progress, options: .init()) { try? $0.open() }
    }

    /// The step after the first lesson has been read and its quiz answered.
    private func step(afterAnswering answers: [Answer]) throws -> CourseFlow.Step? {
        var flow = try makeFlow()
        _ = flow.start(in: flow.outline.units[0])
        guard case .quiz(var attempt) = flow.leavePage(.next) else { return nil }
        _ = attempt.start()
        for answer in answers {
            attempt.submit(answer)
        }
        return flow.leaveQuiz(.next, score: attempt.score)
    }

    @Test func aPassLeadsToTheNextLesson() throws {
        let step = try step(afterAnswering: [.option(1), .order(["boil", "pour", "wait"])])
        #expect(step?.reading?.file?.id == "b")
    }

    @Test func aFailLeadsBackToTheSameLessonInTheOutline() throws {
        #expect(try step(afterAnswering: [.skipped, .skipped])?.menu?.suggested == 0)
    }

    @Test(arguments: [0, 2])
    func anotherQuizEndsAHalfDoneOneOnlyByAnAnswer(answers: Int) throws {
        let unit = try makeFlow().outline.units[0]
        var first = try QuizAttempt(unit, progress: progress)
        first.submit(.option(1))
        var second = try QuizAttempt(unit, progress: progress)
        for _ in 0..<answers { second.submit(.skipped) }
        let resumed = try QuizAttempt(unit, progress: progress, options: .init(resumes: true))
        #expect((resumed.prompt?.kind == .pickOne) == (answers > 0))
    }

    @Test func skippingLeavesTheQuizOut() throws {
        var flow = try makeFlow()
        _ = flow.start(in: flow.outline.units[0])
        #expect(flow.leavePage(.skip).reading?.file?.id == "b")
        #expect(!progress.hasPassed(flow.outline.units[0]))
    }
}

extension CourseFlow.Step {
    fileprivate var reading: CourseFlow.Reading? {
        if case .reading(let reading) = self { reading } else { nil }
    }

    fileprivate var menu: CourseMenu? {
        if case .outline(let menu) = self { menu } else { nil }
    }
}
