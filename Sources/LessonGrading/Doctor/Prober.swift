import LessonModel
import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox

/// Proves guards: each probe must get its way without the guard, and be refused with it.
package struct Prober {
    /// What a probe showed of a guard.
    package enum Proof: Sendable, Equatable {
        case holds
        case broken
        /// The probe did not get its way even without the guard, so its refusal proves nothing.
        case untested
    }

    /// Whose confinement is tried.
    package enum Subject: Sendable {
        case program, compiler
    }

    /// Makes the job that runs the probe with some arguments.
    private typealias Launch = ([String]) throws(Grader.Failure) -> Job

    private let launch: Launch
    /// What the compiler may read beyond what a program may.
    private let compilerReadable: [String]
    private let folder: String

    /// Builds the Swift probe in `folder`, which also shows that the compiler works in the sandbox.
    package init(_ grader: Grader, in folder: String) throws(Grader.Failure) {
        let compiler = try grader.compiler(swiftVersion: Lesson.defaultSwiftVersion)
        let outcome = try compiler.compile(
            [("main.swift", probeSource)], in: folder + "/build", for: .program)
        guard outcome.succeeded else {
            throw .broken("the probe does not compile: \(outcome.log.abridged(to: 400))")
        }
        let program = BuiltProgram(
            folder: folder + "/build", compiler: compiler, limits: Grader.Ceilings().limits())
        launch = { arguments throws(Grader.Failure) in
            var job = try program.job()
            job.arguments += arguments
            return job
        }
        compilerReadable = compiler.job([], in: folder).readable
        self.folder = folder
    }

    /// Probes Python, which is started as it is for a grade.
    package init(ofPythonIn folder: String, sandbox: Sandbox) throws(Grader.Failure) {
        let python = try PythonInstallation.find()
        let home = folder + "/python"
        try FolderTree.renew(home)
        // One that cannot start would make every guard look broken.
        let idle = python.job(running: "pass", in: home, limits: Grader.Ceilings().limits())
        guard try idle.run(in: .unconfined, until: Cancellation()).succeeded else {
            throw Grader.Failure(unrunnable: "python3")
        }
        let confined = try idle.run(in: sandbox, until: Cancellation())
        guard confined.succeeded else {
            let cause = confined.errorText.collapsingSpaces.abridged(to: 400)
            throw Grader.Failure(
                description: "\(python.program) does not start in the sandbox: \(cause)",
                help: "Put a `python3` in PATH that has its libraries under its own prefix.")
        }
        launch = { arguments throws(Grader.Failure) in
            try FolderTree.renew(home)
            var job = python.job(
                running: pythonProbeSource, in: home, limits: Grader.Ceilings().limits())
            job.arguments += arguments
            return job
        }
        compilerReadable = []
        self.folder = folder
    }

    package func prove(
        _ guard: Guard, of subject: Subject = .program, in sandbox: Sandbox
    ) throws(Grader.Failure) -> Proof {
        guard try attempt(`guard`, of: subject, in: nil)?.outputText == "done\n",
            let result = try attempt(`guard`, of: subject, in: sandbox)
        else { return .untested }
        guard let breach = Self.breaches[`guard`] else {
            return result.outputText == "refused\n" ? .holds : .broken
        }
        return result.ending == .breached(breach) ? .holds : .broken
    }

    private static let breaches: [Guard: JobResult.Breach] = [
        .cpuTime: .cpuTime, .wallTime: .wallTime, .memory: .memory, .threads: .threads,
        .output: .output,
        .fileSize: .fileSize,
        .scratchSpace: .scratchSpace,
    ]

    /// Those that look at the program from time to time. Their probes are told how long to go on.
    private static let sampledGuards: Set<Guard> = [.cpuTime, .wallTime, .memory, .threads]

    /// Runs the probe, without any guard if `sandbox` is `nil`.
    ///
    /// - Returns: `nil` if this machine cannot make the canary.
    private func attempt(
        _ guard: Guard, of subject: Subject, in sandbox: Sandbox?
    ) throws(Grader.Failure) -> JobResult? {
        // The probe only asks to stay the same user, which Seatbelt allows.
        if `guard` == .privileges, sandbox?.mechanism == .seatbelt { return nil }
        guard let canaries = try? Canaries(in: folder),
            let target = try? canaries.target(for: `guard`)
        else {
            return nil
        }
        defer { withExtendedLifetime(canaries) {} }
        // A busy machine may be slow to notice a breach. A guard that holds ends the wait at once.
        let milliseconds = sandbox == nil ? "0" : "5000"
        let isSampled = Self.sampledGuards.contains(`guard`)
        var job = try launch([`guard`.rawValue, isSampled ? milliseconds : target])
        job.limits.wallSeconds = 60
        job.readable.append(canaries.shared)
        if subject == .compiler { job.readable += compilerReadable }
        guard let sandbox else {
            // Our launcher always hides these two, so the comparison has to hand them over itself.
            if `guard` == .environment { job.environment.append("PATH=/bin") }
            if `guard` == .descriptors {
                job.arguments = ["/bin/sh", "-c", "exec \"$@\" 5<&0", "sh"] + job.arguments
            }
            return try job.run(in: .unconfined, until: Cancellation())
        }
        switch `guard` {
        case .cpuTime: job.limits.cpuSeconds = 0.2
        case .wallTime: job.limits.wallSeconds = 0.2
        case .memory: job.limits.memoryBytes = 48 << 20
        case .threads: job.limits.threads = 16
        case .output: job.limits.outputBytes = 64 << 10
        case .fileSize: job.limits.fileBytes = 64 << 10
        case .scratchSpace: job.limits.scratchBytes = 128 << 10
        default: break
        }
        return try job.run(in: sandbox, until: Cancellation())
    }
}
