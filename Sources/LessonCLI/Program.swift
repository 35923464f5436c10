import LessonContent
import LessonPlatform
import LessonRendering
import LessonSyntax
import LessonTerminalUI

/// The `lesson` executable.
package enum Program {
    static let version: String = "0.2.0"
    /// In the order in which help lists them.
    static let commands: [Command] = [
        .learn, .practice, .quiz, .review, .progress, .runBlock, .search, .grade, .check, .rules,
        .show, .new, .format, .schema,
        .importing, .stamp, .export, .languageServer, .doctor, .completions,
    ]

    /// - Parameter words: The command line without the program's name.
    package static func run(_ words: [String]) -> ExitStatus {
        Signals.install()
        let console = Console()
        do throws(CommandFailure) {
            let status = try dispatch(words, console)
            // A reader that has seen enough, as `head` has, is no failure.
            if let error = console.output.failure, error.code != EPIPE {
                throw CommandFailure("cannot write the output: \(error)")
            }
            return status
        } catch {
            console.report(error)
            return error.status
        }
    }

    /// On Linux, Swift's runtime finds no command line once a preloaded library has set a variable.
    package static func reportLostArguments() -> ExitStatus {
        let failure = CommandFailure(
            "the command line cannot be read", help: "Try it without LD_PRELOAD.")
        Console().report(failure)
        return failure.status
    }

    private static func dispatch(_ words: [String], _ console: Console) throws(CommandFailure)
        -> ExitStatus
    {
        switch words.first {
        case "help" where words.count > 1:
            console.output.write(Help.page(of: try command(named: words[1])))
            return .fine
        case "help", "--help", "-h":
            console.output.write(Help.overview)
            return .fine
        case "--version":
            console.output.write([Line("lesson \(version)")])
            return .fine
        case let word? where !isForLearn(word):
            return try run(command(named: word), with: words.dropFirst(), console)
        default:
            return try run(.learn, with: words[...], console)
        }
    }

    private static func run(
        _ command: Command, with words: ArraySlice<String>, _ console: Console
    ) throws(CommandFailure) -> ExitStatus {
        let arguments = try Arguments(words, for: command)
        if arguments.has(.help) {
            console.output.write(Help.page(of: command))
            return .fine
        }
        configure(console, with: arguments)
        do {
            if waitsForThreads(command, arguments) { try requireRoomForAThread() }
        } catch {
            throw CommandFailure(
                "cannot start a thread: \(error)",
                help: "Raise the limits on processes and memory, which `ulimit -a` shows.")
        }
        return try command.run(arguments, console)
    }

    /// The others get on with one thread if they must.
    private static func waitsForThreads(_ command: Command, _ arguments: Arguments) -> Bool {
        let runningCode: [Command] = [
            .learn, .practice, .quiz, .review, .runBlock, .grade, .doctor,
        ]
        return runningCode.contains { $0.name == command.name }
            || [CheckFlags.compile, CheckFlags.links].contains(where: arguments.has)
    }

    /// Whether the first word is a flag, a path or a bundled lesson in place of a command.
    private static func isForLearn(_ word: String) -> Bool {
        if commands.contains(where: { $0.name == word }) { return false }
        // A misspelt `--version` is better answered as an unknown command.
        if word.hasPrefix("-") { return word.nearestSpelling(among: ["--version"]) == nil }
        if word.contains("/") || Files.kind(of: word) != nil { return true }
        return BundledCourse.inputs.contains { $0.path.fileStem == word }
    }

    private static func configure(_ console: Console, with arguments: Arguments) {
        console.use(colour: arguments.choice(.colour) ?? .auto)
        console.use(direction: arguments.choice(.direction))
        if let width = arguments.number(.width) {
            for stream in [console.output, console.remarks] { stream.display.width = width }
        }
        // A choice made for a pipe says nothing of the terminal.
        guard let direction: Direction = arguments.choice(.direction),
            console.output.display.isTerminal,
            !arguments.has(.noProgress)
        else { return }
        do {
            try Preferences.standard.remember(direction: direction)
        } catch {
            console.warn("--bidi is not remembered: \(error)")
        }
    }

    private static func command(named name: String) throws(CommandFailure) -> Command {
        if let command = commands.first(where: { $0.name == name }) { return command }
        let knownWords = commands.map(\.name) + ["help", "--help", "--version"]
        let suggestion = name.nearestSpelling(among: knownWords).map {
            "Did you mean `lesson \($0)`?"
        }
        throw CommandFailure(
            "unknown command \(name.quoted)",
            help: suggestion ?? "`lesson --help` lists the commands.")
    }
}

/// What the program exits with.
package enum ExitStatus: Int32, Sendable {
    case fine = 0
    /// The content has errors, or graded code did not pass.
    case faultsFound = 1
    /// The command could not do its job.
    case couldNotRun = 2
}
