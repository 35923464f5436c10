import LessonPlatform
import Sandbox

extension Grader.Failure {
    static let interrupted: Grader.Failure = Grader.Failure(description: "interrupted")

    static func noToolchain(_ cause: String) -> Grader.Failure {
        Grader.Failure(
            description: "no Swift toolchain to compile with: \(cause)",
            help: "Install Swift 6 or later from swift.org, and put its `swiftc` in PATH.")
    }

    static func broken(_ cause: String) -> Grader.Failure {
        Grader.Failure(description: cause, help: "`lesson doctor` tests the toolchain and the sandbox.")
    }

    init(_ failure: Sandbox.Failure) {
        switch failure {
        case .interrupted: self = .interrupted
        case .cannotLaunch(let program, let step, let error):
            let hint: String = error.code == EACCES ? " (if \(ScratchFolder.parent) is mounted noexec, set TMPDIR)" : ""
            self = .broken("cannot start \(program.fileName) when \(step): \(error)\(hint)")
        case .unavailable(let reason):
            self.init(
                description: "there is no sandbox on this machine: \(reason)",
                help: "Use a newer kernel or container runtime. If you trust the code, --no-sandbox runs it unconfined."
            )
        }
    }

    static func catching<Result>(_ action: String, _ body: () throws(SystemError) -> Result) throws(Grader.Failure)
        -> Result
    {
        do { return try body() } catch { throw .broken("cannot \(action): \(error)") }
    }

    package static func scratchFolder() throws(Grader.Failure) -> ScratchFolder {
        try catching("make a folder in \(ScratchFolder.parent)") { () throws(SystemError) in try ScratchFolder() }
    }

    static func run(_ job: Job, in sandbox: Sandbox) throws(Grader.Failure) -> JobResult {
        do { return try sandbox.run(job) } catch { throw Grader.Failure(error) }
    }
}
