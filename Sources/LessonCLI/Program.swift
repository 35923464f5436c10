import LessonContent
import LessonPlatform
import LessonSyntax
import LessonText

/// The `lesson` executable.
package enum Program {
    static let version: String = "0.1.0"
    static let commands: [Command] = [
        .learn, .quiz, .review, .progress, .grade, .check, .rules, .show, .new, .format, .schema, .importing, .export,
        .doctor, .completions,
    ]

    package static func run(_ words: [String]) -> ExitStatus {
        // A closed pipe then shows as a failed write, which leaves time to clean up.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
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
        case "--help", "-h": console.output.write(Help.overview)
        case "help": console.output.write(words.count > 1 ? Help.page(of: try command(named: words[1])) : Help.overview)
        case "--version": console.output.write([Line("lesson \(version)")])
        default:
            // A flag, a path or a bundled lesson in place of a command is for `learn`.
            let name: String? = words.first.flatMap { word in
                commands.contains { $0.name == word } || !isForLearn(word) ? word : nil
            }
            let command: Command = try command(named: name ?? Command.learn.name)
            let arguments: Arguments = try Arguments(words.dropFirst(name == nil ? 0 : 1), for: command)
            guard arguments.has(.help) else {
                configure(console, with: arguments)
                return try command.run(arguments, console)
            }
            console.output.write(Help.page(of: command))
        }
        return .fine
    }

    private static func isForLearn(_ word: String) -> Bool {
        word.hasPrefix("-")
            ? word.nearestSpelling(among: ["--version"]) == nil
            : word.contains("/") || Files.kind(of: word) != nil
                || BundledCourse.inputs.contains { $0.path.fileStem == word }
    }

    private static func configure(_ console: Console, with arguments: Arguments) {
        console.use(colour: arguments.choice(.colour) ?? .auto)
        console.use(direction: arguments.choice(.direction))
        if let width = arguments.number(.width) {
            for stream in [console.output, console.remarks] { stream.display.width = width }
        }
        // A choice made for a pipe says nothing of the terminal.
        guard let direction: Direction = arguments.choice(.direction), console.output.display.isTerminal,
            !arguments.has(.noProgress)
        else { return }
        var preferences: Preferences = Preferences()
        do { try preferences.remember(direction: direction) } catch {
            console.warn("--bidi is not remembered: \(error.message)")
        }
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
