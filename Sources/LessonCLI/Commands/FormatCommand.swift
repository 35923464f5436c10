import LessonLint
import LessonLoading
import LessonPlatform
import LessonSyntax
import LessonText

extension Command {
    static let format: Command = Command(
        name: "fmt", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Lays files out with a stable key order, and changes no value.",
        details: """
            PATH is a file, a folder or - to go from standard input to standard output, and the default is the current folder. \
            Files come out as UTF-8. One that is not valid JSON, or that repeats a key, is left alone.
            """,
        ownFlags: [FormatRun.check, FormatRun.compact]
    ) { arguments, console throws(Failure) in try FormatRun(arguments: arguments, console: console).run() }
}

private struct FormatRun: Sendable {
    private enum Result: Sendable {
        case unrelated, unchanged, unwritable
        case changed(String)
        case refused(String, Diagnostic?)
    }

    static let check: Flag = Flag(
        "check", help: "Changes nothing, lists the files that would change, and exits 1 if there is one.")
    static let compact: Flag = Flag("compact", help: "Puts each file on one line.")

    let arguments: Arguments
    let console: Console

    func run() throws(Failure) -> ExitStatus {
        let targets: Targets = try Targets(arguments, console)
        var (files, changed, status): (Int, Int, ExitStatus) = (targets.inputs.count, 0, .fine)
        var isComplete: Bool = targets.isComplete
        for result in targets.inputs.parallelMap(format) {
            switch result {
            case .unrelated: files -= 1
            case .unchanged: break
            case .unwritable: isComplete = false
            case .changed(let path):
                changed += 1
                guard arguments.has(Self.check) else { break }
                console.output.write([Line(path)])
                status = .faultsFound
            case .refused(let path, let cause):
                console.remarks.write(cause?.lines ?? [])
                console.report(
                    Failure(
                        "\(path) is left as it is", help: cause?.fix == nil ? nil : "`lesson check --fix` may mend it.")
                )
                status = .faultsFound
            }
        }
        guard files > 0 else {
            return try targets.nothingFound(
                to: "lay out", passedOver: targets.inputs.count { $0.path.fileExtension == "json" })
        }
        if arguments.operands != ["-"] {
            console.remarks.write([
                Line(
                    "\(arguments.has(Self.check) ? "Would change" : "Changed") \(changed) of \(files.counting("file"))."
                )
            ])
        }
        return isComplete ? status : .couldNotRun
    }

    @Sendable private func format(_ input: Input) -> Result {
        let file: LoadedFile = LoadedFile(input)
        guard !file.isUnrelated, file.draft == nil else { return .unrelated }
        guard let text = file.formatted(compact: arguments.has(Self.compact)) else {
            let errors: [Diagnostic] = Checker().check(file).filter { $0.severity == .error }
            return .refused(input.path, errors.first(where: \.stopsReading) ?? errors.first)
        }
        if case .memory = input.origin, !arguments.has(Self.check) {
            console.output.write(formatted: text)
            return .unchanged
        }
        guard file.document.source.encode(file.document.source.bytes) != Array(text.utf8) else { return .unchanged }
        return arguments.has(Self.check) || console.replace(input.path, with: Array(text.utf8))
            ? .changed(input.path) : .unwritable
    }
}
