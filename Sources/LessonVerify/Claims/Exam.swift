import LessonGrading
import LessonLint
import LessonModel
import LessonPlatform
import LessonSyntax

/// Code of an exercise's own, to be graded against its checks.
struct Exam: Sendable {
    enum Subject: Sendable {
        /// It must fail.
        case starter(Place)
        case solution(PlacedCode, checks: JSONNode)
        /// An SQL solution that reads its tables backwards, which must not change its result.
        case reversedSolution(Place)
        case filling(Filling)
        /// A block of the body, which must run, and print `output` if there is one.
        case example(Place, output: (text: String, place: Place)?)
        /// A block of the body that must not run to its end.
        case badExample(Place)

        var isStarter: Bool { if case .starter = self { true } else { false } }
    }

    /// What is kept of a grade.
    struct Result: Sendable, Codable {
        let verdict: Grade.Verdict
        /// The compiler's errors, and then what the failed checks say.
        let faults: [CodeFault]
        /// The names of the tests that did not run.
        let skipped: [String]
        /// Only kept for a run without checks.
        let output: String?
        /// For such a run in Python, what it wrote to standard error.
        var errorOutput: [String]?
        /// Whether it is the result of an unlucky run, and another run was as claimed.
        var isUnsteady: Bool = false
    }

    let code: String
    let assignment: Assignment
    let subject: Subject

    func result(by grader: Grader) throws(Grader.Failure) -> Result {
        // An interpreter is quick, and its data and packages may have changed.
        guard assignment.language == .swift else { return try newResult(by: grader) }
        let key = [subject.isStarter ? "starter" : "grade", code] + assignment.fingerprint
        return try ResultCache(grader).value(for: key) { result in
            // These may be the machine's fault, so they are tried again next time.
            result.verdict != .timeLimit && result.verdict != .graderError
        } else: { () throws(Grader.Failure) in
            try newResult(by: grader)
        }
    }

    /// The first run is the one that a learner's code would get. Code that may depend on the order
    /// of a set has to hold in other orders too, unless it is the starter.
    private func newResult(by grader: Grader) throws(Grader.Failure) -> Result {
        let mayHash = Hashing.mayOccur(in: [code], gradedBy: assignment)
        let series = Locked(Series(most: mayHash && !subject.isStarter ? Repeats.forHashing : 1))
        let last = try grader.attemptGrade(Array(code.utf8), against: assignment) { grade in
            let result = Result(grade)
            return series.withLock { series in
                series.add(result, holds: objection(to: result) == nil)
                return series.wantsMore
            }
        }
        return series.withLock { $0.faultyResult } ?? Result(last)
    }

    func objection(to result: Result) -> Objection? {
        let found = objection(toRun: result)
        return result.isUnsteady ? found?.blamingChance : found
    }

    private func objection(toRun result: Result) -> Objection? {
        // Any other verdict is the solution's own, and is reported for that.
        if case .reversedSolution = subject, result.verdict != .failed { return nil }
        if case .starter(let place) = subject, result.verdict == .graderError,
            assignment.solution.isBlank, let fault = result.faults.first, fault.check != nil
        {
            // With a solution, it is reported for that.
            return Objection(
                rule: .solutionFails,
                message: "no answer can pass: \(fault.text.abridged(to: 300))",
                help: "Mend the check.", place: place)
        }
        guard result.verdict == .passed else {
            return objection(result.faults.first ?? CodeFault(text: result.verdict.rawValue))
        }
        switch subject {
        case .starter(let place):
            return Objection(
                rule: .starterPasses, message: "the code to start from already passes every check",
                help: "Take the answer out, or add a check that it fails.", place: place)
        case .badExample(let place):
            return .falseClaim("the block is marked as an error, and runs", at: place)
        case .example(_, let expected):
            guard let expected, let output = result.output else { return nil }
            // A lesson on logging shows standard error too, as a terminal would.
            let both = output + (result.errorOutput ?? []).joined(separator: "\n")
            if OutputDifference(expected: expected.text, actual: both) == nil { return nil }
            return .wrongOutput(output, expected: expected.text, at: expected.place)
        case .solution, .reversedSolution, .filling:
            return nil
        }
    }

    /// Says that this machine lacks an interpreter, a package or the data.
    func remark(onLacking failure: Grader.Failure) -> Objection? {
        let place: Place
        switch subject {
        case .solution(let solution, _): place = solution.whole
        case .example(let own, _), .badExample(let own): place = own
        case .starter, .reversedSolution, .filling: return nil
        }
        return Objection(
            rule: .unprovedCode, message: "this was not run: \(failure.description)",
            help: failure.help ?? "Check it again.", place: place)
    }

    /// `nil` for code that is meant to have faults.
    func objection(_ fault: CodeFault) -> Objection? {
        switch subject {
        case .starter, .badExample:
            nil
        case .filling(let filling):
            filling.objection(fault)
        case .example(let place, _):
            Objection(
                rule: .falseClaim,
                message: "the block is marked to run, and fails: \(fault.text.abridged(to: 300))",
                help: "Mend it, or take its data-run away.", place: place)
        case .reversedSolution(let place):
            Objection(
                rule: .unsettledOrder,
                message: "the order of the rows counts, and the solution does not settle it",
                help: "Give it an ORDER BY, or take \"orderMatters\" out.",
                place: place)
        case .solution(let solution, let checks):
            Objection(
                rule: .solutionFails,
                message: "the solution does not pass: \(fault.text.abridged(to: 300))",
                help: "Mend the solution, or the checks.",
                place: fault.check.map { .value(checks[$0]["test"]) } ?? solution.place(of: fault))
        }
    }
}

extension Exam.Result {
    fileprivate init(_ grade: Grade) {
        let errors = grade.diagnostics.filter(\.isError).map { diagnostic in
            guard let excerpt = diagnostic.excerpt else {
                let broken = grade.checks.firstIndex { $0.verdict == .graderError }
                return CodeFault(text: diagnostic.message, check: broken)
            }
            // A grade counts columns in scalars.
            let before = String(excerpt.unicodeScalars.prefix(diagnostic.column - 1))
            return CodeFault(
                line: diagnostic.line, column: before.utf8.count + 1, text: diagnostic.message)
        }
        let failures = grade.checks.filter { !$0.message.isEmpty }.map {
            CodeFault(text: "the check \($0.id.quoted) says: \($0.message)")
        }
        self.init(
            verdict: grade.verdict, faults: errors + failures, skipped: grade.skipped,
            output: grade.checks.isEmpty ? grade.output : nil)
        if grade.checks.isEmpty { errorOutput = grade.diagnostics.map(\.message) }
    }
}

extension Objection {
    /// The same, for code that the author may well have seen pass.
    fileprivate var blamingChance: Objection {
        Objection(
            rule: rule, message: "on some runs, " + message,
            help: "Sort whatever has no fixed order, such as a set, and leave nothing to chance.",
            place: place)
    }
}
