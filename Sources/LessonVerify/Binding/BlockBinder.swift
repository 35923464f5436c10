/// Ties the names in one block to their declarations, in it or before it.
struct BlockBinder {
    private let index: Int
    private let block: Script.Block
    private let scope: Scope
    private var own: [BoundChunk] = []
    private var copies: [BoundChunk] = []
    /// The symbols that the block and its copies declare.
    private var symbols: [String: Symbol] = [:]
    /// For each variable that replaces something, the chunk that declares it.
    private var replacingVariables: [String: Int] = [:]

    /// In an extension of a type of the library's, these are that type's own.
    private static let libraryMembers: Set<String> = [
        "count", "first", "last", "isEmpty", "indices", "description", "keys", "values", "min",
        "max", "sorted", "reversed", "filter", "map", "contains", "index", "prefix", "suffix",
        "startIndex", "endIndex", "magnitude", "rounded", "Element", "Index", "Key", "Value",
    ]

    /// Binds the block as if it had only the chunks that are not in `excluded`.
    static func bind(
        _ block: Script.Block, at index: Int, without excluded: Set<Int>, reading: Reading,
        in scope: Scope
    ) -> BoundBlock {
        var binder = BlockBinder(index: index, block: block, scope: scope)
        let snippet = block.snippet
        for (number, chunk) in snippet.chunks.enumerated() where !excluded.contains(number) {
            let id = ChunkID(block: index, index: number)
            binder.own.append(BoundChunk(id: id, chunk: chunk, code: snippet.code))
        }
        return binder.bind(reading)
    }

    private init(index: Int, block: Script.Block, scope: Scope) {
        self.index = index
        self.block = block
        self.scope = scope
    }

    private mutating func bind(_ reading: Reading) -> BoundBlock {
        declareOwnNames()
        let overloads = survivingOverloads
        let refreshed = reading == .refreshed ? outOfDate(beside: overloads) : []
        copies = overloads + refreshed
        for (number, copy) in copies.enumerated() {
            copies[number].id = ChunkID(block: index, index: block.snippet.chunks.count + number)
            copies[number].isCopy = true
            for name in copy.chunk.declarations.map(\.name) {
                symbols[name] = Symbol(name: name, block: index)
            }
        }
        let chunks =
            copies.map { reading == .refreshed ? bindingUses(declaring($0)) : declaring($0) }
            + own.map { bindingUses(declaring($0)) }
        return BoundBlock(
            index: index, source: block, chunks: chunks,
            hasOtherReading: !copies.isEmpty && reading == .refreshed)
    }

    // MARK: Declarations

    private mutating func declareOwnNames() {
        for bound in own {
            for name in bound.chunk.declarations.map(\.name) {
                let earlier = scope.entries[name]
                if let earlier, joins(bound.chunk, earlier) {
                    symbols[name] = symbols[name] ?? earlier.symbol
                    continue
                }
                symbols[name] = Symbol(name: name, block: index)
                if earlier != nil, bound.chunk.kind == .variable, replacingVariables[name] == nil {
                    replacingVariables[name] = bound.id.index
                }
            }
        }
    }

    /// Whether a declaration stands beside an earlier one of its name, rather than in its place.
    ///
    /// An overload with the same labels could capture earlier calls, so it starts a new symbol.
    private func joins(_ chunk: Chunk, _ earlier: Scope.Entry) -> Bool {
        if chunk.kind == .guarding { return true }
        return chunk.kind == .function && earlier.kind == .function
            && earlier.chunks.allSatisfy { $0.chunk.labels != chunk.labels }
    }

    /// The earlier overloads of each function that has a new symbol, but for those replaced.
    private var survivingOverloads: [BoundChunk] {
        let functions = own.map(\.chunk).filter { $0.kind == .function }
        let signatures = Set(functions.map(\.signature))
        let names = Set(functions.flatMap(\.declarations).map(\.name)).sorted()
        let renewed = names.filter { symbols[$0]?.block == index }
        let earlier = renewed.compactMap { scope.entries[$0] }.flatMap(\.chunks)
        return earlier.filter {
            $0.chunk.kind == .function && !signatures.contains($0.chunk.signature)
        }
    }

    private func outOfDate(beside overloads: [BoundChunk]) -> [BoundChunk] {
        var replaced: [String: Bool] = [:]
        for chunk in own.map(\.chunk) {
            for name in chunk.declarations.map(\.name)
            where symbols[name]?.block == index && !comesTooLateForCopies(name) {
                replaced[name] = chunk.kind == .type || chunk.kind == .alias
            }
        }
        let chunks = (own + overloads).map(\.chunk)
        return Refresh(of: chunks, replacing: replaced, in: scope).declarations
    }

    /// Whether an earlier function may be called before this new variable has its value.
    private func comesTooLateForCopies(_ name: String) -> Bool {
        guard let position = replacingVariables[name] else { return false }
        return own.prefix { $0.id.index <= position }.contains { bound in
            bound.chunk.runs
                && bound.chunk.mentions.contains { scope.entries[$0.name]?.kind == .function }
        }
    }

    private func declaring(_ unbound: BoundChunk) -> BoundChunk {
        var bound = unbound
        for name in bound.chunk.declarations.map(\.name) { bound.declared[name] = symbols[name] }
        return bound
    }

    // MARK: Uses

    private func bindingUses(_ unbound: BoundChunk) -> BoundChunk {
        var bound = unbound
        bound.used = [:]
        bound.unbound = []
        let members = members(inForceIn: bound.chunk)
        for name in bound.chunk.mentions.map(\.name) where !members.contains(name) {
            bound.used[name] = symbol(named: name, in: bound)
            if bound.used[name] == nil { bound.unbound.insert(name) }
        }
        bound.subject = bound.chunk.subjects.first(where: isLessonType).flatMap { bound.used[$0] }
        return bound
    }

    private func symbol(named name: String, in user: BoundChunk) -> Symbol? {
        let earlier = scope.entries[name]?.symbol
        guard let position = replacingVariables[name] else { return symbols[name] ?? earlier }
        // Up to and in `let n = n + 1`, the name means the earlier variable.
        let isBefore =
            user.isCopy
            ? comesTooLateForCopies(name) : user.chunk.runs && user.id.index <= position
        return isBefore ? earlier : symbols[name]
    }

    /// An alias does not count, since it may stand for a type of the library's.
    private func isLessonType(_ name: String) -> Bool {
        parts(ofType: name).contains { $0.kind == .type }
    }

    /// The declaration of a type and its extensions.
    private func parts(ofType name: String) -> [Chunk] {
        let here = (copies + own).map(\.chunk).filter {
            $0.hasMembers && ($0.declarations.first?.name ?? $0.subjects.first) == name
        }
        guard symbols[name] == nil else { return here }
        let earlier = (scope.entries[name]?.chunks ?? []) + (scope.attachments[name] ?? [])
        return here + earlier.map(\.chunk).filter(\.hasMembers)
    }

    /// The members that a type or an extension has from its other parts and from its parents.
    private func members(inForceIn chunk: Chunk) -> Set<String> {
        guard chunk.hasMembers, let name = chunk.declarations.first?.name ?? chunk.subjects.first
        else { return [] }
        var members = isLessonType(name) ? [] : Self.libraryMembers
        var seen: Set = [name]
        var waiting = [name]
        while let type = waiting.popLast() {
            for part in parts(ofType: type) {
                members.formUnion(part.members)
                waiting += part.parents.filter { seen.insert($0).inserted }
            }
        }
        return members.subtracting(seen)
    }
}
