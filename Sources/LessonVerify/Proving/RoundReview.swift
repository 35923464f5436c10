/// Goes through the blocks of a batch in order, with the errors of one round.
///
/// A block's errors count only if nothing that it uses has changed earlier in the round. Otherwise
/// it is tried again, with a guess at which of its chunks will fail. The guess lets a whole chain
/// of failures be confirmed in the next round, rather than a link in each.
struct RoundReview {
    /// Whether any standing has changed, so that another round would show something new.
    private(set) var madeProgress: Bool = false
    /// The names and members that may mean something else in the next round.
    private var changed: Set<String> = []
    /// Those of the changed names that are expected to be gone.
    private var lost: Set<String> = []
    /// Whether something has changed that code can use without naming it.
    private var changedUnnamed: Bool = false

    mutating func judge(_ block: BoundBlock, by errors: BlockErrors, standing: inout Standing) {
        let own = errors.chunks.map(\.index).filter(block.source.snippet.chunks.indices.contains)
        let failing = block.source.snippet.withDependents(of: Set(own))
        if isAffected(block) {
            reopen(block, failing: failing, standing: &standing)
        } else if errors.chunks.isEmpty {
            guard !standing.suspects.isEmpty else { return }
            noteChange(ofChunks: standing.suspects, in: block, lost: [])
            standing.suspects = []
        } else if block.hasOtherReading {
            standing.reading = .asWritten
            standing.firstFaults = errors.isInCopy ? [] : errors.faults
            standing.suspects = []
            noteChange(ofAll: block, lost: [])
        } else {
            confirm(errors, in: block, failing: failing, standing: &standing)
        }
        madeProgress = true
    }

    private func isAffected(_ block: BoundBlock) -> Bool {
        let chunks = block.source.snippet.chunks + block.chunks.filter(\.isCopy).map(\.chunk)
        return changedUnnamed || chunks.contains { !$0.words.isDisjoint(with: changed) }
    }

    private mutating func reopen(_ block: BoundBlock, failing: Set<Int>, standing: inout Standing) {
        let snippet = block.source.snippet
        let failedBefore = failing.union(standing.broken)
        let suspects = snippet.chunks.indices.filter { index in
            let names = snippet.chunks[index].mentions.map(\.name)
            let failsAnyway = failedBefore.contains(index) && changed.isDisjoint(with: names)
            return failsAnyway || !lost.isDisjoint(with: names)
        }
        standing = Standing()
        standing.suspects = snippet.withDependents(of: Set(suspects))
            .subtracting(block.source.unusable)
        noteChange(ofAll: block, lost: standing.suspects)
    }

    private mutating func confirm(
        _ errors: BlockErrors, in block: BoundBlock, failing: Set<Int>, standing: inout Standing
    ) {
        let all = Set(block.source.snippet.chunks.indices)
        // The rest of a block is only of use to those that build on it.
        let keepsRest = block.source.isBuiltUpon && !errors.isInCopy
        let broken = (keepsRest ? failing : all).subtracting(block.source.unusable)
        if standing.faults.isEmpty {
            standing.faults = standing.firstFaults.isEmpty ? errors.faults : standing.firstFaults
        }
        // Later blocks could see a broken attachment in this round, even one that was suspected.
        let seen = block.chunks.filter(\.sticksOut).map(\.id.index).filter(broken.contains)
        let surprises = broken.subtracting(standing.broken).symmetricDifference(standing.suspects)
        noteChange(ofChunks: surprises.union(seen), in: block, lost: broken)
        standing.broken.formUnion(broken)
        standing.suspects = []
    }

    private mutating func noteChange(ofAll block: BoundBlock, lost: Set<Int>) {
        noteChange(ofChunks: Set(block.source.snippet.chunks.indices), in: block, lost: lost)
        guard block.source.isBuiltUpon else { return }
        for copy in block.chunks where copy.isCopy {
            changed.formUnion(copy.chunk.members.union(copy.declared.keys))
        }
    }

    private mutating func noteChange(
        ofChunks indices: Set<Int>, in block: BoundBlock, lost: Set<Int>
    ) {
        guard block.source.isBuiltUpon else { return }
        let chunks = block.source.snippet.chunks
        let ownNames = Set(chunks.flatMap(\.declarations).map(\.name))
        for index in indices.sorted() {
            let chunk = chunks[index]
            let names = chunk.declarations.map(\.name)
            changed.formUnion(names)
            if lost.contains(index) {
                self.lost.formUnion(names)
            } else {
                self.lost.subtract(names)
            }
            guard chunk.kind == .attachment else { continue }
            let ownSubjects = ownNames.intersection(chunk.subjects)
            changed.formUnion(chunk.members.union(ownSubjects))
            if chunk.actsUnnamed, ownSubjects.isEmpty { changedUnnamed = true }
        }
    }
}
