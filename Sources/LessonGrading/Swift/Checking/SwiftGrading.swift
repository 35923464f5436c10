import LessonLocale
import LessonModel
import LessonSyntax

/// One submission's way from its text to its grade.
struct SwiftGrading {
    private typealias Build = SwiftBuilder.Build

    /// What one run of the checks has had to find out, so that those in other orders need not.
    private final class Findings {
        /// By folder.
        var variants: [String: Build] = [:]
        var testsSkippedForSolution: Set<String>?
    }

    private let known: Findings = .init()
    private var request: GradingRequest
    private let compiler: Compiler
    private let compilesInFull: Bool
    private let submission: SwiftSubmission

    private var assignment: Assignment { request.assignment }
    private var builder: SwiftBuilder {
        SwiftBuilder(request: request, compiler: compiler, compilesInFull: compilesInFull)
    }

    init(request: GradingRequest, compiler: Compiler, compilesInFull: Bool) {
        self.request = request
        self.compiler = compiler
        self.compilesInFull = compilesInFull
        submission = SwiftSubmission(request.files)
    }

    func run() throws(Grader.Failure) -> Grade {
        var sheet = GradeSheet(submission: submission, request: request)
        let sources = ProgramSources(submission: submission, assignment: assignment)
        if let shadowing = submission.shadowing(
            comparisonsMatter: sources.checks.reliesOnComparisons, language: request.language)
        {
            sheet.add([shadowing])
            return sheet.grade
        }
        let built = try builder.buildWithLookalikes(sources)
        let hidden = Set(assignment.checks.indices.filter(sheet.isHidden))
        sheet.add(built.feedback.diagnostics(hiding: hidden))
        if built.outcome.succeeded, assignment.onlyRuns {
            return sheet.finished(after: try program(of: built).run())
        }
        if built.outcome.succeeded { return try runInEachOrder(built, on: sheet) }

        if built.feedback.verdict.isLimit,
            try buildOfSolution(after: built)?.feedback.verdict.isLimit == true
        {
            return .faultOfLesson(
                "its checks take the compiler past its limits, even with its own solution"
            )
        }
        var grade = sheet.grade
        if built.feedback.blamesOnlyChecks {
            if let error = try buildOfSolution(after: built)?.outcome.errors.first {
                return .faultOfLesson(
                    "its checks do not compile with its own solution (\(error.text))"
                )
            }
            // The checks that do not need what is missing still earn their points.
            if let rest = try buildWithoutMisfits(after: built) {
                let isMarked = request.purpose == .marking
                grade =
                    try isMarked ? runInEachOrder(rest, on: sheet) : runChecks(of: rest, on: sheet)
            }
        }
        grade.verdict = built.feedback.verdict
        return grade
    }

    // MARK: Running

    private func runInEachOrder(_ built: Build, on sheet: GradeSheet) throws(Grader.Failure)
        -> Grade
    {
        func run(_ request: GradingRequest) throws(Grader.Failure) -> Grade {
            var grading = self
            grading.request = request
            var own = GradeSheet(submission: submission, request: request)
            own.add(sheet.grade.diagnostics)
            return try grading.runChecks(of: built, on: own)
        }
        return try OrderTrial(request: request, runChecks: run, gradeAnew: gradeAnew).grade()
    }

    private func runChecks(of built: Build, on sheet: GradeSheet) throws(Grader.Failure) -> Grade {
        var (runner, failedStart) = try runCalls(of: built, on: sheet)
        if let failure = failedStart, failure.status != Harness.unsoundOperatorsStatus,
            let quiet = try buildWithoutInteraction(built)
        {
            (runner, failedStart) = try runCalls(of: quiet, on: sheet)
            if failedStart == nil { runner.add(interactionNote) }
        }
        if let failedStart { runner.record(failedStart: failedStart) }
        runner.program = program(of: built)
        try runner.runOutputChecks()
        var sheet = runner.sheet
        if sheet.hasSkippedTests, let excused = try testsSkippedForSolution() {
            sheet.failSkippedTests(except: excused)
        }
        return sheet.finished
    }

    /// A test can be skipped because of what the code does, and that is no way to pass it.
    ///
    /// - Returns: `nil` where there is no other solution to compare with.
    private func testsSkippedForSolution() throws(Grader.Failure) -> Set<String>? {
        guard !assignment.solution.isBlank,
            SwiftSubmission(code: assignment.solution).text != submission.text
        else { return nil }
        if let skipped = known.testsSkippedForSolution { return skipped }
        let skipped = Set(try gradeAnew(request.ofSolution).skipped)
        known.testsSkippedForSolution = skipped
        return skipped
    }

    private func gradeAnew(_ request: GradingRequest) throws(Grader.Failure) -> Grade {
        try SwiftGrading(request: request, compiler: compiler, compilesInFull: compilesInFull).run()
    }

    /// Runs the checks that call the code, and returns the run if it ended before they began.
    private func runCalls(
        of built: Build, on sheet: GradeSheet
    ) throws(Grader.Failure) -> (CheckRunner, failedStart: ProgramRun?) {
        var runner = CheckRunner(
            program: program(of: built), sources: built.sources, sheet: sheet,
            purpose: request.purpose)
        let failedStart = try runner.runCalls()
        guard failedStart?.status == Harness.mustAwaitStatus, !built.sources.isAsync else {
            return (runner, failedStart)
        }
        var sources = built.sources
        sources.isAsync = true
        let awaiting = try buildOnce(sources, in: built.folder + "-async")
        return awaiting.outcome.succeeded
            ? try runCalls(of: awaiting, on: sheet) : (runner, failedStart)
    }

    private func program(of built: Build) -> BuiltProgram {
        var program = BuiltProgram(folder: built.folder, compiler: compiler, limits: request.limits)
        program.language = request.language
        program.hashOrder = request.hashOrder
        program.columnShifts = built.sources.columnShifts
        return program
    }

    private var interactionNote: Grade.Diagnostic {
        Grade.Diagnostic(warningAboutFile: Remark.topLevelLeftOut[request.language])
    }

    // MARK: Building

    private func buildOnce(_ sources: ProgramSources, in folder: String) throws(Grader.Failure)
        -> Build
    {
        if let built = known.variants[folder] { return built }
        let built = try builder.build(sources, in: folder)
        known.variants[folder] = built
        return built
    }

    /// The checks with the author's own solution, if there is one.
    private func buildOfSolution(after built: Build) throws(Grader.Failure) -> Build? {
        guard !assignment.solution.isBlank else { return nil }
        let solution = SwiftSubmission(code: assignment.solution)
        if solution.text == submission.text { return built }
        let sources = ProgramSources(submission: solution, assignment: assignment)
        return try builder.buildAdapting(sources)
    }

    /// A program without the checks that do not compile, if that leaves any.
    private func buildWithoutMisfits(after built: Build) throws(Grader.Failure) -> Build? {
        var sources = built.sources
        let misfits = Set(built.outcome.errors.compactMap { sources.checks.place(ofFile: $0.file) })
        guard !misfits.isSubset(of: sources.checks.omitted) else { return nil }
        sources.checks.omitted.formUnion(misfits)
        guard !sources.checks.included.isEmpty || sources.checks.hasFileTests else { return nil }
        let rest = try builder.build(sources)
        return rest.outcome.succeeded ? rest : try buildWithoutMisfits(after: rest)
    }

    /// A program whose checks start before its top level reads input or exits, if it does either.
    private func buildWithoutInteraction(_ built: Build) throws(Grader.Failure) -> Build? {
        var sources = built.sources
        sources.postponed = TopLevelFlow(submission).interactiveItems(
            unusedBy: sources.checks.code, blindTo: sources.privateLookalikes)
        guard !sources.postponed.isEmpty else { return nil }
        sources.hasLazyGlobals = false
        let quiet = try buildOnce(sources, in: built.folder + "-quiet")
        return quiet.outcome.succeeded ? quiet : nil
    }
}
