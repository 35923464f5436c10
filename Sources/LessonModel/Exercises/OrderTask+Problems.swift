import LessonSyntax

extension OrderTask {
    /// One entry of `after`: the step `later` must follow the step `earlier`.
    package struct Constraint: Sendable, Hashable {
        package let later: String
        package let earlier: String
        /// The place of `earlier` in the list of `later`.
        package let index: Int
    }

    var problems: [Item.Problem] {
        let problems = problemsOfKey
        if allStepsReadTheSame { return problems + [.stepsReadTheSame] }
        if problems.isEmpty, hasConstraints, stepThatCannotLead == nil {
            return [.constraintsOrderNothing]
        }
        return problems
    }

    /// The problems that leave it open which orders are right.
    var problemsOfKey: [Item.Problem] {
        var problems = Item.Problem.inList(items) { itemText[$0] != nil }
        problems += items.filter { itemText[$0]?.showsNothing == true }.map { .blankStep($0) }
        if items.count < 2 { problems.append(.tooFewSteps(count: items.count)) }
        if hasTooManySteps { problems.append(.tooManySteps(count: items.count)) }
        guard !after.isEmpty else { return problems }

        let places = items.firstPlaces
        problems += unknownSteps(places: places)
        // The search for cycles is too slow for a list of any length.
        return hasTooManySteps ? problems : problems + brokenConstraints(places: places)
    }

    /// A step that must follow one that reads differently. Any order is right unless there is one,
    /// and an order that starts with all that read as it does is wrong.
    var stepThatCannotLead: String? {
        guard hasConstraints else {
            let first = items.first.map(look)
            return items.dropFirst().first { look(of: $0) != first }
        }
        return items.first { later in
            constraints(on: later).contains { look(of: $0.earlier) != look(of: later) }
        }
    }

    private var hasTooManySteps: Bool { items.count > Limits.orderItems }

    private var allStepsReadTheSame: Bool {
        // An id that stands twice is a problem of its own.
        guard items.count >= 2, items[0] != items[1] else { return false }
        let first = look(of: items[0])
        return items.dropFirst().allSatisfy { look(of: $0) == first }
    }

    private func constraints(on later: String) -> [Constraint] {
        (after[later] ?? []).enumerated().map { index, earlier in
            Constraint(later: later, earlier: earlier, index: index)
        }
    }

    private func unknownSteps(places: [String: Int]) -> [Item.Problem] {
        var problems: [Item.Problem] = []
        for later in after.keys.sorted() {
            if places[later] == nil { problems.append(.unknownLaterStep(later, steps: items)) }
            for constraint in constraints(on: later) where places[constraint.earlier] == nil {
                problems.append(.unknownEarlierStep(constraint, steps: items))
            }
        }
        return problems
    }

    /// The constraints that the order of `items` does not meet. Every cycle has one.
    private func brokenConstraints(places: [String: Int]) -> [Item.Problem] {
        var problems: [Item.Problem] = []
        var inKnownCycles: Set<String> = []
        for (place, later) in items.enumerated() where places[later] == place {
            let broken = constraints(on: later).filter { constraint in
                places[constraint.earlier].map { $0 >= place } ?? false
            }
            guard !broken.isEmpty else { continue }
            let nextSteps = shortestWays(downTo: later)
            for constraint in broken {
                guard nextSteps[constraint.earlier] != nil else {
                    problems.append(.brokenConstraint(constraint))
                    continue
                }
                guard !inKnownCycles.isSuperset(of: [later, constraint.earlier]) else { continue }
                let wayBack = sequence(first: constraint.earlier) { step in
                    step == later ? nil : nextSteps[step]
                }
                let cycle = [later] + wayBack
                inKnownCycles.formUnion(cycle)
                problems.append(.constraintCycle(constraint, cycle: cycle))
            }
        }
        return problems
    }

    /// For each id that must follow `goal`, the next step on a shortest way down to it.
    private func shortestWays(downTo goal: String) -> [String: String] {
        var nextSteps = [goal: goal]
        var queue: ArraySlice<String> = [goal]
        while let current = queue.popFirst() {
            for later in items where nextSteps[later] == nil {
                guard after[later]?.contains(current) == true else { continue }
                nextSteps[later] = current
                queue.append(later)
            }
        }
        return nextSteps
    }
}
