import LessonPlatform
import LessonProcess

/// The user's text editor.
struct Editor {
    /// A shell command, which may have arguments of its own.
    let command: String

    /// `nil` where there is no editor, or no terminal to run it in.
    static var current: Editor? {
        guard Descriptor.standardInput.isTerminal, Descriptor.standardOutput.isTerminal else {
            return nil
        }
        let named = Environment["VISUAL"] ?? Environment["EDITOR"]
        let command = named ?? ["nano", "vi"].first { Programs.find($0) != nil }
        return command.map(Editor.init)
    }

    /// What a shell exits with when it cannot run a command, and when it cannot find it.
    private static let statusesOfNoStart: [Int32] = [126, 127]
    private static let shortestUse: Duration = .seconds(1)

    /// Returns when the editor is closed, and says whether it could be started.
    func open(_ path: String) -> Bool {
        // The path is an argument of the shell's, never part of its command.
        let script = "trap : INT QUIT; \(command) \"$1\""
        let start = ContinuousClock.now
        guard let process = try? Programs.start(["/bin/sh", "-c", script, "sh", path]) else {
            return false
        }
        // Ctrl-C and Ctrl-\ are the editor's to handle for as long as it has the terminal.
        let previous = [SIGINT, SIGQUIT].map { (number: $0, handler: signal($0, SIG_IGN)) }
        defer { for (number, handler) in previous { signal(number, handler) } }
        let exitStatus = Programs.wait(for: process) >> 8
        // An editor that was used may end with an error too, as `vi` does after a failed search.
        let failedAtOnce = exitStatus != 0 && start.duration(to: .now) < Self.shortestUse
        return !failedAtOnce && !Self.statusesOfNoStart.contains(exitStatus)
    }
}
