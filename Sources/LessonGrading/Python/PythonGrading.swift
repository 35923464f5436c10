import LessonLocale
import LessonModel
import LessonSyntax
import Sandbox

/// One script's way to its grade.
struct PythonGrading {
    /// One run of the harness.
    private struct Run {
        var events: [PythonHarness.Event]
        let output: String
        /// Why it did not reach its end, if it did not.
        let stop: (verdict: Grade.Verdict, message: String)
    }

    private static let longestOutput: Int = 20_000
    private static let mostWarnings: Int = 20

    let request: GradingRequest
    let python: PythonInstallation
    /// What is run now. At first, that is what the `test` checks look at.
    var script: PythonScript
    /// What the checks of output run.
    let program: PythonScript
    let data: [(name: String, bytes: [UInt8])]
    let limits: Job.Limits
    var grade: Grade
    var patience: Patience
    var runs: Int = 0

    private var checks: [Check] { request.assignment.checks }

    mutating func run() throws(Grader.Failure) -> Grade {
        let expressions = checks.indices.filter { checks[$0].test != nil }
        if !expressions.isEmpty || checks.isEmpty {
            try evaluate(expressions[...], input: try input(forTestsAt: expressions))
        }
        guard grade.verdict != .graderError else { return grade }
        script = program
        for place in checks.indices
        where checks[place].test == nil && grade.verdict != .compileError {
            try compareOutput(at: place)
        }
        if grade.verdict == .passed {
            grade.verdict = Grade.Verdict(summing: grade.checks.map(\.verdict))
        }
        return grade
    }

    /// None where that will do, since a script that gets input may change what the tests look at.
    private mutating func input(forTestsAt places: [Int]) throws(Grader.Failure) -> String {
        let usual = request.assignment.usualInput
        guard !usual.isEmpty else { return "" }
        let events = try start(tests: places.map { checks[$0].test ?? "" }, input: "").events
        // Code that loops for lack of input has not failed yet.
        patience = Patience(for: request.purpose)
        let errors = events.compactMap(\.raisedText).filter { !$0.meansEndOfInput }
        return errors.isEmpty && events.count(where: \.isPass) == places.count ? "" : usual
    }

    /// Runs the script and then the checks. One that stops the program hides none after it.
    private mutating func evaluate(_ places: ArraySlice<Int>, input: String) throws(Grader.Failure)
    {
        guard mayGoOn(to: places) else { return }
        let tests = places.map { checks[$0].test ?? "" }
        let run = try start(tests: tests, input: input)
        if case .unreadable(let index, let error) = run.events.first,
            let place = places.dropFirst(index).first
        {
            return blameCheck(at: place, for: error)
        }
        if grade.output.isEmpty { grade.output = String(run.output.prefix(Self.longestOutput)) }
        // A script may go on to try its functions out, and ask for input to do so.
        guard try noteEnd(of: run, mayLackInput: !checks.isEmpty) else { return }
        var rest = places
        for case .judged(let isPassed, let error, let line, let call, let expected, let actual)
            in run.events
        {
            guard let place = rest.popFirst() else { break }
            if isPassed {
                record(.passed, "", at: place)
            } else if !error.isEmpty {
                try requireInstalled(given: error)
                let placed = Remark.atLine(line, file: script.ownName, error)[request.language]
                record(.failed, line > 0 ? placed : error, at: place)
            } else if expected.isEmpty {
                record(.failed, Remark.isNotTrue(call)[request.language], at: place)
            } else {
                record(call: call, expected: expected, actual: actual, at: place)
            }
        }
        guard let stopped = rest.popFirst() else { return }
        record(run.stop.verdict, run.stop.message, at: stopped)
        if !rest.isEmpty { try evaluate(rest, input: input) }
    }

    /// Whether another run may start. If not, it gives up on these checks.
    private mutating func mayGoOn(to places: ArraySlice<Int>) -> Bool {
        if patience.allowsAnotherRun { return true }
        for place in places { record(.timeLimit, Remark.notRun[request.language], at: place) }
        return false
    }

    /// No answer could pass a check that Python cannot read, so none is marked wrong by it.
    private mutating func blameCheck(at place: Int, for error: String) {
        let cause = "the check \(checks[place].id.quoted) is no Python expression (\(error))"
        let pending = grade.checks
        grade = .faultOfLesson(cause)
        grade.checks = pending
        grade.checks[place].verdict = .graderError
    }

    private mutating func compareOutput(at place: Int) throws(Grader.Failure) {
        guard mayGoOn(to: [place]) else { return }
        var run = try start(tests: [], input: checks[place].stdin ?? "")
        let expected = checks[place].stdout ?? ""
        let difference = OutputDifference(
            expected: expected, actual: run.output, input: checks[place].stdin ?? "",
            language: request.language)
        // As in Swift, a program that has printed the right thing may exit with any status.
        if difference == nil, !expected.isBlank { run.events.removeAll(where: \.isExit) }
        for case .raised(let text, let line, _, false) in run.events {
            try requireInstalled(given: text)
            return record(
                .crashed, Remark.atLine(line, file: nil, text)[request.language], at: place)
        }
        guard run.events.contains(where: \.isEndOfScript) else {
            return record(run.stop.verdict, run.stop.message, at: place)
        }
        guard try noteEnd(of: run, mayLackInput: false) else { return }
        if !isHidden(place) {
            grade.checks[place].expected = expected
            grade.checks[place].actual = String(run.output.prefix(Self.longestOutput))
        }
        record(difference == nil ? .passed : .failed, difference?.text ?? "", at: place)
    }

    /// Notes what the script has raised, and returns whether the checks could begin.
    private mutating func noteEnd(of run: Run, mayLackInput: Bool) throws(Grader.Failure) -> Bool {
        for case .raised(let text, let line, let column, let isSyntax) in run.events {
            try requireInstalled(given: text)
            if text.hasPrefix("FileNotFoundError"), request.assignment.onlyRuns,
                DataFolder(of: request.assignment) == nil
            {
                throw DataFolder.missing("a file")
            }
            let lacksInput = mayLackInput && text.meansEndOfInput
            let source = line > 0 ? script.text.lines.dropFirst(line - 1).first : nil
            let indent = source?.unicodeScalars.prefix(while: \.properties.isWhitespace).count ?? 0
            var diagnostic = Grade.Diagnostic(
                isError: !lacksInput, line: max(line, 1), column: column > 0 ? column : indent + 1,
                message: text, excerpt: source)
            diagnostic.file = script.ownName
            if !grade.diagnostics.contains(diagnostic) { grade.diagnostics.append(diagnostic) }
            if lacksInput { continue }
            grade.verdict = isSyntax ? .compileError : .crashed
            if isSyntax { return false }
        }
        if run.events.contains(where: \.isEndOfScript) { return true }
        grade.diagnostics.append(Grade.Diagnostic(aboutFile: run.stop.message))
        grade.verdict = run.stop.verdict
        return false
    }

    /// A package that the lesson itself uses is this machine's to have, and no fault of the learner's.
    private func requireInstalled(given error: String) throws(Grader.Failure) {
        let solution = request.assignment.solution
        guard
            let package = PythonPackages.missing(
                in: error, usedBy: solution.isBlank ? script.text : solution,
                isSolution: !solution.isBlank)
        else { return }
        throw Grader.Failure(
            description:
                "the code needs the Python package \(package.quoted), which is not installed",
            help:
                "Install it: \(python.program) -m pip install \(package == "sklearn" ? "scikit-learn" : package)"
        )
    }

    private func isHidden(_ place: Int) -> Bool {
        checks[place].isHidden && !request.showsHiddenChecks
    }

    private mutating func record(_ verdict: Grade.Verdict, _ message: String, at place: Int) {
        let isVeiled = isHidden(place) && verdict != .passed
        grade.checks[place].isHidden = isHidden(place)
        grade.checks[place].verdict = verdict
        grade.checks[place].message = isVeiled ? Remark.hiddenCheck[request.language] : message
        request.onResult(grade.checks[place])
    }

    /// Records a comparison that has failed.
    private mutating func record(call: String, expected: String, actual: String, at place: Int) {
        if !isHidden(place) {
            grade.checks[place].call = call
            grade.checks[place].expected = expected
            grade.checks[place].actual = actual
        }
        let message = Grade.CheckResult.message(
            call: call, expected: expected, actual: actual, in: request.language)
        record(.failed, message, at: place)
    }

    /// Shows what a block has written to standard error.
    private mutating func warn(of errors: String) {
        var lines = errors.lines.filter { !$0.isBlank }
        if lines.count > Self.mostWarnings { lines = lines.prefix(Self.mostWarnings) + ["…"] }
        grade.diagnostics += lines.map { Grade.Diagnostic(warningAboutFile: $0.abridged(to: 400)) }
    }

    private mutating func start(tests: [String], input: String) throws(Grader.Failure) -> Run {
        runs += 1
        let home = try request.makeFolder(named: "run-\(runs)", holding: script.files + data)
        let limits = patience.limits(from: limits)
        var job = python.job(
            running: script.support + PythonHarness.source, in: home, limits: limits)
        job.environment += request.hashOrder.pythonEnvironment
        job.input = PythonHarness.request(main: script.name, tests: tests) + input.utf8
        job.laps = Job.Laps(markers: [PythonHarness.mark], most: tests.count + 3)
        let result = try job.runJudged(in: request.sandbox, until: request.cancellation)
        // The folder has another name on each run, which a script may show through `__file__`.
        func withoutHome(_ text: String) -> String { text.replacing(bytes: home + "/", with: "") }
        let told = withoutHome(String(decoding: result.channels[0], as: UTF8.self))
        let events = PythonHarness.events(in: Array(told.utf8))
        guard !events.isEmpty else {
            throw .broken("\(python.program) did not start: \(result.errorText.abridged(to: 400))")
        }
        // What the checks make the code print could give a hidden one away.
        let showsOutput = tests.isEmpty || !checks.indices.contains(where: isHidden)
        let errors = input.isEmpty && checks.allSatisfy { $0.test != nil } ? result.errorText : ""
        // A claim on what a block prints need not show standard error, so that is kept apart.
        let isBlock = request.assignment.onlyRuns
        if isBlock { warn(of: withoutHome(errors)) }
        let printed = result.outputText + (isBlock ? "" : errors)
        var stop = result.stop(under: limits, in: request.language)
        if stop.verdict == .timeLimit, let remark = patience.noteTimeout() {
            stop.message = remark[request.language]
        }
        return Run(
            events: events, output: showsOutput ? withoutHome(printed) : "",
            stop: stop)
    }
}

extension String {
    /// Whether it is what `input()` raises. Its place in another file may follow.
    fileprivate var meansEndOfInput: Bool { hasPrefix("EOFError: EOF when reading a line") }
}
