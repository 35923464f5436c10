/// Blocks that share names, directly or through others, and so are always in a program together.
///
/// It is a union-find structure, which keeps the traits of each group at its root.
struct BlockGroups: Sendable {
    private var parents: [Int: Int] = [:]
    private var traits: [Int: Traits] = [:]

    /// Stands for all ambient blocks, which every later program has.
    private static let ambient: Int = -1

    mutating func add(_ block: BoundBlock) {
        var joined = block.ownTraits
        for need in block.needs.union(block.isAmbient ? [Self.ambient] : []) {
            let root = root(of: need)
            guard root != block.index else { continue }
            joined.formUnion(traits.removeValue(forKey: root) ?? [])
            parents[root] = block.index
        }
        traits[block.index] = joined
    }

    mutating func noteGap(in block: Int) {
        traits[root(of: block), default: []].insert(.hasGaps)
    }

    mutating func traits(ofProgramNeeding needs: Set<Int>) -> Traits {
        Traits(needs.union([Self.ambient]).map { traits[root(of: $0)] ?? [] })
    }

    private mutating func root(of block: Int) -> Int {
        let path = Array(sequence(first: block) { [parents] in parents[$0] })
        let root = path[path.count - 1]
        for step in path.dropLast() { parents[step] = root }
        return root
    }
}
