import LessonPlatform

/// Something that shows rows and gives keys: the terminal, or a test's stand-in.
package protocol Screen: AnyObject {
    var size: (columns: Int, rows: Int) { get }

    func draw(_ rows: [String])

    /// Waits for a key. `nil` means only that the screen has changed or that the time is up.
    func nextKey(within milliseconds: Int?) -> Key?

    /// A key that has already come, if there is one.
    func waitingKey() -> Key?

    /// Whether nobody is there any more.
    var hasEnded: Bool { get }

    /// Lends the terminal to another program.
    func pause(_ body: () -> Void)
}

/// The terminal, taken over whole until `close()`.
package final class FullScreen: Screen {
    /// How long the rest of an escape sequence may take to come.
    private static let sequenceMilliseconds: Int32 = 50

    package private(set) var hasEnded: Bool = false
    /// Lets a signal handler end the wait for a key.
    private let wake: Descriptor.Pipe
    private var decoder: KeyDecoder = .init()
    private var keys: ArraySlice<Key> = []
    private var drawn: [String] = []

    /// `nil` unless both ends are a terminal that can move its cursor.
    package init?() {
        guard Descriptor.standardInput.isTerminal, Descriptor.standardOutput.isTerminal,
            Environment["TERM"] != "dumb",
            let pipe = try? Descriptor.makePipe()
        else { return nil }
        wake = pipe
        // A handler must not wait for room in the pipe.
        _ = fcntl(pipe.writing.raw, F_SETFL, O_NONBLOCK)
        guard (try? RawMode.start(waking: pipe.writing)) != nil else { return nil }
    }

    package func close() { RawMode.stop() }

    package var size: (columns: Int, rows: Int) {
        guard let size = Descriptor.standardOutput.terminalSize else { return (80, 24) }
        return (size.columns, max(1, size.rows))
    }

    /// Only rows that have changed are sent.
    package func draw(_ rows: [String]) {
        var changes = ""
        for (index, row) in rows.enumerated() where index >= drawn.count || drawn[index] != row {
            // Go to the row's start and clear it.
            changes += "\u{1B}[\(index + 1);1H\u{1B}[2K" + row
        }
        do {
            try Descriptor.standardOutput.write(changes)
        } catch {
            hasEnded = true
        }
        drawn = rows
    }

    package func nextKey(within milliseconds: Int?) -> Key? {
        // To `poll`, -1 means no limit.
        let limit = Int32(milliseconds ?? -1)
        while keys.isEmpty, !hasEnded {
            switch nextEvent(within: decoder.isWaiting ? Self.sequenceMilliseconds : limit) {
            case .timeUp:
                guard decoder.isWaiting else { return nil }
                keys += decoder.giveUpWaiting()
            case .screenChanged:
                _ = try? wake.reading.read(upTo: 256)
                drawn = []
                return nil
            case .input:
                let bytes = (try? Descriptor.standardInput.read(upTo: 4096)) ?? []
                hasEnded = bytes.isEmpty
                keys += decoder.keys(in: bytes)
            case .interrupted:
                continue
            }
        }
        return keys.popFirst()
    }

    package func waitingKey() -> Key? { keys.popFirst() }

    /// What ends a wait.
    private enum Event {
        case input, screenChanged, timeUp, interrupted
    }

    private func nextEvent(within milliseconds: Int32) -> Event {
        var requests = [Descriptor.standardInput, wake.reading].map { descriptor in
            pollfd(fd: descriptor.raw, events: Int16(POLLIN), revents: 0)
        }
        switch poll(&requests, 2, milliseconds) {
        case 0: return .timeUp
        case ..<0: return .interrupted
        default: return requests[1].revents != 0 ? .screenChanged : .input
        }
    }

    package func pause(_ body: () -> Void) {
        RawMode.stop()
        body()
        hasEnded = (try? RawMode.start(waking: wake.writing)) == nil
        drawn = []
    }
}
