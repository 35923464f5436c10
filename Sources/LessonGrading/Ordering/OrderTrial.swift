import LessonLocale
import LessonModel
import LessonPlatform
import LessonSyntax

/// Runs a submission's checks in several orders of its sets, so that it does not pass by luck.
struct OrderTrial {
    typealias Grading = (GradingRequest) throws(Grader.Failure) -> Grade

    /// A learner who is waiting gets no further order after this long.
    private static let timeInPractice: Duration = .seconds(2)
    /// With these, a run may fail whatever the order.
    private static let signsOfChance: [String] = ["random", "shuffle"]

    let request: GradingRequest
    /// Runs the checks of the submission, which is built already.
    let runChecks: Grading
    /// Grades other code.
    let gradeAnew: Grading

    /// The grade in the request's order, less the checks that passed there by luck.
    ///
    /// It then goes on for as long as the request has a `nextOrder`.
    func grade() throws(Grader.Failure) -> Grade {
        var grade = try runChecks(request)
        if mayBeLucky(grade) { try takeLuck(outOf: &grade) }
        while let order = request.nextOrder(grade) {
            grade = try runChecks(request.repeated(in: order))
        }
        return grade
    }

    /// In marking, each check's points count. Elsewhere only a whole pass does.
    private func hasSomethingToLose(_ grade: Grade) -> Bool {
        guard request.purpose == .marking else { return grade.verdict == .passed }
        return !grade.hasReachedALimit && grade.checks.contains(where: \.isPassed)
    }

    private func mayBeLucky(_ grade: Grade) -> Bool {
        guard request.hashOrder == .usual, hasSomethingToLose(grade) else { return false }
        let assignment = request.assignment
        let texts = request.files.map { SourceText(decoding: $0.bytes).string }
        return texts != [assignment.solution]
            && Hashing.mayOccur(in: texts, gradedBy: assignment)
            && !(texts + [assignment.codeOfChecks]).contains(where: usesChance)
    }

    private func usesChance(_ code: String) -> Bool {
        CodeToken.tokens(of: code, language: request.assignment.language.codeLanguage).contains {
            $0.kind == .word && Self.signsOfChance.contains(where: $0.text.hasPrefix)
        }
    }

    private func takeLuck(outOf grade: inout Grade) throws(Grader.Failure) {
        let deadline = ContinuousClock.now + Self.timeInPractice
        var excused: Set<String>?
        for order in HashOrder.others where hasSomethingToLose(grade) {
            if request.purpose == .practice, ContinuousClock.now > deadline { return }
            let first = try runChecks(request.repeated(in: order))
            // Right code that is near a limit may pass it on any run.
            if first.hasReachedALimit { return }
            var lucky = grade.passedIDs.intersection(first.failedIDs).subtracting(excused ?? [])
            guard !lucky.isEmpty else { continue }
            // What fails only once is the work of the clock, and not of the order.
            lucky.formIntersection(try runChecks(request.repeated(in: order)).failedIDs)
            if excused == nil { excused = try checksThatRelyOnOrder() }
            lucky.subtract(excused ?? [])
            if !lucky.isEmpty { fail(lucky, in: &grade, as: first) }
        }
    }

    private func fail(_ ids: Set<String>, in grade: inout Grade, as unlucky: Grade) {
        let failures = Dictionary(unlucky.checks.map { ($0.id, $0) }) { first, _ in first }
        grade.checks = grade.checks.map { ids.contains($0.id) ? failures[$0.id] ?? $0 : $0 }
        grade.verdict = Grade.Verdict(summing: [grade.verdict] + grade.checks.map(\.verdict))
        let remark = Remark.reliesOnHashOrder(ofDictionaries: request.assignment.language == .swift)
        let causes = [Grade.Diagnostic(aboutFile: remark[request.language])] + unlucky.diagnostics
        let known = grade.diagnostics
        grade.diagnostics += causes.filter { !known.contains($0) }
    }

    /// The ids of those that the author's solution fails in some order, which is no learner's fault.
    private func checksThatRelyOnOrder() throws(Grader.Failure) -> Set<String> {
        guard !request.assignment.solution.isBlank else { return [] }
        let failed = Locked<Set<String>>([])
        let orders = Locked(HashOrder.others.dropFirst())
        var own = request.repeated(in: HashOrder.others[0]).ofSolution
        own.nextOrder = { grade in
            failed.withLock { $0.formUnion(grade.checks.filter { !$0.isPassed }.map(\.id)) }
            return orders.withLock { $0.popFirst() }
        }
        _ = try gradeAnew(own)
        return failed.withLock { $0 }
    }
}

extension Grade {
    fileprivate var passedIDs: Set<String> { Set(checks.filter(\.isPassed).map(\.id)) }

    /// Of the checks that ran, and gave a wrong result or crashed.
    fileprivate var failedIDs: Set<String> {
        let failed = checks.filter {
            [.failed, .crashed].contains($0.verdict) && !$0.message.isEmpty
        }
        return Set(failed.map(\.id))
    }

    fileprivate var hasReachedALimit: Bool {
        verdict.isLimit || checks.contains(where: \.verdict.isLimit)
    }
}
