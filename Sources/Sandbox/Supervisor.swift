import LessonPlatform

/// Watches a running job, and ends it at the first limit that it passes.
struct Supervisor {
    let job: Job
    let process: pid_t
    let watchdog: pid_t

    private static let interval: Duration = .milliseconds(10)

    /// `nil` if we were interrupted.
    func watch(_ pipes: inout Pipes) -> JobResult.Ending? {
        // Landlock's rule for the job's entry in /proc only lasts while something holds that entry open.
        let entry: Descriptor? = try? Descriptor(opening: "/proc/\(process)", flags: O_RDONLY)
        defer { entry?.close() }
        let start: SuspendingClock.Instant = .now
        var lastSample: SuspendingClock.Instant = start
        var breach: JobResult.Breach?
        var naps: UInt32 = 0
        while breach == nil, !hasEnded, !Interruption.isPending {
            if pipes.isSilent {
                // It is most likely in the middle of exiting.
                naps += 1
                usleep(min(naps * 100, 10_000))
            }
            pipes.pump(milliseconds: pipes.isSilent ? 0 : 10)
            if pipes.hasOverflowed { breach = .output }
            guard breach == nil, .now - lastSample >= Self.interval else { continue }
            lastSample = .now
            breach = lastSample - start > .seconds(job.limits.wallSeconds) ? .wallTime : passedLimit()
        }
        // Until it is reaped, the process keeps its id, so this cannot hit another group.
        kill(-process, SIGKILL)
        kill(watchdog, SIGKILL)
        Programs.wait(for: watchdog)
        var (status, usage): (Int32, rusage) = (0, rusage())
        _ = try? retrying { wait4(process, &status, 0, &usage) }
        while !pipes.hasOverflowed, pipes.pump(milliseconds: 0) {}
        if Interruption.isPending { return nil }
        if let breach = breach ?? (pipes.hasOverflowed ? .output : nil) { return .breached(breach) }
        let cpuSeconds: Double = [usage.ru_utime, usage.ru_stime].reduce(0) {
            $0 + Double($1.tv_sec) + Double($1.tv_usec) / 1e6
        }
        let signal: Int32 = status & 0x7F
        if signal == SIGXCPU || (signal == SIGKILL && cpuSeconds >= job.limits.cpuSeconds) {
            return .breached(.cpuTime)
        }
        if signal == SIGXFSZ { return .breached(.fileSize) }
        if scratchSize > job.limits.scratchBytes { return .breached(.scratchSpace) }
        return signal == 0 ? .exited(status >> 8 & 0xFF) : .signalled(signal)
    }

    private var hasEnded: Bool {
        var info: siginfo_t = siginfo_t()
        return waitid(P_PID, id_t(process), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_signo != 0
    }

    private var scratchSize: Int { FolderTree.size(of: job.folder, limit: job.limits.scratchBytes) }

    private func passedLimit() -> JobResult.Breach? {
        let usage: Usage = Usage(of: process)
        if usage.memoryBytes > job.limits.memoryBytes { return .memory }
        if usage.threads > job.limits.threads { return .threads }
        if usage.cpuSeconds > job.limits.cpuSeconds { return .cpuTime }
        return scratchSize + usage.unlinkedBytes > job.limits.scratchBytes ? .scratchSpace : nil
    }
}
