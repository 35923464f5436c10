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

    /// The grade in the request's order, unless that is a pass and another order gives none.
    ///
    /// It then goes on for as long as the request has a `nextOrder`.
    func grade() throws(Grader.Failure) -> Grade {
        var grade = try runChecks(request)
        if grade.verdict == .passed, mayBeLucky, let unlucky = try gradeInUnluckyOrder() {
            grade = unlucky
        }
        while let order = request.nextOrder(grade) {
            grade = try runChecks(request.repeated(in: order))
        }
        return grade
    }

    private var mayBeLucky: Bool {
        let assignment = request.assignment
        let texts = request.files.map { SourceText(decoding: $0.bytes).string }
        guard request.hashOrder == .usual, texts != [assignment.solution] else { return false }
        let usesChance = (texts + [assignment.codeOfChecks]).contains { text in
            Self.signsOfChance.contains(where: text.includes)
        }
        return !usesChance && texts.contains { Hashing.mayOccur(in: $0, gradedBy: assignment) }
    }

    private func gradeInUnluckyOrder() throws(Grader.Failure) -> Grade? {
        let deadline = ContinuousClock.now + Self.timeInPractice
        var excused: Set<String>?
        for order in HashOrder.others {
            if request.purpose == .practice, ContinuousClock.now > deadline { break }
            // What fails only once is the work of the clock, and not of the order.
            guard try failure(in: order) != nil, var grade = try failure(in: order) else {
                continue
            }
            if excused == nil { excused = try checksThatRelyOnOrder() }
            for place in grade.checks.indices
            where excused?.contains(grade.checks[place].id) == true {
                grade.checks[place].verdict = .passed
                grade.checks[place].message = ""
            }
            if grade.checks.allSatisfy(\.isPassed) { continue }
            let remark = Remark.reliesOnHashOrder(
                ofDictionaries: request.assignment.language == .swift)
            grade.diagnostics.append(Grade.Diagnostic(aboutFile: remark[request.language]))
            return grade
        }
        return nil
    }

    /// A limit does not count, since right code that is near one may pass it on any run.
    private func failure(in order: HashOrder) throws(Grader.Failure) -> Grade? {
        let grade = try runChecks(request.repeated(in: order))
        return [.failed, .crashed].contains(grade.verdict) ? grade : nil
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
