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

    /// Returns when the editor is closed, and says whether it could be started.
    func open(_ path: String) -> Bool {
        // The path is an argument of the shell's, never part of its command.
        let arguments = ["/bin/sh", "-c", command + " \"$1\"", "sh", path]
        guard let process = try? Programs.start(arguments) else { return false }
        // Ctrl-C is the editor's to handle for as long as it has the terminal.
        let previous = signal(SIGINT, SIG_IGN)
        defer { signal(SIGINT, previous) }
        let exitStatus = Programs.wait(for: process) >> 8
        return !Self.statusesOfNoStart.contains(exitStatus)
    }
}
