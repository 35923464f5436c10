import Foundation
import LessonKit
import Testing

@Suite struct ReleasedBehaviourTests {
    private let file = LessonFile(
        contentsOf: URL(filePath: #filePath).appending(path: "../../Fixtures/lesson-1.json")
            .standardized)

    @Test func theFrozenLessonHasNoErrors() {
        #expect(file.check().filter { $0.severity == .error } == [])
    }

    @Test func answersAreScored() throws {
        let score = try file.lesson().score([.option(1), .order(["pour", "boil", "wait"])])
        #expect(score.items.map(\.kind) == ["question", "order"])
        #expect(score.items.map(\.points) == [1, 1.0 / 3])
        #expect(!score.isPassed)
    }

    @Test func aLessonIsNoCourse() {
        #expect(throws: LessonFile.Failure.self) { try file.course() }
    }

    @Test func aDamagedFileIsNotGuessedAt() {
        let damaged = LessonFile(data: Data(#"{"id": "a" "html": ""}"#.utf8))
        #expect(throws: LessonFile.Failure.self) { try damaged.lesson() }
    }

    @Test func severitiesKeepTheirNamesAndTheirOrder() {
        #expect(
            Diagnostic.Severity.allCases.sorted().map(\.rawValue) == ["note", "warning", "error"])
    }

    @Test func verdictsKeepTheirNames() {
        #expect(
            Grade.Verdict.allCases.map(\.rawValue) == [
                "passed", "failed", "compile-error", "crashed", "time-limit", "memory-limit",
                "output-limit", "grader-error",
            ])
    }
}
