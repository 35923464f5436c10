import LessonModel
import LessonPlatform
import LessonProcess
import Sandbox

extension Grader {
    /// Why nothing can be graded.
    public struct Failure: Error, Sendable, CustomStringConvertible {
        public let description: String
        /// What the user can do about it.
        package var help: String?
    }
}

extension Grader.Failure {
    static let cancelled: Self = .init(description: Grade.cancellationMessage)

    /// A fault of the tools or the sandbox, which `doctor` can look into.
    static func broken(_ cause: String) -> Self {
        Self(description: cause, help: "`lesson doctor` tests the toolchain and the sandbox.")
    }

    package init(unrunnable program: String) {
        self.init(
            description: "`\(program)` is in PATH, and does not run even outside the sandbox",
            help: "Mend it, or take it out of PATH.")
    }

    init(_ failure: Sandbox.Failure) {
        switch failure {
        case .cancelled:
            self = .cancelled
        case .cannotLaunch(let program, let step, let error):
            var cause = "cannot start \(program.fileName) when \(step): \(error)"
            if error.code == EACCES, program.includes("/\(ScratchFolder.prefix)") {
                cause += " (if \(ScratchFolder.parent) is mounted noexec, set TMPDIR)"
            }
            self = .broken(cause)
        case .lostStatus:
            self.init(
                description: "cannot tell how a program ended, since this process ignores SIGCHLD",
                help: "Leave that signal at its default, and wait only for your own children.")
        case .unavailable(let reason):
            self.init(
                description: "there is no sandbox on this machine: \(reason)",
                help: """
                    Use a newer kernel or container runtime. If you trust the code, --no-sandbox \
                    runs it unconfined.
                    """)
        }
    }

    /// Runs `body`, and reports its error as "cannot `action`".
    static func catching<Result>(
        _ action: String, _ body: () throws(SystemError) -> Result
    ) throws(Self) -> Result {
        do {
            return try body()
        } catch {
            throw .broken("cannot \(action): \(error)")
        }
    }
}
