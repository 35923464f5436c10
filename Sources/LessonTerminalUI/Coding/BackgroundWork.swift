import Dispatch
import LessonPlatform
import LessonProcess

/// Grades or runs code on another thread, so that the screen goes on answering keys.
final class BackgroundWork<Update: Sendable> {
    /// What one piece of work has to report.
    private struct Inbox {
        var updates: [Update] = []
        var hasEnded: Bool = false
    }

    /// How often to look for updates.
    static var milliseconds: Int { 20 }

    private var inbox: Locked<Inbox>?
    private var cancellation: Cancellation = .init()

    /// Whether work has been started, and its last update has not been taken yet.
    var isBusy: Bool { inbox != nil }

    /// Cancels any work that is under way, and starts this.
    func start(
        _ work:
            @escaping @Sendable (Cancellation, _ report: @escaping @Sendable (Update) -> Void) ->
            Void
    ) {
        cancel()
        let inbox = Locked(Inbox())
        self.inbox = inbox
        DispatchQueue(label: "background work").async(group: UnfinishedWork.all) { [cancellation] in
            work(cancellation) { update in inbox.withLock { $0.updates.append(update) } }
            inbox.withLock { $0.hasEnded = true }
        }
    }

    func takeUpdates() -> [Update] {
        let taken = inbox?.withLock { inbox in
            defer { inbox.updates = [] }
            return inbox
        }
        if taken?.hasEnded == true { inbox = nil }
        return taken?.updates ?? []
    }

    /// Returns at once. The work cleans up after itself, and nothing more is heard of it.
    func cancel() {
        cancellation.cancel()
        cancellation = Cancellation()
        inbox = nil
    }
}

/// All background work, the cancelled included.
enum UnfinishedWork {
    fileprivate static let all: DispatchGroup = .init()

    /// Called before the program ends, so that no scratch folder is left behind.
    static func wait() { all.wait() }
}
