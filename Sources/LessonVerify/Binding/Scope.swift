/// What the blocks so far have left for the next one.
struct Scope: Sendable {
    /// The declaration that a name means now. A function may have several, which are overloads.
    struct Entry: Sendable {
        let symbol: Symbol
        var chunks: [BoundChunk]

        var kind: Chunk.Kind { chunks[0].chunk.kind }
        var isType: Bool { kind == .type || kind == .alias }
    }

    /// A type or a function that did not compile, perhaps for want of what a later block declares.
    struct Unfinished: Sendable {
        let declaration: BoundChunk
        let missing: Set<String>
    }

    private(set) var entries: [String: Entry] = [:]
    /// Extensions and operators, by the name of the type that they belong to.
    private(set) var attachments: [String: [BoundChunk]] = [:]
    /// The attachments of types that have been replaced, oldest first.
    private(set) var leftBehind: [BoundChunk] = []
    private(set) var unfinished: [String: Unfinished] = [:]
    /// Whether any name has been declared a second time.
    private(set) var hasReplacements: Bool = false
    private var groups: BlockGroups = .init()
    private var doubtfulNames: Set<String> = []
    private var doubtfulMembers: Set<String> = []

    /// The traits of the program that would run `block`.
    mutating func traits(of block: BoundBlock) -> Traits {
        block.ownTraits.union(groups.traits(ofProgramNeeding: block.needs))
    }

    func isInDoubt(_ chunk: Chunk) -> Bool {
        chunk.mentions.contains { doubtfulNames.contains($0.name) }
            || !chunk.words.isDisjoint(with: doubtfulMembers)
    }

    /// Takes in the chunks of `block`, and notes what its other chunks would have done.
    mutating func add(_ block: BoundBlock) {
        groups.add(block)
        for bound in block.chunks where bound.chunk.kind != .attachment { declare(bound) }
        for bound in block.chunks where bound.chunk.kind == .attachment {
            guard let type = bound.subject?.name ?? bound.chunk.subjects.first else { continue }
            attachments[type, default: []].append(bound)
        }
        let snippet = block.source.snippet
        let present = Set(block.chunks.filter { !$0.isCopy }.map(\.id.index))
        for (index, chunk) in snippet.chunks.enumerated() where !present.contains(index) {
            let id = ChunkID(block: block.index, index: index)
            noteAbsence(
                of: BoundChunk(id: id, chunk: chunk, code: snippet.code),
                mayBeFinished: !block.source.unusable.contains(index))
        }
    }

    private mutating func declare(_ bound: BoundChunk) {
        let isInDoubt = isInDoubt(bound.chunk)
        for (name, symbol) in bound.declared {
            unfinished[name] = nil
            if entries[name]?.symbol == symbol {
                entries[name]?.chunks.append(bound)
            } else {
                if entries[name] != nil { hasReplacements = true }
                let orphans = attachments.removeValue(forKey: name) ?? []
                if !bound.isCopy { leftBehind += orphans.filter { $0.subject != nil } }
                entries[name] = Entry(symbol: symbol, chunks: [bound])
                doubtfulNames.remove(name)
            }
            if isInDoubt { doubtfulNames.insert(name) }
        }
    }

    private mutating func noteAbsence(of absent: BoundChunk, mayBeFinished: Bool) {
        let chunk = absent.chunk
        let mentioned = chunk.mentions.map(\.name)
        let declared = chunk.declarations.map(\.name)
        doubtfulNames.formUnion(declared)
        if chunk.kind == .attachment { doubtfulMembers.formUnion(chunk.members) }

        // Printing changes no value.
        let hasEffects = chunk.runs && mentioned.first != "print"
        for name in declared + chunk.subjects + (hasEffects ? mentioned : []) {
            if let entry = entries[name] { groups.noteGap(in: entry.symbol.block) }
        }

        guard mayBeFinished, !chunk.runs, let name = declared.first, entries[name] == nil else {
            return
        }
        let missing = Set(mentioned.filter { entries[$0] == nil && $0 != name })
        unfinished[name] = Unfinished(declaration: absent, missing: missing)
    }
}
