import LessonPlatform
import SandboxLauncher

/// Runs programs under limits, and unless it is `unconfined`, cut off from all that they were not given.
package struct Sandbox: Sendable {
    package enum Mechanism: Sendable, Equatable {
        case landlock(abi: Int)
        case seatbelt
        case none
    }

    /// A fault of the sandbox itself, never of the program in it.
    package enum Failure: Error, Sendable {
        case unavailable(reason: String)
        case cannotLaunch(program: String, step: String, SystemError)
        case interrupted
    }

    package let mechanism: Mechanism

    /// Limits only. For our own code, and for a user who asks for it.
    package static let unconfined: Sandbox = Sandbox(mechanism: .none)

    /// This machine's sandbox. `newestABI` makes it act as on an older kernel, and 0 as on one without Landlock.
    package static func confining(newestABI: Int = .max) throws(Failure) -> Sandbox {
        #if os(macOS)
            guard newestABI > 0, access(Seatbelt.program, X_OK) == 0 else {
                throw .unavailable(reason: "sandbox-exec is missing")
            }
            return Sandbox(mechanism: .seatbelt)
        #else
            let abi: Int = min(Int(launch_landlock_abi()), newestABI)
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
    package func run(_ job: Job) throws(Failure) -> JobResult {
        Interruption.hold()
        defer { Interruption.release() }
        guard !Interruption.isPending else { throw .interrupted }
        var pipes: Pipes
        do {
            pipes = try Pipes(input: job.input, limit: job.limits.outputBytes)
        } catch {
            throw .cannotLaunch(program: job.arguments[0], step: "opening pipes", error)
        }
        defer { pipes.close() }
        let launched: launch_result = launch(job, pipes: pipes)
        pipes.closeChildEnds()
        guard launched.failed_step.rawValue == 0 else {
            throw .cannotLaunch(
                program: job.arguments[0], step: Self.name(of: launched.failed_step), SystemError(launched.error))
        }
        let ending: JobResult.Ending? = Supervisor(job: job, process: launched.process, watchdog: launched.watchdog)
            .watch(&pipes)
        guard let ending else { throw .interrupted }
        return JobResult(
            ending: ending, output: pipes.received[0], errors: pipes.received[1], channels: Array(pipes.received[2...]))
    }

    private func launch(_ job: Job, pipes: Pipes) -> launch_result {
        let arguments: [String] = mechanism == .seatbelt ? Seatbelt.command(for: job) : job.arguments
        let lists: [CStringList] = [arguments, job.environment, job.readable, [job.folder] + job.writable].map(
            CStringList.init)
        let ends: [Int32] = pipes.childEnds.map(\.raw)
        let abi: Int = if case .landlock(let abi) = mechanism { abi } else { 0 }
        // The supervisor holds the job to its memory. This stops one huge request, and has room for threads' stacks.
        let dataBytes: Int = job.limits.memoryBytes + job.limits.threads * 8 << 20
        return withExtendedLifetime(lists) {
            var request: launch_request = launch_request(
                arguments: lists[0].pointer, environment: lists[1].pointer, readable: lists[2].pointer,
                writable: lists[3].pointer,
                folder: lists[3].pointer[0], descriptors: (ends[0], ends[1], ends[2], ends[3], ends[4]),
                lifeline: ends[5],
                landlock_abi: Int32(abi), allows_children: job.allowsChildren,
                cpu_seconds: UInt64(job.limits.cpuSeconds.rounded(.up)), data_bytes: UInt64(dataBytes),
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
