/// A chunk with each of its names tied to the declaration that it means.
struct BoundChunk: Sendable {
    var id: ChunkID
    let chunk: Chunk
    /// The code of the block that it was written in.
    let code: String
    /// Whether it is an earlier block's declaration, made again for this block.
    var isCopy: Bool = false
    var declared: [String: Symbol] = [:]
    var used: [String: Symbol] = [:]
    /// The names that the lesson has not declared: the library's, or mistakes.
    var unbound: Set<String> = []
    /// The lesson's own type that an attachment belongs to.
    var subject: Symbol?

    /// Whether it attaches to anything but a type of its own block.
    var attachesOutside: Bool { chunk.kind == .attachment && subject?.block != id.block }

    /// Whether it adds an overload to a function of an earlier block's, or of the library's.
    var overloadsOutside: Bool {
        chunk.kind == .function
            && declared.values.contains { $0.block != id.block || $0.isNamedAsLibraryFunction }
    }

    /// Whether other blocks in its program are touched by it, even if they were not meant to see it.
    var sticksOut: Bool { attachesOutside || overloadsOutside }

    /// Whether it could change the meaning of earlier code, which has these words.
    func reachesBack(to words: Set<String>) -> Bool {
        if overloadsOutside { return declared.keys.contains(where: words.contains) }
        return attachesOutside && (chunk.actsUnnamed || !chunk.members.isDisjoint(with: words))
    }
}

/// A block as it stands among the others: what it needs, and what it may do to them.
struct BoundBlock: Sendable {
    let index: Int
    let source: Script.Block
    /// Its copies, and then those of its own chunks that are compiled.
    var chunks: [BoundChunk]
    /// Whether ``Reading/asWritten`` would give other code.
    var hasOtherReading: Bool = false
    /// Its own, and those of all earlier blocks that it needs.
    var traits: Traits = []
    /// Whether it could change the meaning of an earlier block in the same program.
    var reachesBack: Bool = false
    /// Whether it uses a name whose latest declaration had to be left out.
    var isInDoubt: Bool = false

    var ownTraits: Traits { Traits(chunks.map(\.chunk.traits)) }
    var sticksOut: Bool { chunks.contains(where: \.sticksOut) }

    /// The earlier blocks whose declarations it names.
    var needs: Set<Int> {
        let symbols = chunks.flatMap { Array($0.used.values) + $0.declared.values }
        return Set(symbols.map(\.block)).subtracting([index])
    }

    /// Whether later blocks can depend on it without using any name that it uses or declares.
    var isAmbient: Bool {
        ownTraits.contains(.touchesTheWorld)
            || chunks.contains { $0.chunk.kind == .attachment && $0.subject == nil }
    }

    func isVisible(from later: BoundBlock) -> Bool {
        source.isBuiltUpon && (source.aside == nil || source.aside == later.source.aside)
    }
}
