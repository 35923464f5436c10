extension String {
    /// Those of `parts` whose bytes occur in the text. It is read once, however many there are.
    package func includedParts(among parts: [String]) -> Set<String> {
        var tree = PrefixTree()
        let lastNodes = parts.map { tree.insert($0) }
        let isReached = withBytes(tree.nodesReached)
        return Set(zip(parts, lastNodes).filter { isReached[$1] }.map(\.0))
    }
}

/// Texts as paths of bytes from one root. Those that start alike share their first nodes.
private struct PrefixTree {
    private struct Step: Hashable {
        let node: Int
        let byte: UInt8
    }

    private static let root: Int = 0

    private var nextNode: [Step: Int] = [:]
    /// At most places of a text no path starts, and this says so without hashing.
    private var isFirstByte: [Bool] = .init(repeating: false, count: 256)

    private var nodeCount: Int { nextNode.count + 1 }

    /// Returns the node that the text's last byte leads to.
    mutating func insert(_ text: String) -> Int {
        if let first = text.utf8.first { isFirstByte[Int(first)] = true }
        var node = Self.root
        for byte in text.utf8 {
            let step = Step(node: node, byte: byte)
            node = nextNode[step] ?? nodeCount
            nextNode[step] = node
        }
        return node
    }

    /// For each node, whether the path to it occurs anywhere in `bytes`.
    func nodesReached(in bytes: Bytes) -> [Bool] {
        var isReached = [Bool](repeating: false, count: nodeCount)
        isReached[Self.root] = true
        for start in bytes.indices where isFirstByte[Int(bytes[start])] {
            var node = Self.root
            for byte in bytes[start...] {
                guard let next = nextNode[Step(node: node, byte: byte)] else { break }
                isReached[next] = true
                node = next
            }
        }
        return isReached
    }
}
