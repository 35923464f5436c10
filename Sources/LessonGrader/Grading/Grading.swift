import LessonModel
import LessonPlatform
import LessonSyntax
import Sandbox

/// One submission's way from its text to its grade.
struct Grading {
    let submission: Submission
    let assignment: Assignment
    let compiler: Compiler
    let limits: Job.Limits
    let folder: String

    func run(isAsync: Bool = false) throws(Grader.Failure) -> Grade {
        var grade: Grade = Grade(verdict: .compileError, checks: assignment.checks.map { assignment.pending($0.id) })
        if let shadowing = submission.shadowing {
            grade.diagnostics = [shadowing]
            return grade
        }
        let (sources, outcome) = try build(submission, isAsync: isAsync)
        let feedback: CompileFeedback = CompileFeedback(
            outcome: outcome, submission: submission, assignment: assignment)
        grade.diagnostics = feedback.diagnostics
        guard outcome.succeeded else {
            if feedback.blamesOnlyChecks, !assignment.solution.isBlank,
                case let solution = Submission(Array(assignment.solution.utf8)),
                let error = solution.text == submission.text
                    ? outcome.errors.first : try build(solution).outcome.errors.first
            {
                return .error("the lesson is at fault: its checks do not compile with its own solution (\(error.text))")
            }
            grade.verdict = feedback.verdict
            return grade
        }
        let program: BuiltProgram = BuiltProgram(folder: folder + "/build", compiler: compiler, limits: limits)
        var runner: CheckRunner = CheckRunner(program: program, sources: sources, grade: grade)
        if let grade = try runner.run() { return grade }
        return try run(isAsync: true)
    }

    /// Compiles, and again with a harness that suits the code if the compiler shows that the first did not.
    private func build(_ submission: Submission, isAsync: Bool = false) throws(Grader.Failure) -> (
        sources: ProgramSources, outcome: Compiler.Outcome
    ) {
        var sources: ProgramSources = ProgramSources(submission: submission, assignment: assignment)
        sources.isAsync = isAsync || submission.mainType != nil
        while true {
            let files: [(name: String, text: String)] =
                sources.files + (submission.declaresOperators ? [sources.operatorTrial] : [])
            let outcome: Compiler.Outcome = try compiler.compile(files, in: folder + "/build", for: .program)
            let needsIsolation: Bool = outcome.errors.contains {
                $0.file != Submission.fileName && ["main actor", "is 'async' but"].contains(where: $0.text.includes)
            }
            guard needsIsolation, !sources.isolatesChecks else { return (sources, outcome) }
            sources.isolatesChecks = true
        }
    }
}
