import LessonModel
import Testing

@testable import TestSupport

/// What the cache of `check --compile` tells exercises apart by.
@Suite struct FingerprintTests {
    private func fingerprint(solution: String = "print(1)", hidden: Bool = false) throws -> [String]
    {
        let json = """
            {"kind": "swift", "prompt": "So.", "solution": "\(solution)",
             "checks": [{"id": "a", "stdin": "1", "stdout": "1", "hidden": \(hidden)}]}
            """
        return try #require(Assignment(decode(json, as: Exercise.self), swiftVersion: 6))
            .fingerprint
    }

    @Test func aHiddenCheckIsAnotherCheck() throws {
        #expect(try fingerprint(hidden: true) != fingerprint())
    }

    @Test func theSolutionCountsWithoutItsComments() throws {
        #expect(try fingerprint(solution: "print(2)") != fingerprint())
        #expect(try fingerprint(solution: "print(1) // one") == fingerprint())
    }
}
