/// The first blocks of a script, bound one after another.
struct BoundScript: Sendable {
    private(set) var blocks: [BoundBlock] = []
    private var scope: Scope = .init()
    /// The scope at the end of the body, which each aside starts from.
    private var bodyScope: Scope?
    private var aside: Int?
    /// All the words of the blocks so far.
    private var words: Set<String> = []

    /// Binds the block that comes next, without adding it.
    mutating func bindNext(_ block: Script.Block, standing: Standing) -> BoundBlock {
        if block.aside != aside {
            bodyScope = bodyScope ?? scope
            scope = bodyScope ?? scope
            aside = block.aside
        }
        var bound = bind(block, without: standing.broken, reading: standing.reading)
        bound.traits = scope.traits(of: bound)
        bound.reachesBack = bound.chunks.contains { $0.reachesBack(to: words) }
        bound.isInDoubt = block.snippet.chunks.contains(where: scope.isInDoubt)
        return bound
    }

    /// Adds what ``bindNext(_:standing:)`` gave. Later blocks do not see its suspect chunks.
    mutating func append(_ bound: BoundBlock, standing: Standing) {
        if bound.source.isBuiltUpon {
            let absent = standing.broken.union(standing.suspects)
            scope.add(
                standing.suspects.isEmpty
                    ? bound : bind(bound.source, without: absent, reading: standing.reading))
        }
        for part in bound.chunks { words.formUnion(part.chunk.words) }
        blocks.append(bound)
    }

    private func bind(_ block: Script.Block, without absent: Set<Int>, reading: Reading)
        -> BoundBlock
    {
        BlockBinder.bind(
            block, at: blocks.count, without: block.unusable.union(absent), reading: reading,
            in: scope)
    }

    /// These blocks and all that they need, in order.
    ///
    /// A block needs the ambient ones and those whose names it uses. It also needs whichever else
    /// use these names, since they may have changed a value or extended a type.
    func blocks(neededBy wanted: [Int]) -> [BoundBlock] {
        guard let last = wanted.last else { return [] }
        // The body is visible from anywhere, so one block of each aside is enough to ask.
        let viewers = Dictionary(wanted.map { (blocks[$0].source.aside, blocks[$0]) }) { $1 }
        let visible = blocks[..<last].filter { block in
            block.isVisible(from: viewers[block.source.aside] ?? blocks[last])
        }
        var neighbours: [Int: [Int]] = [:]
        for block in visible + wanted.map({ blocks[$0] }) {
            for need in block.needs {
                neighbours[block.index, default: []].append(need)
                neighbours[need, default: []].append(block.index)
            }
        }
        var found = Set(wanted + visible.filter(\.isAmbient).map(\.index))
        var waiting = Array(found)
        while let index = waiting.popLast() {
            waiting += (neighbours[index] ?? []).filter { found.insert($0).inserted }
        }
        return found.sorted().map { blocks[$0] }
    }
}

/// What the compiler has shown of a block so far.
struct Standing: Sendable {
    var reading: Reading = .refreshed
    /// The chunks that do not compile, and those that use them.
    var broken: Set<Int> = []
    /// The chunks that probably do not compile. They are tried, but later blocks do not see them.
    var suspects: Set<Int> = []
    /// Why the block does not compile.
    var faults: [CodeFault] = []
    /// Its faults in ``Reading/refreshed``, which say more than those in the other reading.
    var firstFaults: [CodeFault] = []
    /// Whether the compiler crashed on it or ran out of time.
    var isUndecided: Bool = false
    /// The chunks of earlier blocks that do not compile in one program with this block.
    var omissions: Omissions = .init()

    var compiles: Bool { faults.isEmpty && !isUndecided }
}

/// Chunks that are left out of a program, with all that uses them.
struct Omissions: Sendable {
    private(set) var chunks: Set<ChunkID> = []
    private var lost: Set<Symbol> = []

    mutating func add(_ added: some Sequence<ChunkID>, spreadingThrough blocks: [BoundBlock]) {
        chunks.formUnion(added)
        for block in blocks {
            // A chunk may use a later one of its own block, so one pass is not enough.
            var count: Int
            repeat {
                count = lost.count
                for bound in block.chunks
                where chunks.contains(bound.id) || bound.used.values.contains(where: lost.contains)
                {
                    chunks.insert(bound.id)
                    lost.formUnion(bound.declared.values)
                }
            } while count != lost.count
        }
    }

    /// A name that `block` takes from an earlier chunk which is left out.
    func name(missedBy block: BoundBlock) -> String? {
        block.chunks.flatMap(\.used.values)
            .filter { lost.contains($0) && $0.block != block.index }.map(\.name).min()
    }
}
