import LessonLocale
import LessonModel
import LessonPlatform
import LessonProcess
import LessonSyntax
import Sandbox

/// Compiles and runs learners' code in a sandbox, with the installed toolchain.
///
/// One grader can grade many submissions at once. It leaves the process's signal handlers alone.
public struct Grader: Sendable {
    package let sandbox: Sandbox
    package let options: Options
    package let cacheFolder: String
    let swiftRunner: Result<SwiftRunner, Failure>

    /// Creates a grader.
    ///
    /// - Throws: A ``Failure`` where there is no Swift toolchain, no sandbox, or no folder to keep
    ///   the compiler's cache in.
    public init() throws(Failure) {
        try self.init(Options())
    }

    package init(_ options: Options) throws(Failure) {
        self.options = options
        swiftRunner = Result { () throws(Failure) in try SwiftRunner(options) }
        if options.requiresSwift { _ = try swiftRunner.get() }
        sandbox = try options.makeSandbox()
        cacheFolder = try options.makeCacheFolder()
    }

    /// Grades a submission against a lesson's exercise.
    ///
    /// Cancelling the task ends the code at once. The call then returns when all is cleaned up.
    /// Each call takes a thread and a core, so limit how many you make at a time.
    ///
    /// - Parameters:
    ///   - submission: The learner's files.
    ///   - lesson: A lesson whose exercise is graded, in Swift, Python or SQL.
    ///   - folder: The lesson's folder. The files and the database that an exercise names lie in
    ///     the nearest folder named `data` in or above it.
    /// - Returns: The grade. Its verdict is `graderError` if the lesson has no such exercise, if
    ///   this machine is at fault, or if the task was cancelled.
    public func grade(_ submission: Submission, for lesson: Lesson, in folder: String? = nil) async
        -> Grade
    {
        guard let exercise = lesson.exercise else { return Self.noExercise }
        return await grade(submission, for: Item(exercise), of: lesson, in: folder)
    }

    /// Grades a submission against one of a lesson's items, such as a `fill` question with checks.
    ///
    /// It is otherwise like grading against the lesson's exercise.
    public func grade(
        _ submission: Submission, for item: Item, of lesson: Lesson, in folder: String? = nil
    ) async -> Grade {
        let absolute = folder.flatMap(Files.resolve) ?? ""
        guard
            let assignment = Assignment(
                item, swiftVersion: lesson.swiftVersion, lessonFolder: absolute)
        else {
            return Self.noExercise
        }
        return await grade(submission, against: assignment, for: .marking)
    }

    /// Grades one file of code against a lesson's exercise, and blocks until the code has run.
    ///
    /// It is safe to call from many threads. From a task, pass a ``Submission`` instead.
    ///
    /// - Parameters:
    ///   - code: The learner's Swift.
    ///   - lesson: A lesson whose exercise has Swift checks.
    /// - Returns: The grade. Its verdict is `graderError` if the lesson has no such exercise, or
    ///   if this machine is at fault.
    public func grade(_ code: String, for lesson: Lesson) -> Grade {
        guard let assignment = Assignment(lesson) else { return Self.noExercise }
        return waitForGrade(of: Submission(code: code), against: assignment, for: .marking)
    }

    /// Grades on a thread of its own, until done or until the task is cancelled.
    ///
    /// `onResult` is called on that thread, for each check that runs.
    package func grade(
        _ submission: Submission,
        against assignment: Assignment,
        for purpose: Purpose = .practice,
        onResult: @escaping @Sendable (Grade.CheckResult) -> Void = { _ in }
    ) async -> Grade {
        await onOwnThread { cancellation in
            waitForGrade(
                of: submission, against: assignment, for: purpose, until: cancellation,
                onResult: onResult)
        }
    }

    /// Grades on this thread, which must not be one of the cooperative pool's.
    package func waitForGrade(
        of submission: Submission,
        against assignment: Assignment,
        for purpose: Purpose = .practice,
        until cancellation: Cancellation = .init(),
        onResult: @escaping @Sendable (Grade.CheckResult) -> Void = { _ in }
    ) -> Grade {
        switch submission.files {
        case .failure(let error) where error.code == EFBIG:
            return tooLarge
        case .failure(let error):
            return .error("cannot read the file: \(error)")
        case .success(let files):
            do {
                let grade = try attemptGrade(
                    files, against: assignment, for: purpose, until: cancellation,
                    onResult: onResult)
                guard assignment.onlyRuns, assignment.language == .swift else { return grade }
                let code = String(decoding: files.flatMap(\.bytes), as: UTF8.self)
                return grade.notingIdleTests(in: code, speaking: options.language)
            } catch {
                // An interpreter's help says what to install.
                let help = assignment.language == .swift ? nil : error.help
                return .error(error.description + (help.map { ". \($0)" } ?? ""))
            }
        }
    }

    /// Throws for a fault of this machine's, and returns `graderError` only for one of the
    /// lesson's.
    ///
    /// - Parameter runsAgain: Is given each grade of Swift or Python that has run, and says whether
    ///   to run it once more, with its sets in a new order.
    package func attemptGrade(
        _ bytes: [UInt8], against assignment: Assignment,
        runsAgain: @escaping @Sendable (Grade) -> Bool = { _ in false }
    ) throws(Failure) -> Grade {
        let file = Submission.File(name: "", bytes: bytes)
        return try attemptGrade(
            [file], against: assignment, for: .authoring, until: Cancellation(),
            onResult: { _ in }, runsAgain: runsAgain)
    }

    private func attemptGrade(
        _ files: [Submission.File],
        against assignment: Assignment,
        for purpose: Purpose,
        until cancellation: Cancellation,
        onResult: @escaping @Sendable (Grade.CheckResult) -> Void,
        runsAgain: @escaping @Sendable (Grade) -> Bool = { _ in false }
    ) throws(Failure) -> Grade {
        let size = files.reduce(0) { $0 + $1.bytes.count }
        guard size <= Submission.byteLimit else { return tooLarge }
        let scratch = try ScratchFolder.forGrading()
        defer { scratch.remove() }
        var request = request(
            for: assignment, in: scratch.path, purpose: purpose, until: cancellation)
        // Handing in nothing is graded as handing in an empty file.
        if !files.isEmpty { request.files = files }
        request.onResult = onResult
        request.nextOrder = { runsAgain($0) ? .random : nil }
        return try grade(request)
    }

    /// Where the code does not pass, this also says if the machine may be the cause.
    private func grade(_ request: GradingRequest) throws(Failure) -> Grade {
        let runner = try runner(for: request.assignment.language)
        var grade: Grade
        do {
            grade = try runner.grade(request)
        } catch {
            guard !request.cancellation.isCancelled else { throw error }
            throw Shortfall(under: request.limits)?.added(to: error) ?? error
        }
        guard grade.verdict != .passed else { return grade }
        // The program may have failed because it could not write its files.
        try FolderTree.requireRoom(in: request.folder)
        grade.diagnostics += request.warningsOfEncoding
        if let shortfall = Shortfall(under: request.limits) {
            let message = Remark.machineAllowsLess(shortfall.commands)[request.language]
            grade.diagnostics.append(Grade.Diagnostic(warningAboutFile: message))
        }
        return grade
    }

    func request(
        for assignment: Assignment, in folder: String, purpose: Purpose,
        until cancellation: Cancellation
    ) -> GradingRequest {
        GradingRequest(
            files: [Submission.File(name: "", code: "")],
            assignment: assignment,
            purpose: purpose,
            showsHiddenChecks: options.showsHiddenChecks || purpose == .authoring,
            language: options.language,
            sandbox: sandbox,
            limits: options.ceilings.limits(asking: assignment.limits),
            folder: folder,
            cacheFolder: cacheFolder,
            cancellation: cancellation,
            onResult: { _ in },
            // Code that is only run to see what it prints behaves as it would anywhere else.
            hashOrder: assignment.onlyRuns ? .random : .usual)
    }

    func runner(for language: GradedLanguage) throws(Failure) -> any LanguageRunner {
        switch language {
        case .swift: try swiftRunner.get()
        case .python: PythonRunner(python: try .find(), ceilings: options.ceilings)
        case .sql: try SQLRunner()
        }
    }

    package static let noExercise: Grade = .error(
        "the lesson has no exercise with checks that can run")

    private var tooLarge: Grade {
        let message = Remark.fileTooLarge(megabytes: Submission.byteLimit >> 20)[options.language]
        return Grade(verdict: .compileError, diagnostics: [Grade.Diagnostic(aboutFile: message)])
    }
}
