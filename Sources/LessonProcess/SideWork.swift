import LessonPlatform

/// Work on a spare core, begun before it is known whether its result is needed.
package struct SideWork<Value: Sendable, Failure: Error> {
    private let cancellation: Cancellation
    private let waitForResult: () -> Result<Value, Failure>

    /// Starts the work, which also ends if `whole` is cancelled.
    package init(
        partOf whole: Cancellation,
        _ work: @escaping @Sendable (Cancellation) throws(Failure) -> Value
    ) {
        let cancellation = Cancellation(partOf: whole)
        self.cancellation = cancellation
        waitForResult = inBackground { () throws(Failure) in try work(cancellation) }
    }

    /// Waits for the work.
    package func value() throws(Failure) -> Value { try waitForResult().get() }

    /// Ends the work if it still runs, and returns once it has cleaned up.
    package func end() {
        cancellation.cancel()
        _ = waitForResult()
    }
}
