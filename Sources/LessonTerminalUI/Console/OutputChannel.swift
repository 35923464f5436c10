import LessonPlatform
import LessonRendering

/// One of the two places that the program writes to. After a failed write it takes no more.
package final class OutputChannel: Sendable {
    private struct State {
        var display: Display = .init()
        var failure: SystemError?
        /// What has been written since `hold()`.
        var held: String?
    }

    /// Longer lines of prose are hard to follow.
    static let widestReading: Int = 100
    private static let pipeWidth: Int = 80

    package let descriptor: Descriptor
    private let state: Locked<State> = .init(State())

    init(_ descriptor: Descriptor) {
        self.descriptor = descriptor
        display.isTerminal = descriptor.isTerminal
        display.width = readingWidth
    }

    package var display: Display {
        get { state.withLock { $0.display } }
        set { state.withLock { $0.display = newValue } }
    }

    package var failure: SystemError? { state.withLock { $0.failure } }

    /// The terminal's width, up to what is comfortable to read.
    package var readingWidth: Int {
        descriptor.terminalSize.map { min($0.columns, Self.widestReading) } ?? Self.pipeWidth
    }

    /// Keeps what is written until `release()`, as while the full screen is up.
    func hold() {
        state.withLock { $0.held = "" }
    }

    func release() {
        write(formatted: state.withLock { $0.held.take() } ?? "")
    }

    package func write(_ lines: [Line]) {
        write(formatted: display.text(of: lines))
    }

    /// Writes a line without its end.
    package func write(unfinished line: Line) {
        write(formatted: display.row(line).text)
    }

    /// Writes text that its format has already made safe, such as JSON.
    package func write(formatted text: String) {
        state.withLock { state in
            state.held?.append(text)
            guard state.failure == nil, state.held == nil else { return }
            do throws(SystemError) {
                try descriptor.write(text)
            } catch {
                state.failure = error
            }
        }
    }

    /// Waits for at most `milliseconds`, and says whether the reader has gone.
    func losesReader(within milliseconds: Int) -> Bool {
        // Asked for no event, `poll` only wakes for a hang-up.
        var reader = pollfd(fd: descriptor.raw, events: 0, revents: 0)
        return poll(&reader, 1, Int32(milliseconds)) > 0
    }
}
