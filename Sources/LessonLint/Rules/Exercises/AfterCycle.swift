import LessonModel
import LessonSyntax

extension Rule {
    static let afterCycle: Rule = Rule(
        name: "after-cycle", severity: .error,
        summary: "The constraints of `after` go round in a circle.",
        reason: "No order is right.",
        examples: [.ordering(bad: #"{"a": [▸"b"], "b": ["a"]}"#, good: #"{"b": ["a"]}"#)],
        check: .exercise { exercise, findings in
            for constraint in exercise.brokenConstraints {
                guard let cycle = constraint.cycle else { continue }
                findings.add(
                    "\"after\" has a cycle: " + cycle.map(\.quoted).joined(separator: " follows "),
                    help: "Remove one of these constraints.", at: constraint.node)
            }
        })
}

/// A constraint that the order of `items` does not meet. Every cycle has one.
struct BrokenConstraint {
    let item: String
    let earlier: String
    let node: JSONNode
    let cycle: [String]?
}

extension Located<Exercise> {
    var brokenConstraints: [BrokenConstraint] {
        guard let task = value.order, !task.after.isEmpty, task.items.count <= Limits.orderItems else { return [] }
        let places: [String: Int] = Dictionary(zip(task.items, 0...)) { first, _ in first }
        var inCycles: Set<String> = []
        return task.items.enumerated().filter { places[$1] == $0 }.flatMap { place, item in
            // For each id that must follow `item`, the next step on a shortest way down to it.
            var steps: [String: String] = [item: item]
            var queue: ArraySlice<String> = [item]
            while let current = queue.popFirst() {
                for later in task.items where steps[later] == nil && task.after[later]?.contains(current) == true {
                    steps[later] = current
                    queue.append(later)
                }
            }
            return (task.after[item] ?? []).enumerated().compactMap { index, earlier -> BrokenConstraint? in
                guard places[earlier] ?? -1 >= place else { return nil }
                let way: [String]? =
                    steps[earlier] == nil ? nil : Array(sequence(first: earlier) { $0 == item ? nil : steps[$0] })
                if way != nil, inCycles.contains(item), inCycles.contains(earlier) { return nil }
                inCycles.formUnion(way ?? [])
                return BrokenConstraint(
                    item: item, earlier: earlier, node: self["after"][item][index], cycle: way.map { [item] + $0 })
            }
        }
    }
}
