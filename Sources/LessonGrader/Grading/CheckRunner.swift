import LessonModel
import LessonPlatform
import LessonSyntax
import Sandbox

/// Runs a built submission's checks. After a crash or a hang it starts the program again for the checks that are left.
struct CheckRunner {
    private let program: BuiltProgram
    private let sources: ProgramSources
    private var grade: Grade
    /// How many more runs may end at a time limit. It bounds a grade however many checks there are.
    private var timeoutsLeft: Int = 8

    private var mustAwait: Bool = false

    private var assignment: Assignment { sources.assignment }
    /// A program that reads its input at the top level has to get past that before any test can run.
    private var usualInput: String { assignment.checks.lazy.compactMap(\.stdin).first ?? "" }
    private static let longestOutput: Int = 16_384

    init(program: BuiltProgram, sources: ProgramSources, grade: Grade) {
        self.program = program
        self.sources = sources
        self.grade = grade
    }

    /// `nil` if the program turns out to await at its top level, and so has to be built for that.
    mutating func run() throws(Grader.Failure) -> Grade? {
        let stopped: Grade.Verdict? = assignment.runsTests ? try runTests() : nil
        if mustAwait, !sources.isAsync { return nil }
        for (index, check) in assignment.checks.enumerated() {
            if let expected = check.stdout {
                try runProgram(check: index, input: check.stdin ?? "", expected: expected)
            }
        }
        let verdicts: [Grade.Verdict] = (stopped.map { [$0] } ?? []) + grade.checks.map(\.verdict)
        guard !verdicts.isEmpty else { return .error("the lesson is at fault: its exercise runs no check") }
        grade.verdict =
            verdicts.first { $0 != .passed && $0 != .failed } ?? (verdicts.contains(.failed) ? .failed : .passed)
        if grade.verdict == .passed, sources.submission.tokens.isEmpty {
            (grade.verdict, grade.diagnostics) = (.failed, [Grade.Diagnostic(aboutFile: "the file holds no code")])
        }
        return grade
    }

    private mutating func runProgram(check index: Int, input: String, expected: String) throws(Grader.Failure) {
        guard timeoutsLeft > 0 else { return giveUp(on: index) }
        let run: ProgramRun = try start(input: input)
        if let stop = run.stop {
            (grade.checks[index].verdict, grade.checks[index].message) = (stop.verdict, describe(stop))
        } else if let difference = OutputDifference(expected: expected, actual: run.output) {
            grade.checks[index].message =
                (input.isEmpty ? "" : "With the input \(OutputDifference.showing(input.abridgedLines)):\n")
                + difference.text
        } else {
            grade.checks[index].verdict = .passed
        }
    }

    /// Returns the verdict if the program stopped before any check could start.
    private mutating func runTests() throws(Grader.Failure) -> Grade.Verdict? {
        // By test id, the place in `grade.checks`.
        var places: [String: Int] = [:]
        var remaining: [String]?
        var skipped: [Int] = []
        while remaining?.isEmpty != true {
            let run: ProgramRun = try start(arguments: TestEvents.arguments(only: remaining), input: usualInput)
            let events: TestEvents = TestEvents(run.events)
            let stop: ProgramRun.Stop = run.stop ?? .exit(status: run.status)
            guard events.hasStarted else {
                mustAwait = run.status == Harness.mustAwaitStatus
                let isRefusal: Bool = run.status == Harness.unsoundOperatorsStatus
                let message: String =
                    isRefusal
                    ? Submission.comparisonRefusal
                    : "no check could run, because the top level of your file, or code that prepares the checks, did not finish. \(stop.message)"
                grade.diagnostics.insert(
                    sources.submission.diagnostic(line: stop.line ?? 0, byteColumn: stop.column, message), at: 0)
                return stop.verdict
            }
            if remaining == nil { places = register(events.tests) }
            let before: [String] =
                remaining ?? sources.inlineChecks.map(\.name) + events.tests.map(\.id).filter { places[$0] != nil }
            var left: [String] = []
            for id in before {
                guard let place = places[id] else { continue }
                switch events.states[id] {
                case .skipped: skipped.append(place)
                case .ended(let failures):
                    (grade.checks[place].verdict, grade.checks[place].message) = (
                        failures.isEmpty ? .passed : .failed, Self.summary(failures)
                    )
                case .started(let failures, let delay)
                where !events.hasFinishedATest || !mayBeShared(stop.verdict, after: delay):
                    (grade.checks[place].verdict, grade.checks[place].message) = (
                        stop.verdict, Self.summary(failures + [describe(stop)])
                    )
                case .started, nil: left.append(id)
                }
            }
            if left.count == before.count, !left.isEmpty,
                remaining != nil || !events.states.keys.contains(where: { places[$0] == nil })
            {
                for place in left.compactMap({ places[$0] }) {
                    (grade.checks[place].verdict, grade.checks[place].message) = (stop.verdict, describe(stop))
                }
                break
            }
            if timeoutsLeft == 0 { for place in left.compactMap({ places[$0] }) { giveUp(on: place) } }
            remaining = timeoutsLeft == 0 ? [] : left
        }
        // A disabled test is no check.
        for place in skipped.sorted(by: >) where place >= assignment.checks.count { grade.checks.remove(at: place) }
        return nil
    }

    /// Time and output that earlier checks used are not held against a check: it gets a run of its own.
    private func mayBeShared(_ verdict: Grade.Verdict, after delay: Double) -> Bool {
        verdict == .outputLimit || (verdict == .timeLimit && delay >= program.limits.cpuSeconds / 10)
    }

    /// Adds the test file's tests to the checks, and ignores any that the learner wrote.
    private mutating func register(_ tests: [TestEvents.Test]) -> [String: Int] {
        var places: [String: Int] = Dictionary(uniqueKeysWithValues: sources.inlineChecks.map { ($0.name, $0.index) })
        for test in tests.sorted(by: { $0.line < $1.line }) {
            if [ProgramSources.testsFile, ProgramSources.checksFileName].contains(test.file) {
                let id: String = grade.checks.contains { $0.id == test.name } ? "\(test.name)-\(test.line)" : test.name
                places[test.id] = grade.checks.count
                grade.checks.append(assignment.pending(id, fallbackLabel: test.displayName))
            }
        }
        return places
    }

    private mutating func start(arguments: [String] = [], input: String = "") throws(Grader.Failure) -> ProgramRun {
        let run: ProgramRun = try program.run(arguments: arguments, input: input)
        if run.stop?.verdict == .timeLimit { timeoutsLeft -= 1 }
        let printed: String = run.output + run.errors
        // Each run repeats what the top level prints.
        if !grade.output.hasSuffix(printed), grade.output.utf8.count < Self.longestOutput {
            grade.output += printed
            if grade.output.utf8.count > Self.longestOutput {
                grade.output =
                    String(decoding: grade.output.utf8.prefix(Self.longestOutput), as: UTF8.self) + "\n[cut off]\n"
            }
        }
        return run
    }

    private mutating func describe(_ stop: ProgramRun.Stop) -> String {
        guard let line = stop.line else { return stop.message }
        let diagnostic: Grade.Diagnostic = sources.submission.diagnostic(
            line: line, byteColumn: stop.column, stop.message)
        if !grade.diagnostics.contains(diagnostic) {
            grade.diagnostics.insert(diagnostic, at: grade.diagnostics.count(where: \.isError))
        }
        return "Line \(diagnostic.line): \(stop.message)"
    }

    private mutating func giveUp(on place: Int) {
        (grade.checks[place].verdict, grade.checks[place].message) = (
            .timeLimit, "Not run: too many checks before it ran out of time."
        )
    }

    private static func summary(_ all: [String]) -> String {
        var seen: Set<String> = []
        let failures: [String] = all.filter { seen.insert($0).inserted }
        let shown: [String] =
            failures.count > 6 ? failures.prefix(4) + ["and \(failures.count - 5) more"] + failures.suffix(1) : failures
        return shown.map { $0.utf8.count > 2000 ? String(decoding: $0.utf8.prefix(2000), as: UTF8.self) + "…" : $0 }
            .joined(separator: "\n")
    }
}

extension String {
    fileprivate var abridgedLines: String {
        unicodeScalars.count > 200 ? String(unicodeScalars.prefix(200)) + "…" : self
    }
}
