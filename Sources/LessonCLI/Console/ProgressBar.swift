import LessonText

/// A bar on standard error, drawn only on a terminal.
struct ProgressBar: Sendable {
    let stream: Stream
    let total: Int

    private var isShown: Bool { total > 1 && stream.descriptor.isTerminal }

    func draw(done: Int) {
        guard isShown else { return }
        let width: Int = max(5, min(30, stream.readingWidth - 16))
        let filled: Int = done * width / total
        stream.write(
            formatted: "\r" + String(repeating: "█", count: filled) + String(repeating: "░", count: width - filled)
                + " \(done)/\(total)")
    }

    func clear() { if isShown { stream.write(formatted: "\r\u{1B}[K") } }
}
