import LessonGrading
import LessonLint
import LessonPlatform

/// What the compiler and the grader make of one file. Nothing in it depends on another file.
struct LessonProof: Sendable {
    private(set) var objections: [Objection] = []
    private(set) var coverage: Coverage = .init()
    /// A fault of the machine's that left some of the file unproved.
    private(set) var failure: Grader.Failure?

    /// - Parameter jobs: How many compiles or grades may run at once.
    init(of code: LessonCode, by grader: Grader, jobs: Int, triesMutants: Bool) {
        do throws(Grader.Failure) {
            if code.needsSwift {
                let compiler = try CachingCompiler(grader, swiftVersion: code.swiftVersion)
                let prover = BlockProver(compiler: compiler, hasSpareCore: jobs > 1)
                judge(code, on: try prover.evidence(on: code.inquiries))
            }
        } catch {
            leaveUnproved(code.blocks, after: error)
        }
        objections += code.unprovableClaims.map { place in
            Objection(
                rule: .unprovedCode, message: "this block's claim was not proved",
                help: "Claims are proved for Swift, and for Python that has data-run.", place: place
            )
        }
        objections += code.unreadSolutions.map { place in
            Objection(
                rule: .unprovedCode,
                message: "this solution was not run, since it has several files",
                help: "Give it as one text.", place: place)
        }
        objections += code.idleChecks.map { place in
            Objection(
                rule: .unprovedCode, message: "these checks are never run",
                help: "The checks of a fill or a spot-bug can only be in Swift.", place: place)
        }
        let results = grade(code.exams, by: grader, jobs: jobs)
        for solution in code.solutions {
            guard let result = results[solution.exam] else { continue }
            objections += result.skipped.map { .skippedTest($0, in: solution.tests) }
            // Every mutant of a solution that fails would seem to be caught.
            guard triesMutants, result.verdict == .passed, let trial = solution.trial else {
                continue
            }
            run(trial, by: grader, jobs: jobs)
        }
    }

    private mutating func run(_ trial: MutationTrial, by grader: Grader, jobs: Int) {
        do {
            let (fates, found) = try trial.run(by: grader, jobs: jobs)
            coverage.fates += fates
            objections += found
        } catch {
            failure = failure ?? error
        }
    }

    private mutating func judge(_ code: LessonCode, on evidence: [Evidence]) {
        for (block, evidence) in zip(code.blocks, evidence) {
            let judgement = Judgement(of: block, on: evidence)
            coverage.depths.append(judgement.depth)
            objections += judgement.objections
        }
        var rest = evidence.dropFirst(code.blocks.count)
        for fillings in code.fills {
            objections += fillings.objections(on: Array(rest.prefix(fillings.count)))
            rest = rest.dropFirst(fillings.count)
        }
    }

    private mutating func leaveUnproved(_ blocks: [SwiftBlock], after failure: Grader.Failure) {
        self.failure = failure
        coverage.depths += blocks.map { _ in .skipped }
        objections += blocks.map { block in
            let hasClaim = block.claims.contains { $0.depth > .nothing }
            return Objection(
                rule: hasClaim ? .falseClaim : .unprovedBlock,
                message: "the block could not be checked: \(failure.description)",
                help: failure.help ?? "Check it again.", place: block.code.whole)
        }
    }

    /// Each exam's result, or `nil` where the machine failed.
    private mutating func grade(_ exams: [Exam], by grader: Grader, jobs: Int) -> [Exam.Result?] {
        let results = exams.parallelMap(jobs: jobs) { exam in
            Result { () throws(Grader.Failure) in try exam.result(by: grader) }
        }
        for (exam, result) in zip(exams, results) {
            let objection: Objection?
            switch result {
            case .success(let result):
                coverage.gradeCount += 1
                objection = exam.objection(to: result)
            case .failure(let error) where exam.assignment.language != .swift:
                objection = exam.remark(onLacking: error)
            case .failure(let error):
                failure = failure ?? error
                objection = exam.objection(CodeFault(text: "it could not be graded: \(error)"))
            }
            if let objection { objections.append(objection) }
        }
        return results.map { try? $0.get() }
    }
}
