import LessonSyntax

extension Item {
    /// A reason why an item cannot be asked or scored.
    ///
    /// The quiz skips an item that has any, and the linter reports each as an error. An `index` is
    /// the place of the faulty value in its list, from 0.
    package enum Problem: Sendable, Hashable {
        /// A value that scoring needs is missing, of the wrong type, or given twice.
        case damaged
        /// A question has neither text nor a picture.
        case blankQuestion

        // MARK: Options

        case tooFewOptions(count: Int)
        /// `marked` is the option whose `why` says that it is the right one.
        case answerOutOfRange(Int, count: Int, marked: Int?)
        case answerContradictsWhy(Int, marked: Int)
        /// A right option has nothing to read, so a pick cannot be compared with it.
        case unreadableAnswer(index: Int)

        case correctOutOfRange(Int, index: Int, count: Int)
        /// The `why` of an option that is not among several right ones says that it is right.
        case markedNotKeyed(index: Int)

        // MARK: Typed answers and pairs

        case nothingAccepted
        /// There are no pairs, or all the partners read the same.
        case nothingToMatch
        case blankSide(MatchTask.Side, index: Int)

        // MARK: Options and steps that have ids

        case repeatedID(String, index: Int)
        case idWithoutText(String, index: Int)

        // MARK: Choices

        case noCorrectOption
        case correctNotAnOption(String, index: Int, options: [String])
        case severalCorrectWithoutMultiple(count: Int)
        /// The `why` of an option that is not in `correct` says that it is right.
        case correctContradictsWhy(marked: String)

        // MARK: Orderings

        case tooFewSteps(count: Int)
        case tooManySteps(count: Int)
        case blankStep(String)
        case stepsReadTheSame
        /// `after` only orders steps that read the same, so any order is right.
        case constraintsOrderNothing
        /// A key of `after` is not among the steps.
        case unknownLaterStep(String, steps: [String])
        case unknownEarlierStep(OrderTask.Constraint, steps: [String])
        /// The order of the steps, which is shown as the right one, breaks the constraint.
        case brokenConstraint(OrderTask.Constraint)
        /// Each id of `cycle` must follow the next, and the last is the first.
        case constraintCycle(OrderTask.Constraint, cycle: [String])

        // MARK: Bugs to spot

        case noBugLines
        case bugLineOutOfRange(Int, index: Int, lineCount: Int)
        case blankBugLine(Int, index: Int)

        // MARK: Blanks to fill

        case noBlanks
        case blankWithoutPlaceholder(Int)
        case blankWithoutAnswers(Int)
        case placeholderWithoutBlank(Placeholder, blankCount: Int)
        case blankWithOneOption(Int)
        /// None of a blank's options is among its answers.
        case answerNotOffered(blank: Int)

        // MARK: Code to write

        case noChecks
        case unrunnableCheck(String, index: Int)
    }

    /// Every reason why the item cannot be asked or scored. It is worked out on each call.
    package var problems: [Problem] {
        var problems = problemsOfTask
        if isDamaged { problems.append(.damaged) }
        if isQuestion, prompt.showsNothing { problems.append(.blankQuestion) }
        return problems
    }

    /// Whether the item is of a scored kind, and has no problems.
    package var isScorable: Bool { task.isScored && problems.isEmpty }

    private var problemsOfTask: [Problem] {
        switch task {
        case .singleChoice(let task): task.problems
        case .multiple(let task): task.problems
        case .text(let task): task.problems
        case .number(let task): task.problems
        case .match(let task): task.problems
        case .cloze(let task): task.problems(in: prompt)
        case .choice(let task): task.problems
        case .order(let task): task.problems
        case .spotBug(let task): task.problems
        case .fill(let task): task.problems
        case .swift(let task): task.problems
        case .open, .external, .unknown: []
        }
    }
}

extension Item.Problem {
    /// The problems of a list of ids, each of which must stand once and have a text.
    static func inList(_ ids: [String], hasText: (String) -> Bool) -> [Item.Problem] {
        var problems: [Item.Problem] = []
        var seen = Set<String>(minimumCapacity: ids.count)
        for (index, id) in ids.enumerated() {
            if !seen.insert(id).inserted { problems.append(.repeatedID(id, index: index)) }
            if !hasText(id) { problems.append(.idWithoutText(id, index: index)) }
        }
        return problems
    }

    /// The problems of checks, each of which must have something to run.
    package static func inChecks(_ checks: [Check]) -> [Item.Problem] {
        checks.enumerated().compactMap { index, check in
            check.isRunnable ? nil : .unrunnableCheck(check.id, index: index)
        }
    }
}

extension String {
    /// Whether this HTML has neither text nor a picture.
    var showsNothing: Bool { !opensWithVisibleText && HTMLDocument(self).showsNothing }
}
