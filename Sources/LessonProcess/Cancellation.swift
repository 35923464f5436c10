import Dispatch
import LessonPlatform

/// Tells blocking work to give up. The work looks at it often, cleans up and returns.
package struct Cancellation: Sendable {
    private let wasCancelled: Locked<Bool> = .init(false)
    /// Those of the larger works that this is a part of.
    private var inherited: [Locked<Bool>] = []

    package init() {}

    /// For a part of some work, which ends with the whole and can also be ended alone.
    init(partOf whole: Cancellation) {
        inherited = whole.inherited + [whole.wasCancelled]
    }

    /// Whether this work was cancelled, or all work was, by the observer of `RunningWork`.
    package var isCancelled: Bool {
        wasCancelled.withLock { $0 } || inherited.contains { $0.withLock { $0 } }
            || RunningWork.isCancelled
    }

    package func cancel() {
        wasCancelled.withLock { $0 = true }
    }
}

/// Runs blocking work outside the cooperative pool, and passes on the task's cancellation.
package func onOwnThread<Result: Sendable>(
    _ work: @escaping @Sendable (Cancellation) -> Result
) async -> Result {
    let cancellation = Cancellation()
    return await withTaskCancellationHandler {
        await withCheckedContinuation { continuation in
            // A new serial queue gets a thread even while all others are blocked.
            DispatchQueue(label: "blocking work").async {
                continuation.resume(returning: work(cancellation))
            }
        }
    } onCancel: {
        cancellation.cancel()
    }
}
