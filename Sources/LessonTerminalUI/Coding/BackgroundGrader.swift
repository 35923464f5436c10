import Dispatch
import LessonGrading
import LessonModel
import LessonPlatform

/// Grades in a task, so that the screen goes on answering keys.
final class BackgroundGrader {
    private let finished: Locked<Grade?> = .init(nil)
    /// Lets the screen's thread, which is not asynchronous, wait for the task.
    private let running: DispatchGroup = .init()
    private var task: Task<Void, Never>?

    /// Whether a grade has been asked for and has not been taken yet.
    var isBusy: Bool { task != nil }

    /// Cancels any grade that is under way, and starts this one.
    func start(_ submission: Submission, against assignment: Assignment, with grader: Grader) {
        cancel()
        running.enter()
        task = Task.detached { [finished, running] in
            let grade = await grader.grade(submission, against: assignment)
            finished.withLock { $0 = grade }
            running.leave()
        }
    }

    /// The grade, once it is there.
    func takeGrade() -> Grade? {
        guard let grade = finished.withLock({ $0.take() }) else { return nil }
        task = nil
        return grade
    }

    /// Returns once the grader has cleaned up after itself.
    func cancel() {
        task?.cancel()
        running.wait()
        _ = takeGrade()
    }
}
