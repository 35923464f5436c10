import Foundation
import Testing

@testable import TestSupport

/// The answers in `Tests/Fixtures/wrong-answers` are model-written. Each breaks one sentence of its
/// exercise's prompt, in a way that no small change to the solution does.
@Suite(.enabled(if: Graders.isAvailable)) struct WrongAnswerTests {
    private static let folder = Project.fixturePath("wrong-answers")
    /// Each is `lesson/exercise/mistake.txt`.
    private static let paths = (try! FileManager.default.subpathsOfDirectory(atPath: folder))
        .filter { $0.hasSuffix(".txt") }.sorted()

    @Test(arguments: paths) func noneOfThemPasses(path: String) throws {
        let steps = path.split(separator: "/").map(String.init)
        let run = try Invocation([
            "grade", steps[0], "\(Self.folder)/\(path)", "--exercise", steps[1], "--jobs", "1",
        ])
        #expect(run.status == 1, "\(run.output)\(run.remarks)")
    }
}
