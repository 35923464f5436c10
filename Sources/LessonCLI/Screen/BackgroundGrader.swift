import Dispatch
import LessonGrader
import LessonPlatform

/// Grades on another thread, so that the screen goes on answering keys.
final class BackgroundGrader: Sendable {
    private let grade: Locked<Grade?> = Locked(nil)
    private let running: DispatchGroup = DispatchGroup()

    var isBusy: Bool { running.wait(timeout: .now()) == .timedOut }

    func start(_ work: @escaping @Sendable () -> Grade) {
        DispatchQueue(label: "grader").async(group: running) { [grade] in
            let result: Grade = work()
            grade.withLock { $0 = result }
        }
    }

    func takeGrade() -> Grade? { grade.withLock { $0.take() } }

    /// Returns once the grade has cleaned up after itself.
    func cancel() {
        while running.wait(timeout: .now() + .milliseconds(10)) == .timedOut { Interruption.cancelWork() }
        _ = takeGrade()
    }
}
