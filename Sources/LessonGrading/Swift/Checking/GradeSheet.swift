import LessonLocale
import LessonModel
import LessonSyntax

/// A grade while its checks run. All that goes into it passes here, so what is hidden stays so.
struct GradeSheet {
    private(set) var grade: Grade
    private let submission: SwiftSubmission
    /// A value is described under its type's own name, and a check may use another.
    private let aliases: [String: String]
    let language: Language
    private let onResult: @Sendable (Grade.CheckResult) -> Void
    /// Those of runs that ended before any check began.
    private var earlyVerdicts: [Grade.Verdict] = []
    private var skippedPlaces: Set<Int> = []

    private static let longestOutput: Int = 16_384
    private static let longestValue: Int = 2000

    init(submission: SwiftSubmission, request: GradingRequest) {
        self.submission = submission
        aliases = submission.code.typeAliases
        language = request.language
        onResult = request.onResult
        let pending = request.assignment.checks.map { check in
            var result = request.assignment.pending(check)
            result.isHidden = check.isHidden && !request.showsHiddenChecks
            if !result.isHidden { Self.addWhatIsAsked(by: check, to: &result) }
            return result
        }
        grade = Grade(verdict: .compileError, checks: pending)
    }

    private static func addWhatIsAsked(by check: Check, to result: inout Grade.CheckResult) {
        switch try? check.kind.get() {
        case .value(let value):
            result.setup = value.setup.isBlank ? nil : value.setup
            result.call = value.call
            result.expected = value.expected.text
            result.tolerance = value.tolerance > 0 ? value.tolerance : nil
        case .output(_, let expected): result.expected = expected
        case .test, nil: break
        }
    }

    func isHidden(_ place: Int) -> Bool { grade.checks[place].isHidden }

    mutating func add(_ diagnostics: [Grade.Diagnostic]) { grade.diagnostics += diagnostics }

    /// Adds a test of the test file to the checks, and returns its place.
    mutating func addTest(named name: String, line: Int, label: String?, of assignment: Assignment)
        -> Int
    {
        var id = name
        if grade.checks.contains(where: { $0.id == id }) { id += "-\(line)" }
        // Several classes can inherit one test.
        if grade.checks.contains(where: { $0.id == id }) { id += "-\(grade.checks.count + 1)" }
        grade.checks.append(assignment.pending(id, fallbackLabel: label))
        return grade.checks.count - 1
    }

    mutating func skip(_ place: Int) { skippedPlaces.insert(place) }

    var hasSkippedTests: Bool { !skippedPlaces.isEmpty }

    /// Makes the skipped tests checks again, and failed ones, but for those with these ids.
    mutating func failSkippedTests(except excused: Set<String>) {
        for place in skippedPlaces where !excused.contains(grade.checks[place].id) {
            skippedPlaces.remove(place)
            record(.failed, Remark.skippedForThisCode[language], at: place)
        }
    }

    mutating func record(
        _ verdict: Grade.Verdict, _ message: String, actual: String? = nil, at place: Int
    ) {
        grade.checks[place].verdict = verdict
        if isHidden(place) {
            grade.checks[place].message = verdict == .passed ? "" : Remark.hiddenCheck[language]
        } else {
            grade.checks[place].message = message
            grade.checks[place].actual = actual?.cut(atByte: Self.longestOutput, mark: "…")
        }
        onResult(grade.checks[place])
    }

    /// Records a test that came to its end.
    mutating func record(failures: [String], at place: Int) {
        record(failures.isEmpty ? .passed : .failed, summary(of: failures), at: place)
    }

    /// Judges what a value check's call gave.
    mutating func record(_ report: ValueEvents.Report, of check: Check.Value, at place: Int) {
        func shown(_ text: String) -> String { text.cut(atByte: Self.longestValue, mark: "…") }
        switch report {
        case .setupFailed(let error):
            let text = (try? DescribedValue(error))?.text ?? error
            let thrown = String(text.dropFirst("throws ".count))
            let cause: Remark = text.isEmpty ? .setupReturned : .setupThrew(shown(thrown))
            record(.failed, cause[language], at: place)
        case .gave(let description):
            // One that was cut short cannot be read, and so meets nothing.
            let value = try? DescribedValue(description)
            let actual = shown(value?.text ?? description)
            if let value,
                check.expected.isMet(by: value, tolerance: check.tolerance, aliases: aliases)
            {
                return record(.passed, "", actual: actual, at: place)
            }
            let margin = check.tolerance > 0 ? " ± \(check.tolerance)" : ""
            let message = Grade.CheckResult.message(
                call: check.call, expected: shown(check.expected.text) + margin, actual: actual,
                in: language)
            record(.failed, message, actual: actual, at: place)
        }
    }

    /// Records that the program stopped during a check. A stop with a place also becomes a diagnostic.
    mutating func record(_ stop: ProgramRun.Stop, after failures: [String] = [], at place: Int) {
        var message = stop.message
        // A line past the end is that of the statement which starts the checks.
        if let line = stop.line, line <= submission.lines.count, !isHidden(place) {
            let diagnostic = submission.diagnostic(
                line: line, byteColumn: stop.column, stop.message)
            if !grade.diagnostics.contains(diagnostic) {
                grade.diagnostics.insert(diagnostic, at: grade.diagnostics.count(where: \.isError))
            }
            message = Remark.atLine(diagnostic.line, file: diagnostic.file, stop.message)[language]
        }
        record(stop.verdict, summary(of: failures + [message]), at: place)
    }

    /// Records a run that ended before any check began.
    mutating func record(failedStart run: ProgramRun) {
        let stop = run.stopOrExit
        var remark = Remark.topLevelStopped(stop.message)
        if run.status == Harness.unsoundOperatorsStatus {
            remark = .redefinesComparison
        } else if stop.isBadAccess,
            let early = TopLevelFlow(submission).variableUsedEarly(crashLine: stop.line)
        {
            remark = .usedBeforeItsLine(early.name, line: early.line)
        }
        let diagnostic = submission.diagnostic(
            line: stop.line ?? 0, byteColumn: stop.column, remark[language])
        grade.diagnostics.insert(diagnostic, at: 0)
        earlyVerdicts.append(stop.verdict)
    }

    mutating func keep(printed: String) {
        // Each run repeats what the top level prints.
        guard !grade.output.hasSuffix(printed), grade.output.utf8.count < Self.longestOutput else {
            return
        }
        grade.output = (grade.output + printed).cut(
            atByte: Self.longestOutput, mark: "\n[cut off]\n")
    }

    /// The grade of code that has no checks, and has run once.
    func finished(after run: ProgramRun) -> Grade {
        var sheet = self
        sheet.keep(printed: run.output + run.errors)
        var grade = sheet.grade
        grade.verdict = run.failure?.verdict ?? .passed
        if let stop = run.failure {
            let cause = submission.diagnostic(
                line: stop.line ?? 0, byteColumn: stop.column, stop.message)
            grade.diagnostics.insert(cause, at: 0)
        }
        return grade
    }

    /// The grade, once every check that can run has.
    var finished: Grade {
        var grade = grade
        // A skipped test is no check.
        grade.skipped = skippedPlaces.sorted().map { grade.checks[$0].id }
        for place in skippedPlaces.sorted(by: >) { grade.checks.remove(at: place) }
        let verdicts = earlyVerdicts + grade.checks.map(\.verdict)
        guard !verdicts.isEmpty else {
            var error = Grade.faultOfLesson("its exercise runs no check")
            error.skipped = grade.skipped
            return error
        }
        grade.verdict = Grade.Verdict(summing: verdicts)
        if grade.verdict == .passed, submission.tokens.isEmpty {
            grade.verdict = .failed
            grade.diagnostics = [Grade.Diagnostic(aboutFile: Remark.noCode[language])]
        }
        return grade
    }

    /// The first few distinct failures and the last, which may be the crash.
    private func summary(of failures: [String]) -> String {
        var shown = failures.withoutRepeats
        if shown.count > 6 {
            shown.replaceSubrange(
                4..<shown.count - 1, with: [Remark.andMore(shown.count - 5)[language]])
        }
        return shown.map { $0.cut(atByte: Self.longestValue, mark: "…") }.joined(separator: "\n")
    }
}

extension String {
    fileprivate func cut(atByte limit: Int, mark: String) -> String {
        guard utf8.count > limit else { return self }
        return String(decoding: utf8.prefix(limit), as: UTF8.self) + mark
    }
}
