import LessonPlatform
import LessonProcess

/// Watches a running job, and ends it at the first limit that it passes.
struct Supervisor {
    let job: Job
    let process: pid_t
    let watchdog: pid_t
    let cancellation: Cancellation

    private static let interval: Duration = .milliseconds(10)
    /// A longer gap between two samples is ours, as after Ctrl-Z, and not held against the job.
    private static let longestInterval: Duration = .milliseconds(250)
    /// A listener reads all the events anew each time, and the job may have to wait meanwhile.
    private static let mostToldBytes: Int = 256 << 10

    /// Returns once the job is gone.
    func watch(_ pipes: inout Pipes) throws(Sandbox.Failure) -> JobResult.Ending {
        // Landlock's rule for the job's entry in /proc only lasts while something holds it open.
        let entry = try? Descriptor(opening: "/proc/\(process)", flags: O_RDONLY)
        defer { entry?.close() }
        let breach = waitForEndOrBreach(&pipes)
        // Until it is reaped, the process keeps its id, so this cannot hit another group.
        kill(-process, SIGKILL)
        kill(watchdog, SIGKILL)
        Programs.wait(for: watchdog)
        var status: Int32 = 0
        var usage = rusage()
        let reaped = try? retrying { wait4(process, &status, 0, &usage) }
        while pipes.overflow == nil, pipes.pump(milliseconds: 0) {}
        if cancellation.isCancelled { throw .cancelled }
        guard reaped != nil else { throw .lostStatus }
        if let breach = breach ?? pipes.overflow { return .breached(breach) }
        return ending(status: status, usage: usage)
    }

    private func waitForEndOrBreach(_ pipes: inout Pipes) -> JobResult.Breach? {
        var stopwatch = Stopwatch(job)
        var lastSample = SuspendingClock.now
        var toldBytes = 0
        var naps: UInt32 = 0
        while !hasEnded, !cancellation.isCancelled {
            if pipes.isSilent {
                // It is most likely in the middle of exiting.
                naps += 1
                usleep(min(naps * 100, 10_000))
            }
            pipes.pump(milliseconds: pipes.isSilent ? 0 : 10)
            if let overflow = pipes.overflow { return overflow }
            guard .now - lastSample >= Self.interval else { continue }
            let usage = Usage(of: process)
            stopwatch.advance(
                by: min(.now - lastSample, Self.longestInterval), cpuSeconds: usage.cpuSeconds,
                isBusy: usage.isBusy,
                channel: pipes.events)
            lastSample = .now
            if let breach = passedLimit(usage) ?? stopwatch.breach { return breach }
            if pipes.events.count > toldBytes, toldBytes < Self.mostToldBytes {
                toldBytes = pipes.events.count
                job.onEvents?(pipes.events)
            }
        }
        return nil
    }

    /// How a job ended that we did not stop. The kernel may have, at a limit.
    private func ending(status: Int32, usage: rusage) -> JobResult.Ending {
        let cpuSeconds = usage.ru_utime.seconds + usage.ru_stime.seconds
        // WTERMSIG and WEXITSTATUS are macros, which Swift cannot call.
        let signal = status & 0x7F
        let exitStatus = status >> 8 & 0xFF
        if signal == SIGXCPU || (signal == SIGKILL && cpuSeconds >= job.totalCPUSeconds) {
            return .breached(.cpuTime)
        }
        if signal == SIGXFSZ { return .breached(.fileSize) }
        if scratchSize > job.limits.scratchBytes { return .breached(.scratchSpace) }
        return signal == 0 ? .exited(exitStatus) : .signalled(signal)
    }

    private var hasEnded: Bool {
        var info = siginfo_t()
        return waitid(P_PID, id_t(process), &info, WEXITED | WNOHANG | WNOWAIT) != 0
            || info.si_signo != 0
    }

    private var scratchSize: Int { FolderTree.size(of: job.folder, limit: job.limits.scratchBytes) }

    private func passedLimit(_ usage: Usage) -> JobResult.Breach? {
        if usage.memoryBytes > job.limits.memoryBytes { return .memory }
        if usage.threads > job.limits.threads { return .threads }
        return scratchSize + usage.unlinkedBytes > job.limits.scratchBytes ? .scratchSpace : nil
    }
}

extension timeval {
    fileprivate var seconds: Double { Double(tv_sec) + Double(tv_usec) / 1e6 }
}
