/// A command's one description. Parsing and help both come from it.
struct Command: Sendable {
    let name: String
    /// As the usage line shows them, such as `[PATH…]`.
    let operands: String
    let operandCount: ClosedRange<Int>
    let summary: String
    let details: String
    let ownFlags: [Flag]
    let run: @Sendable (Arguments, Console) throws(Failure) -> ExitStatus

    var flags: [Flag] { ownFlags + Flag.common }
}
