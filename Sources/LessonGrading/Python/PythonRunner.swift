import LessonLocale
import LessonModel
import LessonPlatform
import LessonSyntax
import Sandbox

/// Grades Python with the installed `python3`.
struct PythonRunner: LanguageRunner {
    let python: PythonInstallation
    let ceilings: Grader.Ceilings

    func grade(_ request: GradingRequest) throws(Grader.Failure) -> Grade {
        let pending = request.assignment.checks.map(request.assignment.pending)
        let project = PythonProject(request.files)
        let tests = request.assignment.checks.compactMap(\.test)
        guard let subject = project.subject(of: tests) else {
            let cause = Grade.Diagnostic(aboutFile: Remark.noMainFile[request.language])
            return Grade(verdict: .compileError, checks: pending, diagnostics: [cause])
        }
        let script = PythonScript(running: subject, of: project, tests: tests)
        let program = PythonScript(running: project.program ?? subject, of: project, tests: tests)
        let data = try data(of: request.assignment, for: script)
        var limits = limits(of: request, for: script)
        limits.scratchBytes += data.reduce(0) { $0 + $1.bytes.count }
        func runChecks(_ request: GradingRequest) throws(Grader.Failure) -> Grade {
            var grading = PythonGrading(
                request: request, python: python, script: script, program: program, data: data,
                limits: limits,
                grade: Grade(verdict: .passed, checks: pending),
                patience: Patience(for: request.purpose))
            return try grading.run()
        }
        return try OrderTrial(request: request, runChecks: runChecks, gradeAnew: grade).grade()
    }

    /// Loading such a library takes longer than a whole exercise may otherwise.
    private func limits(of request: GradingRequest, for script: PythonScript) -> Job.Limits {
        let solution = request.assignment.onlyRuns ? "" : request.assignment.solution
        let texts = script.files.map { String(decoding: $0.bytes, as: UTF8.self) }
        var limits = request.limits
        guard
            (texts + [solution, request.assignment.codeOfChecks]).contains(
                where: Self.importsLargePackage)
        else { return limits }
        limits.cpuSeconds = max(limits.cpuSeconds, Double(min(ceilings.seconds, 30)))
        limits.wallSeconds = limits.cpuSeconds * 2 + 1
        limits.memoryBytes = max(limits.memoryBytes, min(ceilings.megabytes, 2048) << 20)
        return limits
    }

    static func importsLargePackage(_ code: String) -> Bool {
        let words = CodeToken.tokens(of: code, language: .python).map(\.text)
        return zip(words, words.dropFirst()).contains { before, word in
            ["import", "from", ","].contains(before) && PythonPackages.large.contains(word)
        }
    }

    /// An exercise names its files. An example gets those that its code mentions.
    private func data(of assignment: Assignment, for script: PythonScript) throws(Grader.Failure)
        -> [(name: String, bytes: [UInt8])]
    {
        let folder = DataFolder(of: assignment)
        func path(of name: String) -> String? {
            folder?.file(named: name) ?? folder?.file(named: "csv/" + name)
        }
        var names = assignment.data.files
        if assignment.onlyRuns, let folder {
            names = (folder.names() + folder.names(under: "csv")).filter {
                script.text.includes($0) && path(of: $0) != nil
            }
        }
        return try names.map { name throws(Grader.Failure) in
            guard let path = path(of: name) else { throw DataFolder.missing(name.quoted) }
            return (name.fileName, try DataFolder.read(path))
        }
    }
}
