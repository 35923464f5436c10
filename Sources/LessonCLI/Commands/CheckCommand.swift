import LessonLint
import LessonLoading
import LessonPlatform
import LessonSyntax
import LessonText

extension Command {
    static let check: Command = Command(
        name: "check", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Finds every fault in lessons and courses.",
        details: """
            PATH is a file, a folder or - for standard input, and the default is the current folder. \
            Exits 0 if there is no error, 1 if there is one, and 2 if a path is missing or there is nothing to check.
            """,
        ownFlags: [CheckRun.format, CheckRun.strict, .jobs]
    ) { arguments, console throws(Failure) in try CheckRun(arguments: arguments, console: console).run() }
}

private struct CheckRun {
    enum Format: String, CaseIterable {
        case text, json
    }

    static let format: Flag = Flag("format", .cases(of: Format.self), help: "The report's format. The default is text.")
    static let strict: Flag = Flag("strict", help: "Warnings fail the check too.")

    let arguments: Arguments
    let console: Console

    func run() throws(Failure) -> ExitStatus {
        let paths: [String] = arguments.operands.isEmpty ? ["."] : arguments.operands
        let walk: FolderWalk = FolderWalk(paths.filter { $0 != "-" })
        let inputs: [Input] = (paths.contains("-") ? [try Input.standardInput()] : []) + walk.inputs
        let outcome: Checker.Outcome = Checker().check(
            inputs, jobs: arguments.number(.jobs) ?? Environment.processorCount)
        for missing in walk.missing { console.report(Failure("\(missing.path): \(missing.cause)")) }
        guard outcome.files > 0 else {
            guard walk.missing.isEmpty else { return .couldNotRun }
            throw Failure(
                "nothing to check: no lesson or course in \(paths.joined(separator: ", "))",
                help: passedOver(outcome, walk).map { "Passed over \($0)." })
        }
        switch arguments.choice(Self.format) ?? Format.text {
        case .text: console.output.write(outcome.diagnostics.flatMap { $0.lines + [.blank] })
        case .json: console.output.write(formatted: outcome.json.compact + "\n")
        }
        if console.output.failure == nil { console.remarks.write([summary(outcome, walk)]) }
        guard walk.missing.isEmpty else { return .couldNotRun }
        let failing: Diagnostic.Severity = arguments.has(Self.strict) ? .warning : .error
        return outcome.diagnostics.contains { $0.severity >= failing } ? .faultsFound : .fine
    }

    private func summary(_ outcome: Checker.Outcome, _ walk: FolderWalk) -> Line {
        let counts: [String] = Diagnostic.Severity.allCases.reversed().compactMap { severity in
            outcome.count(of: severity) > 0 ? outcome.count(of: severity).counting(severity.rawValue) : nil
        }
        return Line([
            Span("Checked \(outcome.files.counting("file")): "),
            Span(
                counts.isEmpty ? "no faults" : counts.joined(separator: ", "),
                outcome.diagnostics.map(\.severity).max()?.style ?? .good),
            Span("." + (passedOver(outcome, walk).map { " Passed over \($0)." } ?? "")),
        ])
    }

    private func passedOver(_ outcome: Checker.Outcome, _ walk: FolderWalk) -> String? {
        let parts: [String] = [(outcome.passedOver, "other JSON file"), (walk.foldersPassedOver, "folder")]
            .filter { $0.0 > 0 }.map { $0.counting($1) }
        return parts.isEmpty ? nil : parts.joined(separator: " and ")
    }
}
