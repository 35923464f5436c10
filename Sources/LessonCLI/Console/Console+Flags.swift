import LessonTerminalUI

extension Console {
    /// Names those of `flags` that were given. They are not refused, since scripts may give them.
    ///
    /// - Parameter circumstance: Ends the sentence "--flag does nothing …".
    func warn(ofIdle flags: [Flag], in arguments: Arguments, _ circumstance: String) {
        for flag in flags where arguments.has(flag) {
            warn("--\(flag.name) does nothing \(circumstance)")
        }
    }

    /// What `--width` says, or else what suits the output.
    func readingWidth(as arguments: Arguments) -> Int {
        arguments.number(.width) ?? output.readingWidth
    }
}
