import LessonGrader
import LessonLint
import LessonLoading
import LessonPlatform
import LessonSyntax

/// `check --compile`: has the compiler prove what the files claim.
package struct CompileCheck: Sendable {
    private let grader: Grader
    private let jobs: Int

    package init(grader: Grader, jobs: Int) {
        self.grader = grader
        self.jobs = jobs
    }

    /// Adds its diagnostics to the outcome, and returns a sentence on how far the code was checked.
    package func run(on outcome: inout Checker.Outcome) throws(Grader.Failure) -> String {
        // Claims hold their files, so they are gathered twice rather than kept.
        let needs: [(snippets: [Snippet], exams: [Claim.Exam])] = outcome.reports.map(\.subject).parallelMap(jobs: jobs)
        { subject in
            let claims: [Claim] = Self.claims(in: LintFile(LoadedFile(subject.input)))
            return (claims.flatMap(\.snippets), claims.compactMap(\.exam))
        }
        let onSnippets: [Snippet: Evidence] = try SnippetProver(grader: grader, jobs: jobs).evidence(
            for: needs.flatMap(\.snippets))
        let onExams: [String: Evidence] = try evidence(for: needs.flatMap(\.exams))
        var depths: [Claim.Depth: Int] = [:]
        for (index, subject) in outcome.reports.map(\.subject).enumerated() {
            let file: LintFile = LintFile(LoadedFile(subject.input))
            var findings: Findings = Findings(in: file.loaded)
            for claim in Self.claims(in: file) {
                let evidence: [Evidence?] =
                    claim.snippets.map { onSnippets[$0] } + (claim.exam.map { [onExams[$0.cacheKey]] } ?? [])
                // The file has changed since it was first read.
                guard !evidence.contains(nil) else { continue }
                let (depth, objections) = claim.judge(evidence.compactMap { $0 })
                if let depth { depths[depth, default: 0] += 1 }
                for objection in objections {
                    guard let severity = subject.settings.severity(of: objection.rule) else { continue }
                    findings.begin(objection.rule, as: severity)
                    findings.add(objection.message, help: objection.help, at: objection.place)
                }
            }
            outcome.add(findings.diagnostics, toReport: index)
        }
        return "Swift blocks: "
            + Claim.Depth.allCases.map { "\(depths[$0] ?? 0) \($0.rawValue)" }.joined(separator: ", ")
            + ". Exercise code: \(needs.flatMap(\.exams).count) graded."
    }

    private static func claims(in file: LintFile) -> [Claim] {
        guard file.loaded.isUsable, let root = file.root else { return [] }
        let blocks: BlockClaims = BlockClaims(file)
        return blocks.claims + (file.loaded.lesson?.exercise.map { blocks.claims(of: $0, at: root["exercise"]) } ?? [])
    }

    private func evidence(for exams: [Claim.Exam]) throws(Grader.Failure) -> [String: Evidence] {
        let cache: EvidenceCache = EvidenceCache(grader)
        let unique: [Claim.Exam] = Array(Dictionary(exams.map { ($0.cacheKey, $0) }) { first, _ in first }.values)
        let results: [Result<Evidence, Grader.Failure>] = unique.parallelMap(jobs: jobs) { exam in
            Result { () throws(Grader.Failure) in
                if let known = cache.evidence(for: exam.cacheKey) { return known }
                let evidence: Evidence = Evidence(
                    try grader.attemptGrade(Array(exam.code.utf8), against: exam.assignment))
                cache.keep(evidence, for: exam.cacheKey)
                return evidence
            }
        }
        var found: [String: Evidence] = [:]
        for (exam, result) in zip(unique, results) { found[exam.cacheKey] = try result.get() }
        return found
    }
}

extension Claim.Exam {
    fileprivate var cacheKey: String {
        let checks: [String] = assignment.checks.flatMap { [$0.id, $0.test ?? "", $0.stdin ?? "", $0.stdout ?? ""] }
        let limits: String =
            "\(assignment.swiftVersion) \(assignment.limits?.seconds ?? 0) \(assignment.limits?.megabytes ?? 0)"
        return (["grade", limits, code, assignment.tests] + checks).joined(separator: "\u{0}")
    }
}
