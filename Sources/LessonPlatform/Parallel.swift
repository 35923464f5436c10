import Dispatch

/// State that several threads change, one at a time.
package final class Locked<State>: @unchecked Sendable {
    private let mutex: UnsafeMutablePointer<pthread_mutex_t> = .allocate(capacity: 1)
    private var state: State

    package init(_ state: State) {
        self.state = state
        pthread_mutex_init(mutex, nil)
    }

    deinit {
        pthread_mutex_destroy(mutex)
        mutex.deallocate()
    }

    package func withLock<Result>(_ body: (inout State) -> Result) -> Result {
        pthread_mutex_lock(mutex)
        defer { pthread_mutex_unlock(mutex) }
        return body(&state)
    }
}

/// Blocks until asynchronous work is done.
///
/// Only for the main thread: a blocked task could starve the work itself.
package func waitFor<Result: Sendable>(_ work: @escaping @Sendable () async -> Result) -> Result {
    // An array holds the one result, which may itself be optional.
    let result = Locked<[Result]>([])
    let done = DispatchSemaphore(value: 0)
    Task {
        let value = await work()
        result.withLock { $0 = [value] }
        done.signal()
    }
    done.wait()
    return result.withLock { $0[0] }
}

/// Dispatch would try for ever, in silence, to get a thread that the system refuses.
package func requireRoomForAThread() throws(SystemError) {
    #if os(Linux)
        var thread = pthread_t()
        let code = pthread_create(&thread, nil, { _ in nil }, nil)
        guard code == 0 else { throw SystemError(code) }
        pthread_join(thread, nil)
    #endif
}

/// Starts work on a thread of its own, and returns a function that waits for its result.
///
/// Where the system has no thread to give, that function does the work.
package func inBackground<Value: Sendable, Failure: Error>(
    _ work: @escaping @Sendable () throws(Failure) -> Value
) -> () -> Result<Value, Failure> {
    let outcome = Locked<Result<Value, Failure>?>(nil)
    // Whoever comes first does the work, and holds the lock until it is done.
    let finish: @Sendable () -> Result<Value, Failure> = {
        outcome.withLock { outcome in
            let result = outcome ?? Result(catching: work)
            outcome = result
            return result
        }
    }
    if (try? requireRoomForAThread()) != nil {
        DispatchQueue(label: "background").async { _ = finish() }
    }
    return finish
}

extension Array where Element: Sendable {
    /// Like `map`, on up to `jobs` threads. The results keep the order of the elements.
    package func parallelMap<Result: Sendable>(
        jobs: Int = Environment.processorCount, _ transform: @escaping @Sendable (Element) -> Result
    ) -> [Result] {
        guard jobs > 1, count > 1 else { return map(transform) }
        let nextIndex = Locked(0)
        let results = Locked([Result?](repeating: nil, count: count))
        let work: @Sendable () -> Void = {
            while true {
                let index = nextIndex.withLock { next in
                    defer { next += 1 }
                    return next
                }
                guard index < count else { return }
                let result = transform(self[index])
                results.withLock { $0[index] = result }
            }
        }
        // With a queue each, workers get threads of their own even if they wait rather than compute.
        let group = DispatchGroup()
        for _ in 1..<Swift.min(jobs, count) {
            // Where the system has no more threads to give, those there are do the work.
            guard (try? requireRoomForAThread()) != nil else { break }
            DispatchQueue(label: "worker").async(group: group, execute: work)
        }
        work()
        group.wait()
        return results.withLock { $0.compactMap { $0 } }
    }
}
