import LessonLocale
import LessonModel
import LessonSyntax

/// Runs a submission's checks in several orders of its sets, so that it does not pass by luck.
struct OrderTrial {
    typealias Grading = (GradingRequest) throws(Grader.Failure) -> Grade

    /// No further order is tried after this long, so that slow checks keep nobody waiting.
    private static let time: Duration = .seconds(2)

    let request: GradingRequest
    /// Runs the checks of the submission, which is built already.
    let runChecks: Grading
    /// Grades other code.
    let gradeAnew: Grading

    /// The grade in the usual order, unless that is a pass and another order gives none.
    ///
    /// It then goes on in random orders for as long as the request's `runsAgain` asks.
    func grade() throws(Grader.Failure) -> Grade {
        var grade = try runChecks(request)
        if grade.verdict == .passed, mayBeLucky, let unlucky = try gradeInUnluckyOrder() {
            grade = unlucky
        }
        while request.runsAgain(grade) { grade = try runChecks(request.repeated(in: .random)) }
        return grade
    }

    private var mayBeLucky: Bool {
        let texts = request.files.map { SourceText(decoding: $0.bytes).string }
        return request.hashOrder == .usual && texts != [request.assignment.solution]
            && texts.contains { Hashing.mayOccur(in: $0, gradedBy: request.assignment) }
    }

    private func gradeInUnluckyOrder() throws(Grader.Failure) -> Grade? {
        let deadline = ContinuousClock.now + Self.time
        for order in HashOrder.others where ContinuousClock.now < deadline {
            // What fails only once is the work of chance or of the clock, and not of the order.
            guard try failure(in: order) != nil, var grade = try failure(in: order) else {
                continue
            }
            guard try !checksRelyOnOrder(order) else { return nil }
            let message = Remark.reliesOnHashOrder[request.language]
            grade.diagnostics.append(Grade.Diagnostic(warningAboutFile: message))
            return grade
        }
        return nil
    }

    private func failure(in order: HashOrder) throws(Grader.Failure) -> Grade? {
        let grade = try runChecks(request.repeated(in: order))
        return [.failed, .crashed].contains(grade.verdict) ? grade : nil
    }

    /// If the author's solution fails in that order too, the fault is not the learner's.
    private func checksRelyOnOrder(_ order: HashOrder) throws(Grader.Failure) -> Bool {
        guard !request.assignment.solution.isBlank else { return false }
        return try gradeAnew(request.repeated(in: order).ofSolution).verdict != .passed
    }
}
