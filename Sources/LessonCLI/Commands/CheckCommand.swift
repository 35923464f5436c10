import LessonGrader
import LessonLint
import LessonLoading
import LessonPlatform
import LessonSyntax
import LessonText
import LessonVerify

extension Command {
    static let check: Command = Command(
        name: "check", operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Finds every fault in lessons and courses.",
        details: """
            PATH is a file, a folder or - for standard input, and the default is the current folder. The nearest .lesson.json \
            sets the rules. Exits 0 if there is no error, 1 if there is one, and 2 if the check could not be made.
            """,
        ownFlags: [
            CheckRun.format, CheckRun.strict, CheckRun.select, CheckRun.ignore, FixRun.fix, FixRun.unsafeFixes,
            FixRun.diff, CheckRun.compile,
            CheckRun.links, CheckRun.baseline, CheckRun.writeBaseline, .jobs,
        ] + Flag.grading
    ) { arguments, console throws(Failure) in
        var run: CheckRun = try CheckRun(arguments, console)
        return try run.run()
    }
}

private struct CheckRun {
    enum Format: String, CaseIterable {
        case text, json, github, sarif, junit
    }

    static let format: Flag = Flag("format", .cases(of: Format.self), help: "The report's format. The default is text.")
    static let strict: Flag = Flag("strict", help: "Warnings fail the check too.")
    static let select: Flag = Flag(
        "select", .text("RULES"),
        help: "Runs only these rules or groups, with commas between. `default` and `all` are groups.")
    static let ignore: Flag = Flag("ignore", .text("RULES"), help: "Leaves these rules or groups out.")
    static let compile: Flag = Flag("compile", help: "Has the compiler prove the code, in the sandbox.")
    static let links: Flag = Flag(
        "links", help: "Asks whether outside links lead anywhere. Nothing else uses the network.")
    static let baseline: Flag = Flag("baseline", .text("FILE"), help: "Lets the faults that FILE lists stand.")
    static let writeBaseline: Flag = Flag(
        "write-baseline", .text("FILE"), help: "Lists the faults that are found in FILE.")

    private let arguments: Arguments
    private let console: Console
    private let targets: Targets
    private let jobs: Int
    private var subjects: [Checker.Subject] = []
    /// Sentences for the summary.
    private var remarks: [String] = []

    init(_ arguments: Arguments, _ console: Console) throws(Failure) {
        (self.arguments, self.console) = (arguments, console)
        jobs = arguments.number(.jobs) ?? Environment.processorCount
        let selection: Settings.Selection = Settings.Selection(
            only: arguments.has(Self.select) ? try Self.rules(named: arguments.all(Self.select)) : nil,
            ignored: try Self.rules(named: arguments.all(Self.ignore)))
        let selected: [Rule] = Rule.all.filter { selection.only?.contains($0.name) == true }
        if let flag = selected.first?.requiredFlag,
            selected.allSatisfy({ $0.requiredFlag.map { !arguments.has(Flag($0, help: "")) } == true })
        {
            throw Failure("the selected rules only run with --\(flag)")
        }
        targets = try Targets(arguments, console)
        var finder: SettingsFinder = SettingsFinder(selection: selection)
        do { for input in targets.inputs { subjects.append(try finder.subject(for: input)) } } catch {
            throw refusal(of: "settings", error)
        }
    }

    private static func rules(named lists: [String]) throws(Failure) -> Set<String> {
        var names: Set<String> = []
        for name in lists.flatMap({ $0.split(separator: ",") }).map(\.trimmed) {
            names.formUnion(try Rule.known(as: name).map(\.name))
        }
        return names
    }

    private func refusal(of kind: String, _ error: SettingsFile.Invalid) -> Failure {
        console.remarks.write(error.diagnostics.flatMap(\.lines))
        return Failure("cannot use the \(kind) in \(error.diagnostics[0].path)")
    }

    mutating func run() throws(Failure) -> ExitStatus {
        let fixing: FixRun = FixRun(arguments: arguments, console: console)
        if arguments.has(FixRun.diff) { return targets.isComplete ? fixing.preview(subjects) : .couldNotRun }
        let (fixed, couldWrite) = try fixing.apply(subjects)
        if fixed > 0 { remarks.append("Fixed \(fixed.counting("fault")).") }
        var outcome: Checker.Outcome = Checker().check(subjects, jobs: jobs)
        guard outcome.files > 0 else { return try targets.nothingFound(to: "check", passedOver: outcome.passedOver) }
        try prove(&outcome)
        try applyBaseline(to: &outcome)
        let failing: Diagnostic.Severity = arguments.has(Self.strict) ? .warning : .error
        let diagnostics: [Diagnostic] = outcome.diagnostics
        switch arguments.choice(Self.format) ?? Format.text {
        case .text: console.output.write(diagnostics.flatMap { $0.lines + [.blank] })
        case .json: console.output.write(formatted: outcome.json.compact + "\n")
        case .github: console.output.write(formatted: outcome.gitHubCommands)
        case .sarif: console.output.write(formatted: outcome.sarif(toolVersion: Program.version).indented + "\n")
        case .junit: console.output.write(formatted: junit(outcome, failing: failing))
        }
        if console.output.failure == nil { summarize(outcome, diagnostics) }
        return !targets.isComplete || !couldWrite
            ? .couldNotRun : diagnostics.contains { $0.severity >= failing } ? .faultsFound : .fine
    }

    private mutating func prove(_ outcome: inout Checker.Outcome) throws(Failure) {
        if arguments.has(Self.compile) {
            let check: CompileCheck = CompileCheck(grader: try Grader(arguments, console), jobs: jobs)
            do { remarks.append(try check.run(on: &outcome)) } catch {
                throw Failure(error.description, help: error.help)
            }
        }
        guard arguments.has(Self.links) else { return }
        guard let curl = Curl() else {
            throw Failure("--links needs `curl`, which is not in PATH", help: "Install it.")
        }
        let checked: (outcome: Checker.Outcome, remark: String) = waitFor { [outcome] in
            var outcome: Checker.Outcome = outcome
            let remark: String = await LinkCheck(curl: curl).run(on: &outcome)
            return (outcome, remark)
        }
        outcome = checked.outcome
        remarks.append(checked.remark)
    }

    private mutating func applyBaseline(to outcome: inout Checker.Outcome) throws(Failure) {
        var baselines: [String: Baseline] = [:]
        func baseline(at path: String) throws(Failure) -> Baseline {
            if let known = baselines[path] { return known }
            do { baselines[path] = try Baseline(path: path) } catch { throw refusal(of: "baseline", error) }
            return try baseline(at: path)
        }
        if let path = arguments.text(Self.writeBaseline) {
            var written: Baseline = Files.kind(of: path) == nil ? Baseline(emptyAt: path) : try baseline(at: path)
            for report in outcome.reports { written.record(report.diagnostics, of: report.subject.input) }
            do { try Files.replace(path, with: Array(written.text.utf8)) } catch {
                throw Failure("cannot write \(path): \(error)")
            }
            baselines[path] = written
        }
        var excused: Int = 0
        for (index, report) in outcome.reports.enumerated() {
            guard
                let path = arguments.text(Self.writeBaseline) ?? arguments.text(Self.baseline)
                    ?? report.subject.settings.baseline
            else { continue }
            outcome.reports[index].diagnostics = try baseline(at: path).removingKnown(
                from: report.diagnostics, of: report.subject.input)
            excused += report.diagnostics.count - outcome.reports[index].diagnostics.count
        }
        if excused > 0 { remarks.append("The baseline lets \(excused.counting("fault")) stand.") }
    }

    /// A suite for each file. A fault that does not fail the check is a case that passes.
    private func junit(_ outcome: Checker.Outcome, failing: Diagnostic.Severity) -> String {
        JUnit.report(
            named: "lesson check",
            suites: outcome.reports.map { subject, diagnostics in
                let cases: [JUnit.Case] = diagnostics.map {
                    JUnit.Case(
                        "\($0.line):\($0.column) \($0.rule)", $0.severity >= failing ? .failure : .passed,
                        kind: $0.rule, message: $0.fullText)
                }
                return (subject.input.path, cases.isEmpty ? [JUnit.Case("no faults", .passed)] : cases)
            })
    }

    private func summarize(_ outcome: Checker.Outcome, _ diagnostics: [Diagnostic]) {
        let counts: [String] = Diagnostic.Severity.allCases.reversed().compactMap { severity in
            let count: Int = diagnostics.count { $0.severity == severity }
            return count > 0 ? count.counting(severity.rawValue) : nil
        }
        var sentences: [String] = remarks
        for (safety, flag) in [(Fix.Safety.safe, FixRun.fix), (.unsafe, FixRun.unsafeFixes)]
        where !arguments.has(flag) && !arguments.has(FixRun.unsafeFixes) {
            let count: Int = diagnostics.count { $0.fix?.safety == safety }
            if count > 0 { sentences.append("--\(flag.name) can mend \(count).") }
        }
        let verdict: Span = Span(
            counts.isEmpty ? "no faults" : counts.joined(separator: ", "),
            diagnostics.map(\.severity).max()?.style ?? .good)
        let ending: String = "." + (targets.passedOver(outcome.passedOver).map { " " + $0 } ?? "")
        console.remarks.write(
            sentences.map { Line($0) } + [
                Line([Span("Checked \(outcome.files.counting("file")): "), verdict, Span(ending)])
            ])
    }
}
