import LessonSyntax

/// Which orders of an `OrderTask` are right, and how far a wrong one is from them. Items are places in `items`.
struct OrderRules {
    /// `mustFollow[a][b]` when `b` has to come before `a`, directly or through others.
    private var mustFollow: [[Bool]]
    /// For each item, all the items that read the same, itself included.
    private let twins: [[Int]]
    private let isTotal: Bool

    /// How many ways of telling twins apart are tried. Only an exercise with `after` and many twins has more.
    private static let searchBudget: Int = 5040

    init(_ task: OrderTask) {
        let places: Range<Int> = task.items.indices
        let readings: [String] = task.items.map { task.itemText[$0].map { HTMLDocument($0).reading } ?? $0 }
        twins = places.map { place in places.filter { readings[$0] == readings[place] } }
        isTotal = !task.hasConstraints
        mustFollow = task.items.map { id in task.items.map { task.after[id]?.contains($0) ?? false } }
        for middle in places where !isTotal {
            for late in places where mustFollow[late][middle] {
                for early in places where mustFollow[middle][early] { mustFollow[late][early] = true }
            }
        }
    }

    func accepts(_ order: [Int]) -> Bool {
        if isTotal { return order.indices.allSatisfy { twins[$0].contains(order[$0]) } }
        var deadEnds: Set<[Bool]> = []
        func canFinish(_ placed: [Bool], from position: Int) -> Bool {
            guard position < order.count else { return true }
            guard deadEnds.count < Self.searchBudget * 20, deadEnds.insert(placed).inserted else { return false }
            // The learner's own pick first, so that an order that is right as it stands needs no search.
            return ([order[position]] + twins[order[position]]).contains { item in
                guard !placed[item], placed.indices.allSatisfy({ placed[$0] || !mustFollow[item][$0] }) else {
                    return false
                }
                var next: [Bool] = placed
                next[item] = true
                return canFinish(next, from: position + 1)
            }
        }
        return canFinish(order.map { _ in false }, from: 0)
    }

    /// The fewest items that must be taken out and put back elsewhere.
    func leastMoves(toMend order: [Int]) -> Int {
        if accepts(order) { return 0 }
        if isTotal { return order.count - longestCommonRun(order) }
        var (best, budget): (Int, Int) = (order.count, max(1, Self.searchBudget * 100 / (order.count * order.count)))
        func tryReadings(_ start: [Int]) {
            guard start.count < order.count else {
                budget -= 1
                best = min(best, largestMatching(amongInversionsOf: start))
                return
            }
            for item in twins[order[start.count]] where budget > 0 && !start.contains(item) {
                tryReadings(start + [item])
            }
        }
        tryReadings([])
        return min(best, largestMatching(amongInversionsOf: order))
    }

    private func longestCommonRun(_ order: [Int]) -> Int {
        var above: [Int] = Array(repeating: 0, count: order.count + 1)
        for item in order {
            var row: [Int] = [0]
            for place in order.indices {
                row.append(twins[item][0] == twins[place][0] ? above[place] + 1 : max(above[place + 1], row[place]))
            }
            above = row
        }
        return above[order.count]
    }

    /// The items that may stay are those with no wrong pair among them. "Stands wrongly before" is a partial order,
    /// so by Dilworth's theorem the number that must move is the size of a largest matching in it.
    private func largestMatching(amongInversionsOf order: [Int]) -> Int {
        var partner: [Int?] = order.map { _ in nil }
        func match(_ first: Int, _ visited: inout Set<Int>) -> Bool {
            for second in first + 1..<order.count where mustFollow[order[first]][order[second]] {
                guard visited.insert(second).inserted, partner[second].map({ match($0, &visited) }) ?? true else {
                    continue
                }
                partner[second] = first
                return true
            }
            return false
        }
        return order.indices.count { first in
            var visited: Set<Int> = []
            return match(first, &visited)
        }
    }
}
