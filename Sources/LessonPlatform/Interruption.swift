/// Holds back Ctrl-C and its kin while there is something to clean up, and delivers the signal afterwards.
package enum Interruption {
    private struct Holders {
        var count: Int = 0
        var previous: [(signal: Int32, action: sigaction)] = []
    }

    private static let holders: Locked<Holders> = Locked(Holders())
    private nonisolated(unsafe) static let received: UnsafeMutablePointer<sig_atomic_t> = {
        let flag: UnsafeMutablePointer<sig_atomic_t> = .allocate(capacity: 1)
        flag.initialize(to: 0)
        return flag
    }()

    /// Work that holds signals back should look at this often, and give up when it is set.
    package static var isPending: Bool { holders.withLock { _ in received.pointee != 0 } }

    /// Has the work that is under way give up, as a signal would, but delivers none afterwards.
    package static func cancelWork() {
        holders.withLock { if $0.count > 0, received.pointee == 0 { received.pointee = -1 } }
    }

    package static func hold() {
        holders.withLock { holders in
            holders.count += 1
            guard holders.count == 1 else { return }
            received.pointee = 0
            holders.previous = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].map { number in
                var previous: sigaction = sigaction()
                sigaction(number, nil, &previous)
                // A signal that was ignored, as under nohup, stays ignored.
                let old: sig_t? = signal(number) { Interruption.received.pointee = $0 }
                if unsafeBitCast(old, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) { signal(number, SIG_IGN) }
                return (number, previous)
            }
        }
    }

    package static func release() {
        holders.withLock { holders in
            holders.count -= 1
            guard holders.count == 0 else { return }
            for (number, var action) in holders.previous { sigaction(number, &action, nil) }
            let number: Int32 = received.pointee
            received.pointee = 0
            guard number > 0 else { return }
            // Dispatch's threads block signals, so this one may have to be let through first.
            var set: sigset_t = sigset_t()
            sigemptyset(&set)
            sigaddset(&set, number)
            pthread_sigmask(SIG_UNBLOCK, &set, nil)
            raise(number)
        }
    }
}
