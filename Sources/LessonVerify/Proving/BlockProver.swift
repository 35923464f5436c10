import LessonGrading

/// A block of a lesson, and how much is to be found out about it.
struct Inquiry: Sendable {
    enum Depth: Sendable, Comparable {
        case nothing, parse, compile, run
    }

    let code: String
    var depth: Depth
    /// Whether it may have been cut out of a program, or have parts left out.
    var mayBeFragment: Bool = false
    var isBuiltUpon: Bool = true
    /// As in ``Script/Block/aside``.
    var aside: Int?
}

/// What was found out about a block.
struct Evidence: Sendable, Equatable {
    var syntaxFaults: [CodeFault] = []
    /// Whether a block with syntax faults has none inside a function, a type or the like.
    var parsesInsideSomething: Bool = false
    /// Why it does not compile, syntax faults included.
    var faults: [CodeFault] = []
    /// Whether the compiler crashed on it or ran out of time.
    var isUndecided: Bool = false
    /// Whether its faults may only be those of earlier code that had to be left out or replaced.
    var faultsAreInDoubt: Bool = false
    /// Whether earlier code that had to be left out may have changed what it prints.
    var outputIsInDoubt: Bool = false
    /// `nil` unless it was to be run and compiles.
    var run: RunOutcome?

    var compiles: Bool { faults.isEmpty && !isUndecided }
}

/// Gathers the evidence on the blocks of one lesson: parses, compiles and then runs them.
struct BlockProver: Sendable {
    let compiler: CachingCompiler
    /// With 1, each block is compiled and run in a program of its own.
    var largestBatch: Int = Batch.largestSize
    /// Whether blocks may be run while they are still being compiled.
    var hasSpareCore: Bool = false

    /// The program in which `code` stands whole, after what it needs of the earlier blocks.
    func program(of code: String, after inquiries: [Inquiry]) throws(Grader.Failure) -> BlockProgram
    {
        var script = try compile(parse(inquiries).script).settled
        let block = script.bindNext(Script.Block(snippet: Snippet(code)), standing: Standing())
        script.append(block, standing: Standing())
        return BlockProgram(for: [block.index], in: script)
    }

    func evidence(on inquiries: [Inquiry]) throws(Grader.Failure) -> [Evidence] {
        var (script, evidence) = try parse(inquiries)
        let runnable = inquiries.indices.filter {
            inquiries[$0].depth == .run && script.blocks[$0].unusable.isEmpty
        }
        let earlyRun = hasSpareCore && !runnable.isEmpty ? startEarly(runnable, of: script) : nil
        defer { earlyRun?.end() }

        let compiling = try compile(script)
        Self.record(compiling, in: &evidence)
        var running = RunStage(
            compiling.settled, standings: compiling.standings, compiler: compiler,
            largestBatch: largestBatch)
        running.earlyRun = earlyRun
        try running.run(runnable.filter { evidence[$0].compiles })
        for (index, outcome) in running.outcomes { evidence[index].run = outcome }
        return evidence
    }

    /// Starts to run blocks as if the whole script compiled.
    private func startEarly(_ blocks: [Int], of script: Script) -> EarlyRun {
        var bound = BoundScript()
        for block in script.blocks {
            let next = bound.bindNext(block, standing: Standing())
            bound.append(next, standing: Standing())
        }
        let standings = script.blocks.map { _ in Standing() }
        return RunStage(bound, standings: standings, compiler: compiler, largestBatch: largestBatch)
            .startEarly(blocks)
    }

    private func compile(_ script: Script) throws(Grader.Failure) -> CompileStage {
        var compiling = CompileStage(script, compiler: compiler, largestBatch: largestBatch)
        try compiling.run()
        return compiling
    }

    private static func record(_ compiling: CompileStage, in evidence: inout [Evidence]) {
        for (index, standing) in compiling.standings.enumerated() {
            let bound = compiling.settled.blocks[index]
            let syntaxFaults = evidence[index].syntaxFaults
            evidence[index].faults = syntaxFaults.isEmpty ? standing.faults : syntaxFaults
            evidence[index].isUndecided = standing.isUndecided
            evidence[index].faultsAreInDoubt = bound.isInDoubt || standing.reading == .asWritten
            evidence[index].outputIsInDoubt = bound.isInDoubt || bound.traits.contains(.hasGaps)
        }
    }

    /// The blocks, with what cannot be compiled marked, and the evidence on their syntax.
    private func parse(
        _ inquiries: [Inquiry]
    ) throws(Grader.Failure) -> (script: Script, evidence: [Evidence]) {
        let snippets = inquiries.map { Snippet($0.code) }
        let evidence = try evidenceOnSyntax(inquiries, snippets)
        let blocks = inquiries.indices.map { index in
            let inquiry = inquiries[index]
            let unusable = Self.unusableChunks(of: snippets[index], inquiry, evidence[index])
            return Script.Block(
                snippet: snippets[index], unusable: unusable, isBuiltUpon: inquiry.isBuiltUpon,
                aside: inquiry.aside)
        }
        return (Script(blocks: blocks), evidence)
    }

    private func evidenceOnSyntax(
        _ inquiries: [Inquiry], _ snippets: [Snippet]
    ) throws(Grader.Failure) -> [Evidence] {
        var evidence = Array(repeating: Evidence(), count: inquiries.count)
        let parsed = inquiries.indices.filter { inquiries[$0].depth >= .parse }
        for (index, faults) in zip(
            parsed, try compiler.syntaxFaults(in: parsed.map { snippets[$0].code }))
        {
            evidence[index].syntaxFaults = faults
        }

        let framed =
            parsed
            .filter { inquiries[$0].mayBeFragment && !evidence[$0].syntaxFaults.isEmpty }
            .flatMap { index in Fragment(snippets[index].code).framings.map { (index, text: $0) } }
        for ((index, _), faults) in zip(framed, try compiler.syntaxFaults(in: framed.map(\.text)))
        where faults.isEmpty {
            evidence[index].parsesInsideSomething = true
        }
        return evidence
    }

    /// Whatever else is in a block may still serve later ones.
    private static func unusableChunks(
        of snippet: Snippet, _ inquiry: Inquiry, _ evidence: Evidence
    )
        -> Set<Int>
    {
        let all = snippet.chunks.indices
        var unusable: Set<Int> = inquiry.depth >= .compile ? [] : Set(all)
        // After a syntax error, there is no telling where a chunk ends.
        if let fault = evidence.syntaxFaults.first {
            unusable.formUnion(all.dropFirst(snippet.chunk(at: fault) ?? 0))
        }
        if inquiry.mayBeFragment {
            unusable.formUnion(all.filter { Fragment(snippet.code(ofChunk: $0)).isBeyondCompiling })
        }
        guard !unusable.isEmpty else { return [] }
        return inquiry.isBuiltUpon ? snippet.withDependents(of: unusable) : Set(all)
    }
}
