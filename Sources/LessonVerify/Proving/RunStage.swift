import LessonGrading

/// What came of running a block that compiles.
enum RunOutcome: Sendable, Equatable {
    case ran(BlockRun)
    /// Two runs of the same program differed in this block.
    case varies([BlockRun])
    /// It uses this name, and the earlier statement that should have given it a value stopped.
    case lacks(String)
    /// The program could not be built, as when a symbol is missing at link time.
    case notBuilt([CodeFault])
}

/// Runs blocks, each after the earlier ones that it needs.
///
/// An earlier statement that crashes or never ends is left out, with whatever uses its variables.
struct RunStage {
    private let script: BoundScript
    private let standings: [Standing]
    private let compiler: CachingCompiler
    private let largestBatch: Int
    private var batchSize: Int
    private var stopped: Omissions = .init()
    private(set) var outcomes: [Int: RunOutcome] = [:]
    /// Made before this stage began. It can only serve the first batch.
    var earlyRun: EarlyRun?

    init(_ script: BoundScript, standings: [Standing], compiler: CachingCompiler, largestBatch: Int)
    {
        self.script = script
        self.standings = standings
        self.compiler = compiler
        self.largestBatch = largestBatch
        batchSize = largestBatch
    }

    /// Starts the batch that ``run(_:)`` would begin with.
    func startEarly(_ wanted: [Int]) -> EarlyRun {
        let members = nextBatch(of: Array(wanted.prefix(batchSize)))
        return EarlyRun(program(for: members), isAlone: members.count == 1, compiler: compiler)
    }

    /// The program that runs blocks after those that they need, as far as these run.
    private func program(for blocks: [Int]) -> BlockProgram {
        let clashing = blocks.flatMap { standings[$0].omissions.chunks }
        return BlockProgram(for: blocks, in: script, omitting: stopped.chunks.union(clashing))
    }

    /// - Parameter wanted: Blocks that compile, in order.
    mutating func run(_ wanted: [Int]) throws(Grader.Failure) {
        var waiting = wanted
        while !waiting.isEmpty {
            try runBatch(nextBatch(of: Array(waiting.prefix(batchSize))))
            for index in waiting where outcomes[index] == nil {
                outcomes[index] = stopped.name(missedBy: script.blocks[index]).map(RunOutcome.lacks)
            }
            waiting.removeAll { outcomes[$0] != nil }
        }
    }

    /// As many of the first of `candidates` as can share a program.
    private func nextBatch(of candidates: [Int]) -> [Int] {
        let first = candidates[0]
        var batch = Batch(for: .running)
        // The blocks that they need count too, as far as they come between them.
        let refused = script.blocks(neededBy: candidates).first { block in
            guard block.index >= first else { return false }
            let standsAlone = [first, block.index].contains {
                !standings[$0].omissions.chunks.isEmpty
            }
            return !batch.admit(block) || (standsAlone && block.index != first)
        }
        var members = Array(candidates.prefix { $0 < refused?.index ?? .max })
        while members.count > 1 {
            let program = program(for: members)
            guard program.renamesAmbiguously || program.renamesVisibly else { break }
            members.removeLast(members.count / 2)
        }
        return members
    }

    /// Gives outcomes to the first of `members`, or changes something for the next try.
    private mutating func runBatch(_ members: [Int]) throws(Grader.Failure) {
        let program = program(for: members)
        let isAlone = members.count == 1
        let early = try earlyRun?.execution(of: program, isAlone: isAlone)
        earlyRun = nil
        let execution = if let early { early } else { try compiler.run(program, isAlone: isAlone) }
        let transcripts = execution.runs.map { Transcript($0, startingAt: program.blocks[0].index) }
        guard !transcripts.isEmpty else {
            let faults = execution.buildErrors.map { CodeFault(text: NameSuffix.removed(from: $0)) }
            if isAlone { outcomes[members[0]] = .notBuilt(faults) }
            batchSize = max(1, members.count / 2)
            return
        }

        let interruption = transcripts.compactMap(\.interrupted).min { $0.block < $1.block }
        let isSure = isAlone || !transcripts.contains(where: \.hitLimit)
        let finished = members.prefix { index in
            guard let interruption else { return true }
            return index < interruption.block || (index == interruption.block && isSure)
        }
        for index in finished { outcomes[index] = Self.outcome(of: index, in: transcripts) }

        guard let interruption else {
            batchSize = min(batchSize * 2, largestBatch)
            return
        }
        // Whether a block is too much for a limit only shows in its own program.
        batchSize = isSure ? min(2 * (finished.count + 1), largestBatch) : 1
        guard isSure else { return }
        // Nothing is left to take out, so another try would end the same way.
        if stopped.chunks.contains(interruption), finished.isEmpty {
            outcomes[members[0]] = .notBuilt([CodeFault(text: "an earlier block does not end")])
        }
        stopped.add([interruption], spreadingThrough: script.blocks)
    }

    private static func outcome(of block: Int, in transcripts: [Transcript]) -> RunOutcome {
        let runs = transcripts.compactMap { $0.run(of: block) }
        // How far an endless loop gets differs each time, and is beside the point.
        if let cutOff = runs.first(where: { $0.stop?.isLimit == true }) { return .ran(cutOff) }
        let isSteady = runs.allSatisfy {
            $0.output == runs[0].output && $0.stop?.verdict == runs[0].stop?.verdict
        }
        return isSteady ? .ran(runs[0]) : .varies(runs)
    }
}
