/// Which orders of an `OrderTask` are right, and how far a wrong one is from them.
///
/// An item is named by its place in the task's `items`. Twins are items that read the same: a
/// learner cannot tell them apart, so each may stand for any other.
struct OrderRules {
    /// How many dead ends `accepts` explores. Only a task with `after` and many twins has more.
    private static let deadEndBudget: Int = 100_800
    /// How many pairs of items `leastMoves` compares, over all ways of telling twins apart.
    private static let comparisonBudget: Int = 504_000

    /// `mustFollow[a][b]` when `b` has to come before `a`, directly or through others.
    private let mustFollow: [[Bool]]
    /// For each item, all its twins in order, itself included.
    private let twins: [[Int]]
    /// Whether only the order of `items` is right.
    private let isTotal: Bool

    init(_ task: OrderTask) {
        let looks = task.items.map(task.look)
        twins = looks.map { look in looks.indices.filter { looks[$0] == look } }
        isTotal = !task.hasConstraints
        let followsDirectly = task.items.map { later in
            task.items.map { earlier in task.after[later]?.contains(earlier) == true }
        }
        mustFollow = Self.transitiveClosure(of: followsDirectly)
    }

    /// Warshall's algorithm.
    private static func transitiveClosure(of relation: [[Bool]]) -> [[Bool]] {
        var closure = relation
        for middle in relation.indices {
            for late in relation.indices where closure[late][middle] {
                for early in relation.indices where closure[middle][early] {
                    closure[late][early] = true
                }
            }
        }
        return closure
    }

    /// Whether the order is right, for some way of telling its twins apart.
    func accepts(_ order: [Int]) -> Bool {
        if isTotal { return order.indices.allSatisfy { twins[$0].contains(order[$0]) } }
        var explored: Set<[Bool]> = []
        func canFinish(_ isPlaced: [Bool], from position: Int) -> Bool {
            guard position < order.count else { return true }
            guard explored.count < Self.deadEndBudget, explored.insert(isPlaced).inserted else {
                return false
            }
            // The learner's own pick first, so that an order that is right as it stands needs no
            // search.
            let candidates = [order[position]] + twins[order[position]]
            return candidates.contains { item in
                guard canComeNext(item, isPlaced: isPlaced) else { return false }
                var next = isPlaced
                next[item] = true
                return canFinish(next, from: position + 1)
            }
        }
        return canFinish(Array(repeating: false, count: order.count), from: 0)
    }

    private func canComeNext(_ item: Int, isPlaced: [Bool]) -> Bool {
        !isPlaced[item] && isPlaced.indices.allSatisfy { isPlaced[$0] || !mustFollow[item][$0] }
    }

    /// The fewest items that must be taken out and put back elsewhere.
    func leastMoves(toMend order: [Int]) -> Int {
        if accepts(order) { return 0 }
        if isTotal { return order.count - longestCommonSubsequence(with: order) }
        var fewest = largestMatching(amongInversionsOf: order)
        var attemptsLeft = max(1, Self.comparisonBudget / (order.count * order.count))
        func tryTwins(after start: [Int]) {
            guard start.count < order.count else {
                attemptsLeft -= 1
                fewest = min(fewest, largestMatching(amongInversionsOf: start))
                return
            }
            for item in twins[order[start.count]] where attemptsLeft > 0 && !start.contains(item) {
                tryTwins(after: start + [item])
            }
        }
        tryTwins(after: [])
        return fewest
    }

    /// How many items already stand as they do in the one right order.
    private func longestCommonSubsequence(with order: [Int]) -> Int {
        var above = Array(repeating: 0, count: order.count + 1)
        for item in order {
            var row = [0]
            for place in order.indices {
                let areTwins = twins[item].first == twins[place].first
                row.append(areTwins ? above[place] + 1 : max(above[place + 1], row[place]))
            }
            above = row
        }
        return above[order.count]
    }

    /// The items that may stay are those with no wrong pair among them. "Stands wrongly before" is
    /// a partial order, so by Dilworth's theorem the number that must move is the size of a
    /// largest matching in it.
    private func largestMatching(amongInversionsOf order: [Int]) -> Int {
        var partners = [Int?](repeating: nil, count: order.count)
        /// Finds `first` a partner, if need be by finding another for the one who has it.
        func match(_ first: Int, visited: inout Set<Int>) -> Bool {
            for second in first + 1..<order.count where mustFollow[order[first]][order[second]] {
                guard visited.insert(second).inserted else { continue }
                if let rival = partners[second], !match(rival, visited: &visited) { continue }
                partners[second] = first
                return true
            }
            return false
        }
        return order.indices.count { first in
            var visited: Set<Int> = []
            return match(first, visited: &visited)
        }
    }
}
