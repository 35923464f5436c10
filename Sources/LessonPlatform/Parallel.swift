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

/// Blocks until asynchronous work is done. Only for the main thread: a blocked task could starve the work itself.
package func waitFor<Result: Sendable>(_ work: @escaping @Sendable () async -> Result) -> Result {
    let (result, done): (Locked<[Result]>, DispatchSemaphore) = (Locked([]), DispatchSemaphore(value: 0))
    Task {
        let value: Result = await work()
        result.withLock { $0 = [value] }
        done.signal()
    }
    done.wait()
    return result.withLock { $0[0] }
}

extension Array where Element: Sendable {
    /// Like `map`, on up to `jobs` threads. The results keep the order of the elements.
    package func parallelMap<Result: Sendable>(
        jobs: Int = Environment.processorCount, _ transform: @escaping @Sendable (Element) -> Result
    ) -> [Result] {
        guard jobs > 1, count > 1 else { return map(transform) }
        let shared: Locked<(next: Int, results: [Result?])> = Locked((0, [Result?](repeating: nil, count: count)))
        let work: @Sendable () -> Void = {
            while true {
                let index: Int = shared.withLock { state in
                    defer { state.next += 1 }
                    return state.next
                }
                guard index < count else { return }
                let result: Result = transform(self[index])
                shared.withLock { $0.results[index] = result }
            }
        }
        // A queue for each worker gets it a thread of its own, also when workers wait rather than compute.
        let group: DispatchGroup = DispatchGroup()
        for _ in 1..<Swift.min(jobs, count) { DispatchQueue(label: "worker").async(group: group, execute: work) }
        work()
        group.wait()
        return shared.withLock { $0.results.compactMap { $0 } }
    }
}
