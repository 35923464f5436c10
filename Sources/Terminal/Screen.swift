import LessonPlatform

/// Something that shows rows and gives keys: the terminal, or a test's stand-in.
package protocol Screen: AnyObject {
    var size: (columns: Int, rows: Int) { get }

    func draw(_ rows: [String])

    /// Waits for a key. `nil` means only that the screen has changed or that the time is up.
    func nextKey(within milliseconds: Int?) -> Key?

    /// Whether nobody is there any more.
    var hasEnded: Bool { get }

    /// Lends the terminal to another program.
    func pause(_ body: () -> Void)
}

package final class FullScreen: Screen {
    package private(set) var hasEnded: Bool = false
    private let wake: (reading: Descriptor, writing: Descriptor)
    private var decoder: KeyDecoder = KeyDecoder()
    private var keys: ArraySlice<Key> = []
    private var drawn: [String] = []

    /// `nil` unless both ends are a terminal that can move its cursor.
    package init?() {
        guard Descriptor.standardInput.isTerminal, Descriptor.standardOutput.isTerminal, Environment["TERM"] != "dumb",
            let pipe = try? Descriptor.makePipe()
        else { return nil }
        wake = pipe
        _ = fcntl(pipe.writing.raw, F_SETFL, O_NONBLOCK)
        guard (try? RawMode.start(waking: pipe.writing)) != nil else { return nil }
    }

    package func close() { RawMode.stop() }

    package var size: (columns: Int, rows: Int) {
        Descriptor.standardOutput.terminalSize.map { ($0.columns, max(1, $0.rows)) } ?? (80, 24)
    }

    /// Only rows that have changed are sent.
    package func draw(_ rows: [String]) {
        let changes: [String] = rows.indices.filter { $0 >= drawn.count || drawn[$0] != rows[$0] }.map {
            "\u{1B}[\($0 + 1);1H\u{1B}[2K" + rows[$0]
        }
        if (try? Descriptor.standardOutput.write(changes.joined())) == nil { hasEnded = true }
        drawn = rows
    }

    package func nextKey(within milliseconds: Int?) -> Key? {
        while keys.isEmpty, !hasEnded {
            var waiting: [pollfd] = [0, wake.reading.raw].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
            let ready: Int32 = poll(&waiting, 2, decoder.isWaiting ? 50 : Int32(milliseconds ?? -1))
            if ready == 0, !decoder.isWaiting { return nil }
            if ready == 0 { keys += decoder.giveUpWaiting() }
            if ready > 0, waiting[1].revents != 0 {
                _ = try? wake.reading.read(upTo: 256)
                drawn = []
                return nil
            }
            guard ready > 0 else { continue }
            let bytes: [UInt8] = (try? Descriptor.standardInput.read(upTo: 4096)) ?? []
            hasEnded = bytes.isEmpty
            keys += decoder.keys(in: bytes)
        }
        return keys.popFirst()
    }

    package func pause(_ body: () -> Void) {
        RawMode.stop()
        body()
        hasEnded = (try? RawMode.start(waking: wake.writing)) == nil
        drawn = []
    }
}
