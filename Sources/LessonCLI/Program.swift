import LessonPlatform
import LessonSyntax
import LessonText

/// The `lesson` executable.
package enum Program {
    static let version: String = "0.1.0"
    static let commands: [Command] = [.quiz, .grade, .check, .rules, .show, .format, .schema, .doctor]

    package static func run(_ words: [String]) -> ExitStatus {
        // A closed pipe then shows as a failed write, which leaves time to clean up.
        signal(SIGPIPE, SIG_IGN)
        // Whoever started us may have done so from a thread that blocks Ctrl-C.
        var none: sigset_t = sigset_t()
        sigemptyset(&none)
        pthread_sigmask(SIG_SETMASK, &none, nil)
        let console: Console = Console()
        do throws(Failure) {
            let status: ExitStatus = try dispatch(words, console)
            if let error = console.output.failure, error.code != EPIPE {
                throw Failure("cannot write the output: \(error)")
            }
            return status
        } catch {
            console.report(error)
            return error.status
        }
    }

    private static func dispatch(_ words: [String], _ console: Console) throws(Failure) -> ExitStatus {
        switch words.first {
        case nil, "--help", "-h": console.output.write(Help.overview)
        case "help": console.output.write(words.count > 1 ? Help.page(of: try command(named: words[1])) : Help.overview)
        case "--version": console.output.write([Line("lesson \(version)")])
        case let name?:
            let command: Command = try command(named: name)
            let arguments: Arguments = try Arguments(words.dropFirst(), for: command)
            guard arguments.has(.help) else {
                console.use(colour: arguments.choice(.colour) ?? .auto)
                return try command.run(arguments, console)
            }
            console.output.write(Help.page(of: command))
        }
        return .fine
    }

    private static func command(named name: String) throws(Failure) -> Command {
        if let command = commands.first(where: { $0.name == name }) { return command }
        let nearest: String? = name.nearestSpelling(among: commands.map(\.name) + ["help", "--help", "--version"])
        throw Failure(
            "unknown command \(name.quoted)",
            help: nearest.map { "Did you mean `lesson \($0)`?" } ?? "`lesson --help` lists the commands.")
    }
}

package enum ExitStatus: Int32, Sendable {
    case fine = 0
    /// The content has errors, or graded code did not pass.
    case faultsFound = 1
    /// The command could not do its job.
    case couldNotRun = 2
}

/// Why a command stopped.
struct Failure: Error {
    let message: String
    let help: String?
    let status: ExitStatus

    init(_ message: String, help: String? = nil, status: ExitStatus = .couldNotRun) {
        self.message = message
        self.help = help
        self.status = status
    }
}
