import LessonPlatform

/// Learns when the process has something to clean up, and can cancel all such work.
///
/// Its members are called one at a time, and must not call back into `RunningWork`.
package protocol RunningWorkObserver: Sendable {
    /// Work has begun where there was none.
    func workDidBegin()
    /// The last work has cleaned up.
    func workDidEnd()
    /// Whether all work should give up.
    var cancelsWork: Bool { get }
}

/// Counts the work that would leave something behind if the process ended now.
///
/// An executable observes it to put off Ctrl-C. Without an observer it has no effect, so the
/// signals of an app that hosts the library stay that app's own business.
package enum RunningWork {
    private struct State {
        var count: Int = 0
        var observer: (any RunningWorkObserver)?
    }

    private static let state: Locked<State> = .init(State())

    /// Sets the observer. Call it once, before any work begins.
    package static func observe(with observer: some RunningWorkObserver) {
        state.withLock { $0.observer = observer }
    }

    /// Counts work from now until the matching `end()`.
    package static func begin() {
        state.withLock { state in
            state.count += 1
            if state.count == 1 { state.observer?.workDidBegin() }
        }
    }

    package static func end() {
        state.withLock { state in
            state.count -= 1
            if state.count == 0 { state.observer?.workDidEnd() }
        }
    }

    /// Whether the observer wants all work to give up.
    package static var isCancelled: Bool {
        state.withLock { $0.observer?.cancelsWork ?? false }
    }
}
