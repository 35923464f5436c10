import LessonLint
import LessonPlatform
import LessonRendering
import LessonSyntax
import LessonTerminalUI
import LessonWorkspace

extension Command {
    static let format: Command = .init(
        name: "fmt",
        operands: "[PATH…]",
        operandCount: 0...Int.max,
        summary: "Lays files out with a stable key order, and changes no value.",
        details: """
            PATH is a file, a folder or - to go from standard input to standard output, and the \
            default is the current folder. Files come out as UTF-8. One that is not valid JSON, \
            or that repeats a key, is left alone.
            """,
        ownFlags: [FormatRun.check, FormatRun.compact]
    ) { arguments, console throws(CommandFailure) in
        try FormatRun(arguments: arguments, console: console).run()
    }
}

/// One `lesson fmt`.
private struct FormatRun: Sendable {
    /// What became of one file.
    private enum Outcome: Sendable {
        case passedOver
        case unchanged
        /// With `--check`, it only would be.
        case changed(path: String)
        case refused(path: String, cause: Diagnostic?)
        case unwritable
    }

    static let check: Flag = .init(
        "check",
        help: "Changes nothing, lists the files that would change, and exits 1 if there is one.")
    static let compact: Flag = .init("compact", help: "Puts each file on one line.")

    let arguments: Arguments
    let console: Console

    private var onlyChecks: Bool { arguments.has(Self.check) }

    func run() throws(CommandFailure) -> ExitStatus {
        let targets = try Targets(arguments, console)
        let inputs = targets.workspace.inputs
        var files = inputs.count
        var changed = 0
        var hasRefused = false
        var isComplete = targets.isComplete
        for outcome in inputs.parallelMap(format) {
            switch outcome {
            case .passedOver:
                files -= 1
            case .unchanged:
                break
            case .changed(let path):
                changed += 1
                if onlyChecks { console.output.write([Line(path)]) }
            case .refused(let path, let cause):
                hasRefused = true
                reportRefusal(of: path, cause: cause)
            case .unwritable:
                isComplete = false
            }
        }
        guard files > 0 else {
            if targets.isComplete, inputs.contains(where: { $0.path.fileExtension == "md" }) {
                throw CommandFailure(
                    "nothing to lay out: `fmt` only lays out JSON, and leaves drafts as they are")
            }
            let otherJSON = inputs.count { $0.path.fileExtension == "json" }
            return try targets.nothingFound(to: "lay out", passedOver: otherJSON)
        }
        if !targets.isOnlyStandardInput {
            let verb = onlyChecks ? "Would change" : "Changed"
            console.remarks.write([Line("\(verb) \(changed) of \(files.counting("file")).")])
        }
        guard isComplete else { return .couldNotRun }
        return hasRefused || (onlyChecks && changed > 0) ? .faultsFound : .fine
    }

    @Sendable private func format(_ input: Input) -> Outcome {
        let file = LoadedFile(input)
        guard !file.isUnrelated, file.draft == nil else { return .passedOver }
        guard let text = file.formatted(compact: arguments.has(Self.compact)) else {
            return .refused(path: input.path, cause: file.obstacleToFormatting)
        }
        // Only standard input is in memory.
        if case .memory = input.origin, !onlyChecks {
            console.output.write(formatted: text)
            return .unchanged
        }
        // In the file's own encoding, since becoming UTF-8 is a change too.
        let saved = file.document.source.encode(file.document.source.bytes)
        let laidOut = Array(text.utf8)
        guard saved != laidOut else { return .unchanged }
        guard onlyChecks || console.replace(input.path, with: laidOut) else { return .unwritable }
        return .changed(path: input.path)
    }

    private func reportRefusal(of path: String, cause: Diagnostic?) {
        console.remarks.write(cause?.lines ?? [])
        let help = cause?.fix == nil ? nil : "`lesson check --fix` may mend it."
        console.report(CommandFailure("\(path) is left as it is", help: help))
    }
}
