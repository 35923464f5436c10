import LessonRendering

/// A bar that shows how far a long job has got. It is drawn only on a terminal.
package struct ProgressBar: Sendable {
    /// Room for the counts beside the bar.
    private static let countsWidth: Int = 16

    private let channel: OutputChannel
    private let total: Int

    package init(on channel: OutputChannel, total: Int) {
        self.channel = channel
        self.total = total
    }

    private var isShown: Bool { total > 1 && channel.descriptor.isTerminal }

    package func draw(done: Int) {
        guard isShown else { return }
        let width = max(5, min(30, channel.readingWidth - Self.countsWidth))
        channel.write(formatted: "\r\(Self.blocks(done, of: total, width: width)) \(done)/\(total)")
    }

    package func clear() {
        if isShown { channel.write(formatted: "\r\u{1B}[K") }
    }

    static func blocks(_ done: Int, of total: Int, width: Int) -> String {
        let filled = done * width / total
        return String(repeating: "█", count: filled) + String(repeating: "░", count: width - filled)
    }
}
