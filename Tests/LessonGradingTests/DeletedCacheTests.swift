import LessonPlatform
import LessonProcess
import Sandbox
import Testing

@testable import LessonGrading
@testable import TestSupport

/// A cache that is deleted while it is in use makes no failure count.
@Suite(.enabled(if: Graders.isAvailable)) struct DeletedCacheTests {
    private let scratch: Scratch
    private let cache: BuildCache
    private let success: Compiler.Outcome
    private let failure: Compiler.Outcome

    init() throws {
        let scratch = try Scratch()
        func outcome(of command: String) throws -> Compiler.Outcome {
            let job = Job(["/bin/sh", "-c", command], in: scratch.path, limits: .compiler)
            return Compiler.Outcome(try Sandbox.unconfined.run(job))
        }
        self.scratch = scratch
        success = try outcome(of: "exit 0")
        failure = try outcome(of: "exit 1")
        cache = BuildCache(
            in: scratch.path + "/cache", toolchain: try Grader(Graders.options).toolchain,
            swiftVersion: 5, cancellation: Cancellation())
    }

    private func delete() { FolderTree.remove(scratch.path + "/cache") }

    @Test(arguments: [false, true])
    func aCompileThatFailsIsOnlyTriedAgainAfterADeletion(deletes: Bool) throws {
        var outcomes = [success, failure]
        func warm() -> BuildPlan? { nil }
        let outcome = try cache.use(warm: warm) { _ in
            if deletes, outcomes.count == 2 { delete() }
            return outcomes.removeLast()
        }
        #expect(outcome.succeeded == deletes)
    }

    @Test(arguments: [false, true])
    func aWarmingThatFailsTwiceIsOnlyTriedAgainAfterADeletion(deletes: Bool) {
        var failuresLeft = 2
        func warm() throws(Grader.Failure) -> BuildPlan? {
            guard failuresLeft > 0 else { return nil }
            failuresLeft -= 1
            if deletes, failuresLeft == 0 { delete() }
            throw .broken("a file is gone")
        }
        let outcome = try? cache.use(warm: warm) { _ in success }
        #expect((outcome != nil) == deletes)
    }
}
