import LessonModel
import LessonSyntax

/// Compiles a submission with its checks, past the errors that come from putting them together.
struct SwiftBuilder {
    /// What was compiled, and how that went.
    struct Build {
        let sources: ProgramSources
        let outcome: Compiler.Outcome
        let folder: String
        let feedback: CompileFeedback

        /// Whether it has only some of the other's errors, and no new one.
        func hasFewerErrors(than other: Build) -> Bool {
            Set(outcome.errors.map(\.text)).isStrictSubset(of: other.outcome.errors.map(\.text))
        }
    }

    let request: GradingRequest
    let compiler: Compiler
    let compilesInFull: Bool

    func build(_ sources: ProgramSources, in folder: String? = nil) throws(Grader.Failure)
        -> Build
    {
        let folder = folder ?? request.folder + "/build"
        let program = sources.program(reusingChecks: !compilesInFull)
        let outcome = try compiler.compile(program, in: folder, for: .program)
        let feedback = CompileFeedback(
            outcome: outcome, sources: sources, language: request.language)
        return Build(sources: sources, outcome: outcome, folder: folder, feedback: feedback)
    }

    /// Builds with the code's lookalikes kept from the checks, unless that causes errors of its own.
    func buildWithLookalikes(_ sources: ProgramSources) throws(Grader.Failure) -> Build {
        guard let apart = sources.withLookalikesApart else {
            return try buildWithNamesakes(sources)
        }
        let built = try buildWithNamesakes(apart)
        guard !built.outcome.errors.isEmpty else { return built }
        let plain = try buildWithNamesakes(sources)
        return built.hasFewerErrors(than: plain) ? built : plain
    }

    /// A name that the code shares with the tests only clashes if the solution needs their helper.
    private func buildWithNamesakes(_ sources: ProgramSources) throws(Grader.Failure) -> Build {
        let built = try buildWidening(sources)
        guard let cleared = sources.withDoubtsCleared(given: built.outcome.errors),
            try solutionCompilesAlone()
        else { return built }
        return try buildWidening(cleared)
    }

    private func solutionCompilesAlone() throws(Grader.Failure) -> Bool {
        let files = ProgramSources.files(
            running: request.assignment.solution, named: SwiftSubmission.fileName)
        return try compiler.compile(files, in: request.folder + "/solution", for: .types).succeeded
    }

    /// The code may need a helper that we have kept from it, or need its own to be visible.
    private func buildWidening(_ sources: ProgramSources) throws(Grader.Failure) -> Build {
        let built = try buildAdapting(sources)
        guard !built.outcome.succeeded, let widened = sources.withNamesakesWidened else {
            return built
        }
        let next = try buildWidening(widened)
        let errors = built.outcome.errors
        let hidden = errors.filter(\.mayComeFromHiding).flatMap(\.quotedNames)
        let blamesUs = !sources.namesakes.privateToTests.isDisjoint(with: hidden)
        // In place of a hidden `log`, the compiler finds the system's and complains of that.
        let isClearer = blamesUs || next.hasFewerErrors(than: built)
        return next.outcome.succeeded || isClearer ? next : built
    }

    /// Compiles, and again for as long as the errors are ones that we can make go away.
    func buildAdapting(_ sources: ProgramSources) throws(Grader.Failure) -> Build {
        let built = try build(sources)
        guard !built.outcome.succeeded else { return built }
        let errors = built.outcome.errors
        if let adapted = sources.adapted(to: errors, ofChecksAlone: built.feedback.blamesOnlyChecks)
        {
            let next = try buildAdapting(adapted)
            // A private helper may have the name of one of the checks' own.
            let isWorse =
                adapted.opensPrivate != sources.opensPrivate
                && !errors.contains(where: \.isClashOfNames)
                && next.outcome.errors.contains(where: \.isClashOfNames)
            return isWorse ? built : next
        }
        guard let parted = sources.partedFromTests(given: errors) else { return built }
        let next = try buildAdapting(parted)
        // With a harmless clash out of the way, the real fault shows.
        let isClearer =
            errors.contains(where: \.isClashOfNames)
            && !next.outcome.errors.contains { $0.text.includes(ChecksFile.renamingSuffix) }
        return next.outcome.succeeded || isClearer ? next : built
    }
}

extension CompilerMessage {
    fileprivate var mayComeFromHiding: Bool {
        text.includes("private") || text.hasPrefix("cannot find")
    }
}
