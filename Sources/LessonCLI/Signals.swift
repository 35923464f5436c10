import LessonPlatform
import LessonProcess

/// Lets Ctrl-C and its kin cancel the work under way, and end the process once it has cleaned up.
///
/// The handlers stand only while there is such work. At any other time a signal takes effect at
/// once, through the handler that restores the terminal if the screen is in use.
struct Signals: RunningWorkObserver {
    private static let endings: [Int32] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT]

    /// The signal that has come, or 0. A handler may take no lock, so this is plain memory.
    private nonisolated(unsafe) static let received: UnsafeMutablePointer<sig_atomic_t> = {
        let number = UnsafeMutablePointer<sig_atomic_t>.allocate(capacity: 1)
        number.initialize(to: 0)
        return number
    }()

    /// By signal, what our handler has replaced.
    private let previousActions: Locked<[Int32: sigaction]> = .init([:])

    /// Sets up the process's signals. Call it before any command runs.
    static func install() {
        // A closed pipe or a full quota then shows as a failed write, which leaves time to clean up.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        // Whoever started us may have ignored it, which drops the exit status of every child.
        signal(SIGCHLD, SIG_DFL)
        // Swift's runtime would report Ctrl-\ as a crash, and wait for a key.
        handleUnlessIgnored(SIGQUIT, with: SIG_DFL)
        unblockAll()
        RunningWork.observe(with: Signals())
    }

    var cancelsWork: Bool { Self.received.pointee != 0 }

    func workDidBegin() {
        // This also allocates the memory, which a handler must not be the first to ask for.
        Self.received.pointee = 0
        for number in Self.endings {
            var previous = sigaction()
            sigaction(number, nil, &previous)
            previousActions.withLock { $0[number] = previous }
            handleUnlessIgnored(number) { Signals.received.pointee = $0 }
        }
    }

    func workDidEnd() {
        for (number, var action) in previousActions.withLock({ $0 }) {
            sigaction(number, &action, nil)
        }
        guard cancelsWork else { return }
        Self.unblockAll()
        raise(Self.received.pointee)
    }

    /// Dispatch's threads block signals, and so may the thread of whoever started us.
    private static func unblockAll() {
        var none = sigset_t()
        sigemptyset(&none)
        pthread_sigmask(SIG_SETMASK, &none, nil)
    }
}
