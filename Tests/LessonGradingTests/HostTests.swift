import Foundation
import LessonGrading
import LessonModel
import LessonPlatform
import LessonProcess
import Testing

@testable import TestSupport

private nonisolated(unsafe) var hangups: sig_atomic_t = 0

/// What an app that hosts the grader can rely on.
@Suite(.enabled(if: Graders.isAvailable), .serialized) struct HostTests {
    /// A grade whose code has started, and waits up to a minute for the test to let it go on.
    private struct PausedGrade {
        let task: Task<Grade, Never>
        /// The program's working folder.
        let folder: URL
        let process: pid_t

        init() async throws {
            let marker = UUID().uuidString
            let code = """
                try "\\(getpid())".write(toFile: "\(marker)", atomically: true, encoding: .utf8)
                for _ in 0..<3000 where access("go", F_OK) != 0 { usleep(20_000) }
                """
            let lesson = try Graders.lesson([
                "checks": [["id": "a", "stdout": ""]], "limits": ["seconds": 30],
            ])
            let grader = try Grader(Graders.options)
            let (start, starting) = AsyncStream<Void>.makeStream()
            task = Task {
                starting.finish()
                return await grader.grade(Submission(code: code), for: lesson)
            }
            // Other tests may hold every thread of the pool for longer than the search waits.
            for await _ in start {}
            let found = await onOwnThread { _ in
                _ = eventually { Self.find(marker) != nil }
                return Self.find(marker)
            }
            let file = URL(filePath: try #require(found))
            folder = file.deletingLastPathComponent()
            process = try #require(pid_t(String(contentsOf: file, encoding: .utf8)))
        }

        private static func find(_ marker: String) -> String? {
            let names = (try? Files.names(in: ScratchFolder.parent)) ?? []
            return names.filter { $0.hasPrefix("lesson-scratch-\(getpid())-") }
                .map { "\(ScratchFolder.parent)/\($0)/build-run/\(marker)" }
                .first(where: FileManager.default.fileExists)
        }

        func resume() throws { try Data().write(to: folder.appending(path: "go")) }
    }

    @Test func aHostsOwnSignalReachesItsHandlerAndSpoilsNoGrade() async throws {
        hangups = 0
        let previous = signal(SIGHUP) { _ in hangups += 1 }
        defer { signal(SIGHUP, previous) }
        let grade = try await PausedGrade()
        hangUp()
        #expect(hangups == 1, "the handler stands while code runs")
        try grade.resume()
        #expect(await grade.task.value.verdict == .passed)
        hangUp()
        #expect(hangups == 2, "the handler stands afterwards")
    }

    /// Raises SIGHUP on this thread, which as one of the pool's has it blocked.
    private func hangUp() {
        var none = sigset_t()
        var blocked = sigset_t()
        sigemptyset(&none)
        pthread_sigmask(SIG_SETMASK, &none, &blocked)
        raise(SIGHUP)
        pthread_sigmask(SIG_SETMASK, &blocked, nil)
    }

    @Test func cancellingEndsTheProgramAndCleansUp() async throws {
        let grade = try await PausedGrade()
        #expect(getpgid(grade.process) == grade.process)
        grade.task.cancel()
        #expect(await grade.task.value == .error("interrupted"))
        #expect(getpgid(grade.process) == -1)
        #expect(
            !FileManager.default.fileExists(atPath: grade.folder.deletingLastPathComponent().path))
    }

    @Test func cancellingOneGradeLeavesAnotherAlone() async throws {
        let cancelled = try await PausedGrade()
        let other = try await PausedGrade()
        cancelled.task.cancel()
        #expect(await cancelled.task.value.verdict == .graderError)
        try other.resume()
        #expect(await other.task.value.verdict == .passed)
    }
}
