/// Why a command stopped.
struct CommandFailure: Error {
    let message: String
    /// What the user can do about it.
    let help: String?
    let status: ExitStatus

    init(_ message: String, help: String? = nil, status: ExitStatus = .couldNotRun) {
        self.message = message
        self.help = help
        self.status = status
    }
}
