import LessonLoading
import LessonModel
import LessonPlatform
import LessonProgress
import LessonSyntax
import LessonText

extension Command {
    static let progress: Command = Command(
        name: "progress", operands: "[PATH]", operandCount: 0...1,
        summary: "Shows where you stand, your weak spots and what is due.",
        details:
            "PATH is a folder of lessons or a lesson file. Without it, the bundled course is used. --export, --merge and --reset are about every course, and take no PATH.",
        ownFlags: [
            ProgressRun.format, ProgressRun.export, ProgressRun.merge, ProgressRun.reset, ProgressRun.yes, .language,
            .width, .noProgress,
        ]
    ) { arguments, console throws(Failure) in try ProgressRun(arguments: arguments, console: console).run() }
}

private struct ProgressRun {
    static let format: Flag = Flag("format", .cases(of: Study.Format.self), help: "The default is text.")
    static let export: Flag = Flag(
        "export", .text("FILE"), help: "Copies the log to FILE, adding to a log there, or with - to standard output.")
    static let merge: Flag = Flag(
        "merge", .text("FILE"), help: "Adds another machine's log. Doing it twice changes nothing.")
    static let reset: Flag = Flag("reset", help: "Starts afresh, after asking. The old log is kept beside the new one.")
    static let yes: Flag = Flag("yes", help: "Resets without asking.")

    let arguments: Arguments
    let console: Console

    func run() throws(Failure) -> ExitStatus {
        let (shelf, journal): (Shelf, Journal) = (try Shelf(arguments, console), Journal(arguments))
        let content: LanguageTag = try shelf.unit(history: journal.history, warning: false).edition.language
        let layout: Layout = Layout(
            width: arguments.number(.width) ?? console.output.readingWidth,
            language: shelf.languages.prompts(for: content))
        console.remarks.write(journal.notices.map { Line($0[layout.language], .caution) })
        let actions: [Flag] = [Self.export, Self.merge, Self.reset].filter(arguments.has)
        guard let action = actions.first else {
            let report: ProgressReport = ProgressReport(shelf.syllabus, history: journal.history, now: Environment.now)
            if arguments.choice(Self.format) == Study.Format.json {
                console.output.write(formatted: report.json(in: layout.language).compact + "\n")
            } else {
                console.output.write(report.lines(in: layout))
            }
            return .fine
        }
        guard actions.count == 1, arguments.operands.isEmpty, !arguments.has(.noProgress) else {
            throw Failure("--\(action.name) is about the whole log, and goes with no PATH and no other action")
        }
        guard let log = journal.log else { throw Failure("there is no home folder, so there is no log") }
        if let path = arguments.text(Self.export) {
            try export(log, to: path)
        } else if let path = arguments.text(Self.merge) {
            try merge(path, into: log, layout)
        } else {
            try reset(log, layout)
        }
        return .fine
    }

    private func export(_ log: ProgressLog, to path: String) throws(Failure) {
        let text: String
        do { text = ProgressLog.wholeLines(in: try log.bytes()).map { $0 + "\n" }.joined() } catch {
            throw Failure("cannot read \(log.path): \(error)")
        }
        guard path != "-" else { return console.output.write(formatted: text) }
        // The file may be another machine's only log, so it is added to and never replaced.
        _ = try lines(in: path, mayBeMissing: true)
        do { try ProgressLog(path: path).merge(text.lines) } catch { throw Failure("cannot write \(path): \(error)") }
    }

    private func lines(in path: String, mayBeMissing: Bool = false) throws(Failure) -> [String] {
        if mayBeMissing, Files.kind(of: path) == nil { return [] }
        let bytes: [UInt8]
        do {
            bytes =
                SourceText(decoding: try Files.read(path == "-" ? "/dev/stdin" : path, limit: ProgressLog.largest))
                .bytes
        } catch { throw Failure("cannot read \(path): \(error)") }
        let (lines, damaged): ([String], [Int]) = (
            ProgressLog.wholeLines(in: bytes), ProgressLog.contents(of: bytes).damagedLines
        )
        guard !lines.isEmpty || damaged.isEmpty else { throw Failure("\(path) is not a progress log") }
        if let first = damaged.first {
            console.warn("\(path):\(first): passing over \(damaged.count.counting("damaged line"))")
        }
        return lines
    }

    private func merge(_ path: String, into log: ProgressLog, _ layout: Layout) throws(Failure) {
        let lines: [String] = try lines(in: path)
        do { console.output.write(layout.say(.merged(try log.merge(lines)))) } catch {
            throw Failure("cannot write \(log.path): \(error)")
        }
    }

    private func reset(_ log: ProgressLog, _ layout: Layout) throws(Failure) {
        let dialogue: Dialogue = Dialogue(
            stream: console.remarks, remarks: console.remarks, width: layout.width, language: layout.language)
        let isWanted: Bool =
            Files.kind(of: log.path) != nil
            && (arguments.has(Self.yes)
                || ["yes", "y", "نعم", "हाँ", "हां"].contains(
                    dialogue.ask(Line(Phrase.confirmReset[layout.language] + " "))?.trimmed.lowercased()))
        guard isWanted else { return console.output.write(layout.say(.nothingChanged)) }
        let kept: String = log.path.parentPath.appendingPath("progress-until-\(Environment.now).jsonl")
        guard rename(log.path, kept) == 0 else { throw Failure("cannot move \(log.path): \(SystemError())") }
        console.output.write(layout.say(.wasReset(keptAt: kept)))
    }
}
