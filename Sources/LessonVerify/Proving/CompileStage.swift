import LessonGrading

/// Finds out which chunks of a script compile, each after those before it that do.
///
/// A batch is compiled in rounds. Each round takes out what failed, since an error keeps the
/// compiler from finishing the rest, and a batch is settled by a round without errors.
struct CompileStage {
    private let script: Script
    private let compiler: CachingCompiler
    private let largestBatch: Int
    /// How many blocks to try together. It shrinks to find the block behind a failure of the whole.
    private var batchSize: Int
    private(set) var settled: BoundScript = .init()
    private(set) var standings: [Standing]

    /// What a round leads to.
    private enum Step {
        case settle
        case again
        case shrink(to: Int)
    }

    init(_ script: Script, compiler: CachingCompiler, largestBatch: Int) {
        self.script = script
        self.compiler = compiler
        self.largestBatch = largestBatch
        batchSize = largestBatch
        standings = Array(repeating: Standing(), count: script.blocks.count)
    }

    mutating func run() throws(Grader.Failure) {
        while settled.blocks.count < script.blocks.count { try settleBatch() }
    }

    private mutating func settleBatch() throws(Grader.Failure) {
        let start = settled.blocks.count
        var end = min(start + batchSize, script.blocks.count)
        while true {
            let bound = bindBatch(start..<end)
            cutBatch(&end, to: bound.blocks.count)
            switch try compileRound(of: start..<end, in: bound) {
            case .settle:
                settled = bound
                batchSize = min(batchSize * 2, largestBatch)
                return
            case .again:
                continue
            case .shrink(let size):
                cutBatch(&end, to: start + size)
            }
        }
    }

    /// Binds as many of these blocks as can share a program.
    private func bindBatch(_ indices: Range<Int>) -> BoundScript {
        var bound = settled
        var batch = Batch(for: .compiling)
        for index in indices {
            let block = bound.bindNext(script.blocks[index], standing: standings[index])
            guard batch.admit(block) else { break }
            bound.append(block, standing: standings[index])
        }
        return bound
    }

    /// What was found of the blocks that drop out rested on guesses, so it is forgotten.
    private mutating func cutBatch(_ end: inout Int, to newEnd: Int) {
        for index in newEnd..<end { standings[index] = Standing() }
        end = newEnd
    }

    private mutating func compileRound(of batch: Range<Int>, in bound: BoundScript)
        throws(Grader.Failure) -> Step
    {
        let members = batch.filter { !bound.blocks[$0].chunks.isEmpty }
        guard let last = members.last else { return .settle }
        let isAlone = batch.count == 1
        let program = BlockProgram(
            for: members, in: bound, omitting: standings[last].omissions.chunks)
        if !isAlone, program.renamesAmbiguously { return .shrink(to: batch.count / 2) }

        let errors = ProgramErrors(try compiler.compile(program), in: program)
        if errors.isClean, members.allSatisfy({ standings[$0].suspects.isEmpty }) { return .settle }
        if !isAlone, !errors.isTrustworthy {
            batchSize = batch.count / 2
            return .shrink(to: batchSize)
        }

        var review = RoundReview()
        for index in batch {
            review.judge(bound.blocks[index], by: errors[index], standing: &standings[index])
        }
        if review.madeProgress { return .again }

        // The errors are in earlier blocks, and only a block alone shows that it is their cause.
        guard isAlone else {
            batchSize = 1
            return .shrink(to: 1)
        }
        let earlier = program.blocks.filter { $0.index != last }
        let clashing = Set(earlier.flatMap { errors[$0.index].chunks })
        if clashing.isSubset(of: standings[last].omissions.chunks) {
            giveUp(on: last, faults: errors.unplaced)
        } else {
            standings[last].omissions.add(clashing, spreadingThrough: earlier)
        }
        return .again
    }

    private mutating func giveUp(on index: Int, faults: [CodeFault]) {
        standings[index].broken = Set(script.blocks[index].snippet.chunks.indices)
        standings[index].suspects = []
        guard standings[index].faults.isEmpty else { return }
        standings[index].faults = faults
        standings[index].isUndecided = faults.isEmpty
    }
}
