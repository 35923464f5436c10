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
    /// Is given the grade of each run, and says whether to run the same build once more.
    var runsAgain: @Sendable (Grade) -> Bool = { _ in false }
    /// Whether the checks have been run before.
    var isRepeat: Bool = false
}

extension GradingRequest {
    /// Whether sets and dictionaries are to give their elements in the same order as in every grade.
    ///
    /// Otherwise Swift and Python pick a new one, and code that relies on it passes by luck. That is
    /// wanted of a repeat, and of code that is only run to see what it prints.
    var fixesHashOrder: Bool { !isRepeat && !assignment.onlyRuns }

    /// Calls `run` for as long as `runsAgain` asks, and returns the last grade.
    func repeating(
        _ run: (GradingRequest) throws(Grader.Failure) -> Grade
    ) throws(Grader.Failure) -> Grade {
        var request = self
        var grade = try run(request)
        request.isRepeat = true
        while runsAgain(grade) { grade = try run(request) }
        return grade
    }
}
