import LessonGrading
import LessonLint
import LessonPlatform
import LessonRendering
import LessonSyntax
import LessonTerminalUI
import LessonVerify
import LessonWorkspace

/// One `lesson check`: takes the steps that the flags ask for, and prints what they find.
struct CheckRun {
    private let arguments: Arguments
    private let console: Console
    private let options: CheckOptions
    private let targets: Targets
    private let check: WorkspaceCheck

    init(_ arguments: Arguments, _ console: Console) throws(CommandFailure) {
        self.arguments = arguments
        self.console = console
        options = CheckOptions(arguments)
        if arguments.has(CheckFlags.mutants), !arguments.has(CheckFlags.compile) {
            throw CommandFailure("--mutants only works with --compile", help: "Give both.")
        }
        do {
            try options.validate()
        } catch {
            throw CommandFailure(error)
        }
        if arguments.has(CheckFlags.writeBaseline) {
            console.warn(ofIdle: [CheckFlags.baseline], in: arguments, "with --write-baseline")
        }
        targets = try Targets(arguments, console)
        do {
            check = try WorkspaceCheck(targets.workspace, options: options)
        } catch {
            throw console.explain(error)
        }
    }

    private var isStrict: Bool { arguments.has(CheckFlags.strict) }

    private var fixRun: FixRun {
        FixRun(check: check, allowsUnsafe: arguments.has(CheckFlags.unsafeFixes), console: console)
    }

    func run() throws(CommandFailure) -> ExitStatus {
        if arguments.has(CheckFlags.diff) { return try previewFixes() }
        var remarks: [String] = []
        let fixes = try saveFixes()
        if fixes.faultsFixed > 0 { remarks.append("Fixed \(fixes.faultsFixed.counting("fault")).") }

        var outcome = check.findFaults()
        guard outcome.files > 0 else {
            return try targets.nothingFound(to: "check", passedOver: outcome.passedOver)
        }
        let compiled = try compile(&outcome)
        remarks += compiled.map { sentences(on: $0.coverage) } ?? []
        if arguments.has(CheckFlags.links) { remarks.append(try followLinks(&outcome)) }
        let excused = try applyBaseline(to: &outcome)
        if excused > 0 { remarks.append("The baseline lets \(excused.counting("fault")) stand.") }

        write(outcome)
        let report = CheckReport(outcome)
        if console.output.failure == nil {
            if fixes.couldWriteAll { remarks += offersToFix(report.diagnostics) }
            console.remarks.write(remarks.map { Line($0) } + [verdict(on: report)])
        }
        // It is told last, so that all the rest is still reported.
        if let (path, cause) = compiled?.failure {
            throw CommandFailure("cannot prove \(path): \(cause)", help: cause.help)
        }
        guard targets.isComplete, fixes.couldWriteAll else { return .couldNotRun }
        return report.passes(strict: isStrict) ? .fine : .faultsFound
    }

    private func previewFixes() throws(CommandFailure) -> ExitStatus {
        let idle = [
            CheckFlags.format, CheckFlags.compile, CheckFlags.links, CheckFlags.writeBaseline,
        ]
        console.warn(ofIdle: idle, in: arguments, "with --diff")
        guard targets.isComplete else { return .couldNotRun }
        let inputs = targets.workspace.inputs
        guard inputs.contains(where: { !LoadedFile($0).isUnrelated }) else {
            return try targets.nothingFound(to: "check", passedOver: inputs.count)
        }
        return fixRun.preview()
    }

    private func saveFixes() throws(CommandFailure) -> FixRun.Tally {
        guard arguments.has(CheckFlags.fix) || arguments.has(CheckFlags.unsafeFixes) else {
            return FixRun.Tally()
        }
        guard !targets.includesStandardInput else {
            throw CommandFailure(
                "standard input cannot be fixed in place", help: "--diff shows the fixes.")
        }
        return fixRun.save()
    }

    /// Adds what `--compile` finds, if it was asked for.
    private func compile(_ outcome: inout Checker.Outcome) throws(CommandFailure)
        -> CompileCheck.Summary?
    {
        guard arguments.has(CheckFlags.compile) else { return nil }
        let check = CompileCheck(
            grader: try Grader(proving: outcome, arguments, console), jobs: options.jobs,
            triesMutants: arguments.has(CheckFlags.mutants))
        return check.run(on: &outcome)
    }

    private func sentences(on coverage: Coverage) -> [String] {
        guard coverage.hasUnprovedBlocks, !arguments.has(CheckFlags.select) else {
            return coverage.sentences
        }
        let offer = "--select \(Rule.unprovedBlock.name) lists the blocks only parsed or skipped."
        return coverage.sentences + [offer]
    }

    /// Adds what `--links` finds, and returns a sentence on it.
    private func followLinks(_ outcome: inout Checker.Outcome) throws(CommandFailure) -> String {
        guard let curl = Curl() else {
            throw CommandFailure("--links needs `curl`, which is not in PATH", help: "Install it.")
        }
        let checked = waitFor { [outcome] in
            var outcome = outcome
            let remark = await LinkCheck(curl: curl).run(on: &outcome)
            return (outcome: outcome, remark: remark)
        }
        outcome = checked.outcome
        if checked.remark.reachedNothing {
            console.warn(
                "--links reached no server at all, so no link was checked; is the network, a proxy or \"privateHosts\" missing?"
            )
        }
        return checked.remark.sentence
    }

    /// Returns how many faults it lets stand.
    private func applyBaseline(to outcome: inout Checker.Outcome) throws(CommandFailure) -> Int {
        do {
            if let path = arguments.text(CheckFlags.writeBaseline) {
                try check.writeBaseline(of: outcome, to: path)
                warnOfHidingEntries(among: outcome.diagnostics)
            }
            return try check.excuseKnownFaults(in: &outcome)
        } catch {
            throw console.explain(error)
        }
    }

    private func warnOfHidingEntries(among diagnostics: [Diagnostic]) {
        let byRule = Dictionary(grouping: diagnostics.filter(\.hidesLaterFaults), by: \.rule)
        for (rule, faults) in byRule.sorted(by: { $0.key < $1.key }) {
            let paths = Set(faults.map(\.path)).sorted()
            console.warn(
                "the baseline holds \(rule), which hides later faults too, for \(paths.listing)")
        }
    }

    private func write(_ outcome: Checker.Outcome) {
        let output = console.output
        switch arguments.choice(CheckFlags.format) ?? CheckFlags.Format.text {
        case .text:
            output.write(outcome.diagnostics.flatMap { $0.lines + [.blank] })
        case .json:
            output.write(formatted: outcome.json.compact + "\n")
        case .github:
            output.write(formatted: outcome.gitHubCommands)
        case .sarif:
            output.write(formatted: outcome.sarif(toolVersion: Program.version).indented + "\n")
        case .junit:
            output.write(formatted: outcome.junit(strict: isStrict))
        }
    }

    /// A sentence for each flag that was not given and would mend something, or one on what the
    /// flags have left.
    private func offersToFix(_ diagnostics: [Diagnostic]) -> [String] {
        guard !arguments.has(CheckFlags.unsafeFixes) else {
            let left = diagnostics.withinReachOfFixes.count { $0.fix?.edits.isEmpty == false }
            let subject = left == 1 ? "1 fix was" : "\(left) fixes were"
            return left > 0 ? ["\(subject) left out, so as not to bring up other faults."] : []
        }
        let flags: [(Flag, Fix.Safety)] = [
            (CheckFlags.fix, .safe), (CheckFlags.unsafeFixes, .unsafe),
        ]
        return flags.compactMap { flag, safety in
            let count = diagnostics.withinReachOfFixes.count { $0.fix?.safety == safety }
            guard count > 0, !arguments.has(flag) else { return nil }
            return "--\(flag.name) can mend \(count)."
        }
    }

    private func verdict(on report: CheckReport) -> Line {
        let severities = report.diagnostics.map(\.severity)
        let counts = Diagnostic.Severity.allCases.reversed().compactMap { severity in
            let count = severities.count { $0 == severity }
            return count > 0 ? count.counting(severity.rawValue) : nil
        }
        let faults = counts.isEmpty ? "no faults" : counts.joined(separator: ", ")
        let passedOver = targets.workspace.remarkOnPassingOver(files: report.passedOver)
        return Line([
            Span("Checked \(report.files.counting("file")): "),
            Span(faults, severities.max()?.style ?? .good),
            Span(passedOver.map { ". \($0)" } ?? "."),
        ])
    }
}

extension Console {
    /// Shows the faults behind a failure, and returns the failure for the command to end with.
    fileprivate func explain(_ failure: CheckFailure) -> CommandFailure {
        remarks.write(failure.diagnostics.flatMap(\.lines))
        return CommandFailure(failure)
    }
}
