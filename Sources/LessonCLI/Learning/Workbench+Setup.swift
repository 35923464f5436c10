import LessonContent
import LessonGrading
import LessonLocale
import LessonModel
import LessonProcess
import LessonTerminalUI
import LessonVerify
import LessonWorkspace

extension Workbench {
    init(_ arguments: Arguments) {
        self.init(
            graderOptions: Grader.Options(arguments), folder: WorkFolder(arguments),
            examples: ProvedExamples(), teaching: BundledCourse.teaching)
    }
}

extension WorkFolder {
    init(_ arguments: Arguments) {
        self.init(named: arguments.text(.folder), preferences: Preferences(arguments))
    }
}

/// Runs an example just as `check --compile` proves it.
struct ProvedExamples: ExampleRunner {
    private static let notSwift: String = "the block is not Swift"

    func run(
        _ example: CodeExample, of file: LoadedFile, with grader: Grader,
        until cancellation: Cancellation
    ) -> Grade {
        guard example.language == .swift else {
            return grader.waitForGrade(
                of: Submission(code: example.code), against: Assignment(running: example, of: file),
                until: cancellation)
        }
        do {
            return try ExampleProgram(example, of: file, grader: grader, until: cancellation)?.run()
                ?? .error(Self.notSwift)
        } catch {
            return .error(error.description)
        }
    }

    func source(
        of example: CodeExample, in file: LoadedFile, with grader: Grader,
        until cancellation: Cancellation
    ) throws(Grader.Failure) -> String {
        guard example.language == .swift else { return example.code }
        return try ExampleProgram(example, of: file, grader: grader, until: cancellation)?.source()
            ?? ""
    }
}
