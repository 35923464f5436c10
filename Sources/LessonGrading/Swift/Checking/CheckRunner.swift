import LessonLocale
import LessonModel
import LessonSyntax
import Sandbox

/// Runs a built submission's checks.
///
/// After a crash or a hang it starts the program again for the checks that are left. A hidden check
/// runs in its place among the others, so that hiding it changes no verdict. Nothing is kept of
/// what such a run prints.
struct CheckRunner {
    var program: BuiltProgram
    private(set) var sheet: GradeSheet
    private let checks: ChecksFile
    private let purpose: Grader.Purpose
    private let addedNames: AddedNames
    /// How each check's name starts. It is random, so that a passing run's events cannot be replayed.
    private let prefix: String = "check_\(String(UInt64.random(in: 0 ... .max), radix: 36))_"
    /// By test id, the index in the grade's checks.
    private var places: [String: Int] = [:]
    private var patience: Patience
    private var hasWithheldOutput: Bool = false

    /// Swift Testing reports nearly a kilobyte for each case of a test, even one that passes.
    private static let eventBytesOfTests: Int = 16 << 20

    private var language: Language { sheet.language }
    private var assignment: Assignment { checks.assignment }

    init(program: BuiltProgram, sources: ProgramSources, sheet: GradeSheet, purpose: Grader.Purpose)
    {
        self.program = program
        self.sheet = sheet
        self.purpose = purpose
        patience = Patience(for: purpose)
        checks = sources.checks
        addedNames = AddedNames(of: sources)
        for (place, _) in checks.included { places[name(ofCheck: place)] = place }
        for (index, test) in checks.xcTests.enumerated() {
            places[name(ofCheck: assignment.checks.count + index)] =
                self.sheet.addTest(named: test.name, line: test.line, label: nil, of: assignment)
        }
    }

    /// Runs the checks that call the code. Returns the run, if one ended before any of them began.
    mutating func runCalls() throws(Grader.Failure) -> ProgramRun? {
        var values: [(place: Int, check: Check.Value)] = []
        var tests: [Int] = []
        for (place, kind) in checks.included {
            if case .value(let check) = kind { values.append((place, check)) }
            if case .test = kind { tests.append(place) }
        }
        tests += checks.xcTests.indices.map { assignment.checks.count + $0 }
        var failedStart = try runValues(values[...])
        if failedStart == nil { failedStart = try runTests(tests.map(name)) }
        if let failedStart {
            sheet.keep(printed: failedStart.output + failedStart.errors)
            return failedStart
        }
        try showOutput(ofValues: values.map(\.place), tests: tests)
        return nil
    }

    /// Runs the visible checks once more by themselves, for what they print.
    private mutating func showOutput(ofValues values: [Int], tests: [Int]) throws(Grader.Failure) {
        guard hasWithheldOutput, patience.timeouts == 0 else { return }
        let valueNames = values.map(name)
        if isAnyHidden(valueNames) {
            let visible = valueNames.filter { !isAnyHidden([$0]) }
            _ = try start(job(.values, names: visible), isHidden: false)
        }
        let testNames = tests.map(name)
        if isAnyHidden(testNames) {
            let visible = testNames.filter { !isAnyHidden([$0]) }
            _ = try start(testJob(hosting: visible, only: nil), isHidden: false)
        }
    }

    mutating func runOutputChecks() throws(Grader.Failure) {
        for case (let place, .output(let input, let expected)) in checks.included {
            guard mayGoOn(to: [place]) else { continue }
            var job = try program.job()
            job.input = Array(input.utf8)
            let run = try start(job, isHidden: sheet.isHidden(place))
            if let stop = run.stop {
                sheet.record(stop, at: place)
            } else if let difference = OutputDifference(
                expected: expected, actual: run.output, input: input, language: language)
            {
                sheet.record(.failed, difference.text, actual: run.output, at: place)
            } else {
                sheet.record(.passed, "", actual: run.output, at: place)
            }
        }
    }

    mutating func add(_ diagnostic: Grade.Diagnostic) { sheet.add([diagnostic]) }

    mutating func record(failedStart: ProgramRun) { sheet.record(failedStart: failedStart) }

    // MARK: Values

    private mutating func runValues(_ values: ArraySlice<(place: Int, check: Check.Value)>)
        throws(Grader.Failure) -> ProgramRun?
    {
        var left = values
        while !left.isEmpty, mayGoOn(to: left.map(\.place)) {
            let names = left.map { name(ofCheck: $0.place) }
            var job = try job(.values, names: names)
            if purpose == .practice { job.onEvents = previewing(left) }
            let run = try start(job, isHidden: isAnyHidden(names))
            let events = ValueEvents(run.events)
            guard events.hasStarted else { return run }
            let first = left.startIndex
            while let next = left.first, let report = events.reports[name(ofCheck: next.place)] {
                sheet.record(report, of: next.check, at: next.place)
                left.removeFirst()
            }
            let stop = run.stopOrExit
            if left.startIndex != first, Self.mayBeShared(stop) { continue }
            if let stopped = left.popFirst() { sheet.record(stop, at: stopped.place) }
        }
        return nil
    }

    // MARK: Tests

    /// Runs these checks and the file's tests, until each has a result.
    private mutating func runTests(_ names: [String]) throws(Grader.Failure) -> ProgramRun? {
        let ownNames = Set(names)
        var left = names
        // Only a run can tell which tests the file has.
        var mustList = checks.testCount > 0
        while mustList || (!left.isEmpty && mayGoOn(to: left.compactMap { places[$0] })) {
            let hosted = left.filter(ownNames.contains)
            let hasOwnTests = checks.testCount > 0 || checks.submissionHasTests
            let only = mustList || !hasOwnTests ? nil : left.filter { !ownNames.contains($0) }
            var job = try testJob(hosting: hosted, only: only)
            if purpose == .practice { job.onEvents = previewingTests }
            let run = try start(job, isHidden: isAnyHidden(hosted))
            let events = TestEvents(run.events, language: language, asWritten: addedNames.removed)
            guard events.hasStarted else { return run }
            let asked = mustList ? left + register(events.tests) : left
            left = asked.filter { !settle($0, by: events, stop: run.stopOrExit) }
            // A test of the learner's own may have spoilt the first run. Later ones leave it out.
            let ranOtherTests = mustList && events.states.keys.contains { places[$0] == nil }
            mustList = false
            guard left.count == asked.count, !ranOtherTests else { continue }
            for place in left.compactMap({ places[$0] }) { sheet.record(run.stopOrExit, at: place) }
            break
        }
        return nil
    }

    private func testJob(hosting names: [String], only tests: [String]?) throws(Grader.Failure)
        -> Job
    {
        var job = try job(.tests, names: names)
        job.limits.eventBytes = Self.eventBytesOfTests
        job.arguments += TestEvents.arguments(
            only: tests, skipping: checks.submissionHasTests ? SwiftSubmission.fileName : nil)
        return job
    }

    /// Records a test's result if the run decided it, and returns whether it did.
    private mutating func settle(_ id: String, by events: TestEvents, stop: ProgramRun.Stop) -> Bool
    {
        guard let place = places[id], let state = events.states[id] else { return false }
        switch state.stage {
        case .skipped where place < assignment.checks.count:
            sheet.record(.failed, Remark.cancelledCheck[language], at: place)
        // Only a solution can show that the test meant to be cancelled.
        case .cancelled where assignment.solution.isBlank:
            sheet.record(.failed, Remark.cancelledCheck[language], at: place)
        case .skipped, .cancelled:
            sheet.skip(place)
        case .ended:
            sheet.record(failures: state.failures, at: place)
        case .started:
            if events.hasFinishedATest, Self.mayBeShared(stop) { return false }
            sheet.record(stop, after: state.failures, at: place)
        }
        return true
    }

    /// Adds the test file's tests to the checks, but none of the learner's, and returns their ids.
    private mutating func register(_ tests: [TestEvents.Test]) -> [String] {
        let ours = tests.filter { [ChecksFile.testsName, ChecksFile.name].contains($0.file) }
        for test in ours.sorted(by: { $0.line < $1.line }) {
            places[test.id] = sheet.addTest(
                named: test.name, line: checks.lineInTests(test.line, of: test.file),
                label: test.displayName, of: assignment)
        }
        return ours.map(\.id)
    }

    // MARK: Results while the program runs

    // A copy of the sheet tells the learner, and is dropped: only a finished run counts.

    private func previewing(_ values: ArraySlice<(place: Int, check: Check.Value)>) -> Job.Listener
    {
        let names = values.map { name(ofCheck: $0.place) }
        return { [sheet] stream in
            var preview = sheet
            let reports = ValueEvents(stream).reports
            for (name, value) in zip(names, values) {
                guard let report = reports[name] else { return }
                preview.record(report, of: value.check, at: value.place)
            }
        }
    }

    private var previewingTests: Job.Listener {
        { [sheet, places, addedNames] stream in
            var preview = sheet
            let events = TestEvents(stream, language: sheet.language, asWritten: addedNames.removed)
            for (id, state) in events.states where state.stage == .ended {
                if let place = places[id] { preview.record(failures: state.failures, at: place) }
            }
        }
    }

    // MARK: Runs

    private func name(ofCheck place: Int) -> String { prefix + String(place) }

    private func isAnyHidden(_ names: [String]) -> Bool {
        names.compactMap { places[$0] }.contains(where: sheet.isHidden)
    }

    /// Memory and output that earlier checks used are not held against one: it gets its own run.
    private static func mayBeShared(_ stop: ProgramRun.Stop) -> Bool {
        [.outputLimit, .memoryLimit].contains(stop.verdict)
    }

    private func job(_ request: Harness.Request, names: [String]) throws(Grader.Failure) -> Job {
        var job = try program.job()
        job.input = Array(assignment.usualInput.utf8)
        let words = [request.rawValue, prefix] + names.map { String($0.dropFirst(prefix.count)) }
        job.environment.append("\(Harness.requestVariable)=\(words.joined(separator: " "))")
        // Each check has its own time. The harness's test and each suite start as a test does.
        let testLaps = request == .tests ? 1 + 3 * checks.testCount : 0
        job.laps = Job.Laps(markers: ["checkStarted", "testStarted"], most: names.count + testLaps)
        return job
    }

    private mutating func start(_ job: Job, isHidden: Bool) throws(Grader.Failure) -> ProgramRun {
        var job = job
        job.limits = patience.limits(from: job.limits)
        var run = try program.run(job)
        if run.stop?.verdict == .timeLimit, let remark = patience.noteTimeout() {
            run.stop = ProgramRun.Stop(verdict: .timeLimit, message: remark[language])
        }
        let printed = run.output + run.errors
        if !isHidden {
            sheet.keep(printed: printed)
        } else if !printed.isEmpty {
            hasWithheldOutput = true
        }
        return run
    }

    /// Whether another run may start. If not, it gives up on these checks.
    private mutating func mayGoOn(to places: [Int]) -> Bool {
        if patience.allowsAnotherRun { return true }
        for place in places { sheet.record(.timeLimit, Remark.notRun[language], at: place) }
        return false
    }
}
