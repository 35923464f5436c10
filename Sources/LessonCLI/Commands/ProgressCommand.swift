import LessonLocale
import LessonPlatform
import LessonRendering
import LessonStudy
import LessonSyntax
import LessonTerminalUI

extension Command {
    static let progress: Command = .init(
        name: "progress", operands: "[PATH]", operandCount: 0...1,
        summary: "Shows where you stand, your weak spots and what is due.",
        details: """
            PATH is a folder of lessons or a lesson file. Without it, the bundled course is used. \
            --export, --merge and --reset are about every course, and take no PATH.
            """,
        ownFlags: [
            ProgressRun.format, ProgressRun.export, ProgressRun.merge, ProgressRun.reset,
            ProgressRun.yes, .language, .width, .noProgress,
        ]
    ) { arguments, console throws(CommandFailure) in
        try ProgressRun(arguments, console).run()
        return .fine
    }
}

/// One run of `lesson progress`.
private struct ProgressRun {
    static let format: Flag = .init(
        "format", .cases(of: ResultFormat.self), help: "The default is text.")
    static let export: Flag = .init(
        "export", .text("FILE"),
        help: "Copies the log to FILE, adding to a log there, or with - to standard output.")
    static let merge: Flag = .init(
        "merge", .text("FILE"), help: "Adds another machine's log. Doing it twice changes nothing.")
    static let reset: Flag = .init(
        "reset", help: "Starts afresh, after asking. The old log is kept beside the new one.")
    static let yes: Flag = .init("yes", help: "Resets without asking.")

    private let arguments: Arguments
    private let console: Console
    private let selection: LessonSelection
    private let progress: LearnerProgress
    private let layout: Layout

    init(_ arguments: Arguments, _ console: Console) throws(CommandFailure) {
        self.arguments = arguments
        self.console = console
        selection = try LessonSelection(arguments, console)
        progress = LearnerProgress(arguments)
        let content = try selection.unit(history: progress.history, warns: false).edition.language
        layout = Layout(
            width: console.readingWidth(as: arguments),
            language: selection.languages.prompts(for: content))
    }

    func run() throws(CommandFailure) {
        console.tell(progress.takeNotices(), in: layout.language)
        let actions = [Self.export, Self.merge, Self.reset].filter(arguments.has)
        guard let action = actions.first else { return try report() }
        guard actions.count == 1, arguments.operands.isEmpty, !arguments.has(.noProgress) else {
            throw CommandFailure(
                "--\(action.name) is about the whole log, and goes with no PATH and no other action"
            )
        }
        guard let log = ProgressLog.standard else {
            throw CommandFailure("there is no home folder, so there is no log")
        }
        if let path = arguments.text(Self.export) {
            try export(log, to: path)
        } else if let path = arguments.text(Self.merge) {
            let added = try add(try entries(inFile: path), to: log)
            console.output.write(layout.say(.merged(added)))
        } else {
            try reset(log)
        }
    }

    private func report() throws(CommandFailure) {
        let outline = selection.namedPart
        try selection.passOverDamaged(among: outline.units)
        let report = ProgressReport(outline, progress: progress)
        if arguments.choice(Self.format) == ResultFormat.json {
            console.output.write(formatted: report.json(in: layout.language).compact + "\n")
        } else {
            console.output.write(ProgressText(report, layout: layout).lines)
        }
    }

    private func export(_ log: ProgressLog, to path: String) throws(CommandFailure) {
        let lines: [String]
        do {
            lines = LogContents.wholeLines(in: try log.read())
        } catch {
            throw CommandFailure("cannot read \(log.path): \(error)")
        }
        guard path != "-" else {
            return console.output.write(formatted: lines.map { $0 + "\n" }.joined())
        }
        // The file may be another machine's only log, so it is added to and never replaced.
        if Files.kind(of: path) != nil { _ = try entries(inFile: path) }
        _ = try add(lines, to: ProgressLog(path: path))
    }

    /// Returns how many of the lines were new.
    private func add(_ lines: [String], to log: ProgressLog) throws(CommandFailure) -> Int {
        do {
            return try log.merge(lines)
        } catch {
            throw CommandFailure("cannot write \(log.path): \(error)")
        }
    }

    /// The whole lines of a file that has to be a log.
    private func entries(inFile path: String) throws(CommandFailure) -> [String] {
        let bytes: [UInt8]
        do {
            bytes = try Files.read(
                path == "-" ? "/dev/stdin" : path, limit: ProgressLog.largestSize)
        } catch {
            throw CommandFailure("cannot read \(path): \(error)")
        }
        let text = String(decoding: SourceText(decoding: bytes).bytes, as: UTF8.self)
        let lines = LogContents.wholeLines(in: text)
        let damaged = LogContents(text).damagedLines
        guard let first = damaged.first else { return lines }
        guard !lines.isEmpty else { throw CommandFailure("\(path) is not a progress log") }
        console.warn("\(path):\(first): passing over \(damaged.count.counting("damaged line"))")
        return lines
    }

    private func reset(_ log: ProgressLog) throws(CommandFailure) {
        let dialogue = Dialogue(
            on: console.remarks, of: console, width: layout.width,
            language: layout.language)
        guard Files.kind(of: log.path) != nil,
            arguments.has(Self.yes) || dialogue.confirm(.confirmReset)
        else { return console.output.write(layout.say(.nothingChanged)) }

        let kept = log.path.parentPath.appendingPath("progress-until-\(progress.now).jsonl")
        guard rename(log.path.system, kept.system) == 0 else {
            throw CommandFailure("cannot move \(log.path): \(SystemError())")
        }
        console.output.write(layout.say(.wasReset(keptAt: kept)))
    }
}
