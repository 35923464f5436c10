import LessonPlatform
import LessonProcess
import SandboxLauncher

/// Runs programs under limits, and unless it is `unconfined`, cut off from all that they were not
/// given.
package struct Sandbox: Sendable {
    /// What confines a job.
    package enum Mechanism: Sendable, Equatable {
        case landlock(abi: Int)
        case seatbelt
        case none
    }

    /// A fault of the sandbox itself, never of the program in it.
    package enum Failure: Error, Sendable {
        case unavailable(reason: String)
        case cannotLaunch(program: String, step: String, SystemError)
        /// The process that hosts us has dropped the job's exit status, or taken it.
        case lostStatus
        case cancelled
    }

    package let mechanism: Mechanism

    /// Limits only. For our own code, and for a user who asks for it.
    package static let unconfined: Sandbox = .init(mechanism: .none)

    /// This machine's sandbox. `newestABI` makes it act as on an older kernel, and 0 as on one
    /// without Landlock.
    package static func confining(newestABI: Int = .max) throws(Failure) -> Sandbox {
        #if os(macOS)
            guard newestABI > 0, access(Seatbelt.program, X_OK) == 0 else {
                throw .unavailable(reason: "sandbox-exec is missing")
            }
            return Sandbox(mechanism: .seatbelt)
        #else
            let abi = min(Int(launch_landlock_abi()), newestABI)
            guard abi > 0 else {
                throw .unavailable(
                    reason:
                        "it needs Landlock (Linux 5.13 or later, with Landlock enabled) and seccomp, on x86-64 or ARM64"
                )
            }
            return Sandbox(mechanism: .landlock(abi: abi))
        #endif
    }

    /// Returns once the program and all that it started are gone.
    package func run(_ job: Job, until cancellation: Cancellation = .init()) throws(Failure)
        -> JobResult
    {
        RunningWork.begin()
        defer { RunningWork.end() }
        guard !cancellation.isCancelled else { throw .cancelled }
        var pipes: Pipes
        do {
            pipes = try Pipes(for: job)
        } catch {
            throw .cannotLaunch(program: job.arguments[0], step: "opening pipes", error)
        }
        defer { pipes.close() }
        let launched = launch(job, pipes: pipes)
        pipes.closeChildEnds()
        guard launched.failed_step.rawValue == 0 else {
            throw .cannotLaunch(
                program: job.arguments[0], step: Self.name(of: launched.failed_step),
                SystemError(launched.error))
        }
        let supervisor = Supervisor(
            job: job, process: launched.process, watchdog: launched.watchdog,
            cancellation: cancellation)
        let ending = try supervisor.watch(&pipes)
        return JobResult(
            ending: ending, output: pipes.output, errors: pipes.errors, channels: pipes.channels)
    }

    private func launch(_ job: Job, pipes: Pipes) -> launch_result {
        let arguments =
            mechanism == .seatbelt ? Seatbelt.command(for: job) : job.arguments
        let words = CStringList(arguments)
        let environment = CStringList(job.environment)
        let readable = CStringList(job.readable)
        let folder = CStringList([job.folder])
        let ends = pipes.childEnds.map(\.raw)
        let abi: Int = if case .landlock(let abi) = mechanism { abi } else { 0 }
        // The supervisor holds the job to its memory. This stops one huge request, and has room for
        // threads' stacks.
        let dataBytes = job.limits.memoryBytes + job.limits.threads * 8 << 20
        return withExtendedLifetime([words, environment, readable, folder]) {
            var request = launch_request(
                arguments: words.pointer,
                environment: environment.pointer,
                readable: readable.pointer,
                folder: folder.pointer[0],
                descriptors: (ends[0], ends[1], ends[2], ends[3], ends[4]),
                lifeline: ends[5],
                landlock_abi: Int32(abi), allows_children: job.allowsChildren,
                cpu_seconds: UInt64(job.totalCPUSeconds.rounded(.up)),
                data_bytes: UInt64(dataBytes),
                file_bytes: UInt64(job.limits.fileBytes))
            return launch_process(&request)
        }
    }

    private static func name(of step: launch_step) -> String {
        switch step {
        case launch_step_fork: "starting a process"
        case launch_step_descriptors: "setting up its files"
        case launch_step_limits: "setting its limits"
        case launch_step_privileges: "dropping privileges"
        case launch_step_landlock: "applying Landlock"
        case launch_step_seccomp: "applying seccomp"
        default: "executing it"
        }
    }
}

extension Job.Limits {
    /// Of the main thread. The launcher gives every job the same.
    package static let stackBytes: Int = .init(launch_stack_bytes)
}
