import LessonLocale
import LessonModel
import LessonProcess
import Sandbox

/// Builds and runs the code of one language, and judges it.
///
/// A runner looks for its language's tools when it is created, and throws there if they are
/// missing. To add a language, add a case to `GradedLanguage`: the compiler then points to the
/// switch in `Grader` that has to name the runner.
protocol LanguageRunner: Sendable {
    /// Grades a submission. It blocks, and is never called on the cooperative pool.
    ///
    /// - Returns: The grade, which is `graderError` only for a fault of the lesson's.
    /// - Throws: A fault of this machine's, or that the request was cancelled.
    func grade(_ request: GradingRequest) throws(Grader.Failure) -> Grade
}

/// One submission to grade, with all that a runner may use for it.
struct GradingRequest {
    /// At least one.
    var files: [Submission.File]
    let assignment: Assignment
    let purpose: Grader.Purpose
    /// Whether hidden checks are reported like the others.
    let showsHiddenChecks: Bool
    /// The language to speak to the learner in.
    let language: Language
    /// Where all of the learner's code has to be built and run.
    let sandbox: Sandbox
    /// For each run of the learner's code.
    let limits: Job.Limits
    /// An empty folder that is removed afterwards.
    var folder: String
    /// A folder that is kept between grades. The learner's code must never write to it.
    let cacheFolder: String
    /// To be passed to every job.
    let cancellation: Cancellation
    /// To be called with a check's result as soon as it is known. It may get one twice.
    var onResult: @Sendable (Grade.CheckResult) -> Void
    /// Is given the grade of each run, and may ask for the same build to run once more.
    var nextOrder: @Sendable (Grade) -> HashOrder? = { _ in nil }
    var hashOrder: HashOrder
}

extension GradingRequest {
    /// The same once more, of which the learner is not told while it runs.
    func repeated(in order: HashOrder) -> GradingRequest {
        var request = self
        request.hashOrder = order
        request.onResult = { _ in }
        return request
    }

    /// The same with the author's solution, to compare the submission with.
    var ofSolution: GradingRequest {
        var request = repeated(in: hashOrder)
        request.files = [Submission.File(name: "", code: assignment.solution)]
        request.folder += "/solution"
        request.nextOrder = { _ in nil }
        return request
    }
}
