import LessonGrading
import LessonLint
import LessonPlatform
import LessonWorkspace

/// `check --compile`: has the compiler prove what the files claim.
package struct CompileCheck: Sendable {
    /// What there is to say besides the diagnostics.
    package struct Summary: Sendable {
        package fileprivate(set) var coverage: Coverage = .init()
        /// The first fault of the machine's, and the path of the file that it left unproved.
        package fileprivate(set) var failure: (path: String, cause: Grader.Failure)?
    }

    /// What is kept of a file's proof, so that no file stays in memory for long.
    private struct FileResult: Sendable {
        let diagnostics: [Diagnostic]
        let coverage: Coverage
        let failure: Grader.Failure?
    }

    private let grader: Grader
    private let jobs: Int
    private let triesMutants: Bool

    package init(grader: Grader, jobs: Int, triesMutants: Bool = false) {
        self.grader = grader
        self.jobs = jobs
        self.triesMutants = triesMutants
    }

    package static func needsSwift(_ outcome: Checker.Outcome) -> Bool {
        outcome.reports.contains { LessonCode(LintFile(LoadedFile($0.subject.input))).needsSwift }
    }

    /// Adds its diagnostics to the outcome. A failure in one file costs only that file's proofs.
    package func run(on outcome: inout Checker.Outcome) -> Summary {
        let subjects = outcome.reports.map(\.subject)
        // One exercise's mutants fill all cores, and its translations then find them in the cache.
        let filesAtOnce = triesMutants ? 1 : max(1, min(jobs, subjects.count))
        let results = subjects.parallelMap(jobs: filesAtOnce) {
            prove($0, jobs: max(1, jobs / filesAtOnce))
        }
        var summary = Summary()
        for (index, result) in results.enumerated() {
            outcome.add(result.diagnostics, toReport: index)
            summary.coverage.add(result.coverage)
            if summary.failure == nil, let cause = result.failure {
                summary.failure = (subjects[index].input.path, cause)
            }
        }
        return summary
    }

    private func prove(_ subject: Checker.Subject, jobs: Int) -> FileResult {
        let file = LintFile(LoadedFile(subject.input))
        let proof = LessonProof(
            of: LessonCode(file), by: grader, jobs: jobs,
            triesMutants: triesMutants && subject.settings.severity(of: .weakChecks) != nil)
        var findings = Findings(in: file.loaded)
        for objection in proof.objections {
            guard let severity = subject.settings.severity(of: objection.rule) else { continue }
            findings.begin(objection.rule, as: severity)
            findings.add(objection.message, help: objection.help, at: objection.place)
        }
        return FileResult(
            diagnostics: findings.diagnostics, coverage: proof.coverage,
            failure: proof.failure)
    }
}
