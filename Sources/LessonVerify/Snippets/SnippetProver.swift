import LessonGrader
import LessonPlatform
import LessonSyntax

/// Gathers evidence on snippets with as few compiler processes as it safely can.
struct SnippetProver: Sendable {
    private struct Attempt: Sendable {
        let snippet: Snippet
        var usesContext: Bool = false

        var source: (text: String, contextLines: Int) { snippet.source(withContext: usesContext) }

        func evidence(of errors: [CompilerMessage], inFile file: String) -> Evidence {
            let skipped: Int = source.contextLines
            let faults: [Evidence.Fault] = errors.prefix(20).map { error in
                let line: Int =
                    error.file == file ? max(0, error.line - skipped) : error.file == nil ? 0 : Int(Int32.max)
                return Evidence.Fault(line: line, column: error.column, text: error.text)
            }
            return Evidence(faults: faults, verdict: .compileError)
        }

        /// The same snippet with its context, if that may be all that it lacks.
        func retry(after evidence: Evidence) -> Attempt? {
            !usesContext && !snippet.context.isEmpty && evidence.faults.contains(where: \.isMissingName)
                ? Attempt(snippet: snippet, usesContext: true) : nil
        }
    }

    let grader: Grader
    let jobs: Int
    private typealias BatchOutcome = (found: [Snippet: Evidence], alone: [Attempt])
    private static let batchSize: Int = 250

    func evidence(for snippets: [Snippet]) throws(Grader.Failure) -> [Snippet: Evidence] {
        let cache: EvidenceCache = EvidenceCache(grader)
        var found: [Snippet: Evidence] = [:]
        var (open, seen): ([Snippet], Set<Snippet>) = ([], [])
        for snippet in snippets where seen.insert(snippet).inserted {
            if let known = cache.evidence(for: snippet.cacheKey) {
                found[snippet] = known
            } else {
                open.append(snippet)
            }
        }
        let batches: [[Attempt]] = Self.batches(of: open)
        // The batches that run programs share the cores between them.
        let share: SnippetProver = SnippetProver(
            grader: grader, jobs: max(1, jobs / max(1, batches.count { $0[0].snippet.goal == .run })))
        let outcomes: [Result<BatchOutcome, Grader.Failure>] = batches.parallelMap(jobs: jobs) { batch in
            Result { () throws(Grader.Failure) in try share.settle(batch) }
        }
        var alone: [Attempt] = []
        for outcome in outcomes {
            let (settled, unsettled): BatchOutcome = try outcome.get()
            found.merge(settled) { first, _ in first }
            alone += unsettled
        }
        let results: [Result<Evidence, Grader.Failure>] = alone.parallelMap(jobs: jobs) { attempt in
            Result { () throws(Grader.Failure) in try compileAlone(attempt) }
        }
        for (attempt, result) in zip(alone, results) { found[attempt.snippet] = try result.get() }
        for snippet in open { found[snippet].map { cache.keep($0, for: snippet.cacheKey) } }
        return found
    }

    /// Those that are run come first, since they take longest.
    private static func batches(of snippets: [Snippet]) -> [[Attempt]] {
        [[Snippet.Goal.run], [.compile, .fail, .probe], [.parse]].flatMap { goals in
            [5, 6].flatMap { version -> [[Attempt]] in
                let group: [Snippet] = snippets.filter { $0.swiftVersion == version && goals.contains($0.goal) }
                return stride(from: 0, to: group.count, by: batchSize).map { start in
                    group[start...].prefix(batchSize).map { Attempt(snippet: $0) }
                }
            }
        }
    }

    private func settle(_ batch: [Attempt]) throws(Grader.Failure) -> BatchOutcome {
        var found: [Snippet: Evidence] = [:]
        let alone: [Attempt] =
            batch[0].snippet.goal == .parse ? try parse(batch, into: &found) : try compile(batch, into: &found)
        return (found, alone)
    }

    private static func fileName(_ number: Int) -> String { "\(Snippet.ownFile)\(number).swift" }

    /// Files do not affect each other's syntax, so the whole batch counts. Returns those that it could not settle.
    private func parse(_ batch: [Attempt], into found: inout [Snippet: Evidence]) throws(Grader.Failure) -> [Attempt] {
        let scratch: ScratchFolder = try Grader.Failure.scratchFolder()
        defer { scratch.remove() }
        let outcome: Compiler.Outcome = try grader.compiler(swiftVersion: batch[0].snippet.swiftVersion)
            .compile(
                batch.indices.map { (Self.fileName($0), batch[$0].snippet.code) }, in: scratch.path + "/build",
                for: .syntax)
        guard case .exited = outcome.ending else { return batch }
        let errors: [String?: [CompilerMessage]] = Dictionary(
            grouping: outcome.errors.filter { !$0.text.includes("at the top level") }, by: \.file)
        for (number, attempt) in batch.enumerated() {
            found[attempt.snippet] =
                errors[Self.fileName(number)].map { attempt.evidence(of: $0, inFile: Self.fileName(number)) }
                ?? Evidence()
        }
        return []
    }

    /// Compiles a batch, and again without those that fail, since their errors keep the others from being finished.
    private func compile(_ batch: [Attempt], into found: inout [Snippet: Evidence]) throws(Grader.Failure) -> [Attempt]
    {
        let scratch: ScratchFolder = try Grader.Failure.scratchFolder()
        defer { scratch.remove() }
        let (compiler, runs): (Compiler, Bool) = (
            grader.compiler(swiftVersion: batch[0].snippet.swiftVersion), batch[0].snippet.goal == .run
        )
        var (open, alone): ([Attempt], [Attempt]) = (batch, [])
        for _ in 0..<6 where open.count > 1 {
            let made: [BatchFile?] = open.enumerated().map {
                BatchFile($1.source.text, number: $0, goal: $1.snippet.goal, swiftVersion: $1.snippet.swiftVersion)
            }
            let files: [(number: Int, file: BatchFile)] = made.enumerated().compactMap { number, file in
                file.map { (number, $0) }
            }
            guard files.count > 1 else { break }
            alone += open.indices.filter { made[$0] == nil }.map { open[$0] }
            let sources: [(name: String, text: String)] =
                files.map { (Self.fileName($0.number), $0.file.text) } + [
                    ("main.swift", runs ? BatchFile.dispatcher(files) : "")
                ]
            let outcome: Compiler.Outcome = try compiler.compile(
                sources, in: scratch.path + "/build", for: runs ? .program : .diagnostics)
            let errors: [String?: [CompilerMessage]] = Dictionary(grouping: outcome.errors, by: \.file)
            let members: [(number: Int, file: BatchFile, attempt: Attempt)] = files.map {
                ($0.number, $0.file, open[$0.number])
            }
            if outcome.succeeded {
                return alone
                    + (try conclude(
                        members.map { ($0.number, $0.attempt) }, builtIn: scratch.path, by: compiler, into: &found))
            }
            guard members.contains(where: { errors[Self.fileName($0.number)] != nil }) else {
                return alone + members.map(\.attempt)
            }
            open = []
            for (number, file, attempt) in members {
                guard
                    let evidence = errors[Self.fileName(number)].map({
                        attempt.evidence(of: $0, inFile: Self.fileName(number))
                    })
                else {
                    open.append(attempt)
                    continue
                }
                let isGenuine: Bool =
                    file.isFaithful
                    && !evidence.faults.contains {
                        $0.isMissingName || ["private", "local", "actor", "before"].contains(where: $0.text.includes)
                    }
                if let retry = attempt.retry(after: evidence) {
                    open.append(retry)
                } else if attempt.snippet.goal == .fail
                    ? isGenuine
                    : attempt.snippet.goal == .probe && file.isFaithful
                        && evidence.faults.contains(where: \.isMissingName)
                {
                    found[attempt.snippet] = evidence
                } else {
                    alone.append(attempt)
                }
            }
        }
        return alone + open
    }

    /// Records what a batch that compiled has shown. Returns those whose result must be confirmed alone.
    private func conclude(
        _ members: [(number: Int, attempt: Attempt)], builtIn folder: String, by compiler: Compiler,
        into found: inout [Snippet: Evidence]
    ) throws(Grader.Failure) -> [Attempt] {
        let results: [Result<Evidence, Grader.Failure>] = members.parallelMap(jobs: jobs) { number, attempt in
            Result { () throws(Grader.Failure) in
                attempt.snippet.goal == .run ? try run(in: folder, by: compiler, number: number) : Evidence()
            }
        }
        var doubtful: [Attempt] = []
        for ((_, attempt), result) in zip(members, results) {
            let evidence: Evidence = try result.get()
            // A private type prints a longer name than the snippet's own would.
            let printsTypeName: Bool = evidence.output.includes("unknown context") || evidence.output.includes(" in _")
            if attempt.snippet.goal == .fail || printsTypeName {
                doubtful.append(attempt)
            } else {
                found[attempt.snippet] = evidence
            }
        }
        return doubtful
    }

    /// As `main.swift`, which is what the snippet's reader would do with it.
    private func compileAlone(_ attempt: Attempt) throws(Grader.Failure) -> Evidence {
        let scratch: ScratchFolder = try Grader.Failure.scratchFolder()
        defer { scratch.remove() }
        let (code, goal, compiler): (String, Snippet.Goal, Compiler) = (
            attempt.source.text, attempt.snippet.goal, grader.compiler(swiftVersion: attempt.snippet.swiftVersion)
        )
        let outcome: Compiler.Outcome = try compiler.compile(
            ProgramSources.files(running: code, named: Self.fileName(0)), in: scratch.path + "/build",
            for: goal == .run ? .program : goal == .parse ? .syntax : .diagnostics)
        if outcome.succeeded { return goal == .run ? try run(in: scratch.path, by: compiler, number: nil) : Evidence() }
        guard !outcome.errors.isEmpty else {
            return Evidence(stop: "The compiler did not finish.", verdict: .timeLimit)
        }
        let evidence: Evidence = attempt.evidence(of: outcome.errors, inFile: Self.fileName(0))
        guard let retry = attempt.retry(after: evidence) else { return evidence }
        return try compileAlone(retry)
    }

    private func run(in folder: String, by compiler: Compiler, number: Int?) throws(Grader.Failure) -> Evidence {
        let program: BuiltProgram = BuiltProgram(
            folder: folder + "/build", compiler: compiler, limits: grader.options.ceilings.limits(),
            runNumber: number ?? 0)
        let run: ProgramRun = try program.run(arguments: number.map { [String($0)] } ?? [])
        let start: Int = run.output.ranges(ofBytes: Snippet.outputMark, limit: 1).first?.upperBound ?? 0
        return Evidence(
            output: run.output.slice(start..<start + 65_536),
            stop: run.stop?.message ?? (run.status == 0 ? nil : "It exits with \(run.status)."),
            verdict: run.stop?.verdict ?? .passed)
    }
}
