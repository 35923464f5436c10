import LessonTerminalUI

/// A command's one description. Parsing and help both come from it.
struct Command: Sendable {
    let name: String
    /// As the usage line shows them, such as `[PATH…]`.
    let operands: String
    let operandCount: ClosedRange<Int>
    /// One line, for the list of commands.
    let summary: String
    let details: String
    /// Without those that every command has.
    let ownFlags: [Flag]
    let run: @Sendable (Arguments, Console) throws(CommandFailure) -> ExitStatus

    var flags: [Flag] { ownFlags + Flag.common }

    var usage: String { "lesson \(name) \(operands)" }
}
