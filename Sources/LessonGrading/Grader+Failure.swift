import LessonModel
import LessonPlatform
import LessonProcess
import LessonSyntax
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

    /// Fails if the disk is all but full, which may be why something went wrong in `folder`.
    ///
    /// A tool that cannot write may say anything or just crash, so the disk itself is asked.
    static func requireRoom(in folder: String) throws(Self) {
        var disk = statvfs()
        // Some file systems report no size at all.
        guard statvfs(folder.system, &disk) == 0, disk.f_blocks > 0 else { return }
        let freeBytes = Double(disk.f_bavail) * Double(disk.f_frsize)
        let hasInodes = disk.f_files == 0 || disk.f_favail > 16
        guard freeBytes < Double(2 << 20) || !hasInodes else { return }
        throw Self(
            description: "the disk that holds \(folder) is full",
            help: "Make room on it, or set TMPDIR and XDG_CACHE_HOME to folders on another.")
    }

    /// Makes a scratch folder, or fails as a grader does.
    package static func scratchFolder() throws(Self) -> ScratchFolder {
        try catching("make a folder in \(ScratchFolder.parent)") { () throws(SystemError) in
            try ScratchFolder()
        }
    }

    /// Runs a job, or fails as a grader does.
    static func run(
        _ job: Job, in sandbox: Sandbox, until cancellation: Cancellation
    ) throws(Self) -> JobResult {
        do {
            return try sandbox.run(job, until: cancellation)
        } catch {
            throw Self(error)
        }
    }

    /// The same for the code that is judged, which is not blamed for being killed from outside.
    static func runJudged(
        _ job: Job, in sandbox: Sandbox, until cancellation: Cancellation
    ) throws(Self) -> JobResult {
        let result = try run(job, in: sandbox, until: cancellation)
        guard result.ending == .signalled(SIGKILL) else { return result }
        throw Self(
            description: "the code was killed, as happens when the machine runs out of memory",
            help: "Try again, with fewer --jobs.")
    }
}
