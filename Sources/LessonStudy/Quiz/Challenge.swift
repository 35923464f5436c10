import LessonModel

/// What a learner is asked for right now, with all that it takes to show it.
package enum Challenge: Sendable, Equatable {
    case pick(OptionListing)
    /// One line to type.
    case type(Typing)
    case complete(Worksheet)
    /// `shown` holds the steps' ids in the wrong order that they start in.
    case arrange(OrderTask, shown: [String])
    case findLines(SpotBugTask)
    /// `entries` are those of the blanks before the one that is asked for.
    case fill(FillTask, entries: [String])
    case writeCode(starter: String)
    /// Mend a bug that has been found. Finding it has earned the point, so this is practice.
    case mendCode(starter: String)
    /// Try an exercise that is shown and not scored.
    case study

    /// What one typed line is to be.
    package enum Typing: Sendable, Equatable {
        case text(TextTask)
        case number(NumberTask)
        /// It is not scored.
        case ownWords
    }

    /// How an item starts, or `nil` if it is too faulty to be asked.
    init?(opening item: Item, shufflesOptions: Bool, random: inout SeededRandom) {
        let fixedLabels = item.fixedLabels
        func shuffle(_ indices: [Int]) -> [Int] {
            shufflesOptions && fixedLabels == nil ? random.shuffle(indices) : indices
        }
        func listing(allowsSeveral: Bool) -> OptionListing {
            OptionListing(
                item.options, shown: shuffle(Array(item.options.indices)),
                allowsSeveral: allowsSeveral, labels: fixedLabels ?? .numbers)
        }

        switch item.task {
        case .external(let task) where item.interpretedLanguage != nil:
            self = .writeCode(starter: task.starterText)
        case .external, .unknown:
            self = .study
        case _ where !item.problems.isEmpty:
            return nil
        case .multiple:
            self = .pick(listing(allowsSeveral: true))
        case .text(let task):
            self = .type(.text(task))
        case .number(let task):
            self = .type(.number(task))
        case .open:
            self = .type(.ownWords)
        case .match(let task):
            self = .complete(Worksheet(task, shuffle: shuffle))
        case .cloze(let task):
            self = .complete(Worksheet(task, shuffle: shuffle))
        case .singleChoice:
            self = .pick(listing(allowsSeveral: false))
        case .choice(let task):
            self = .pick(listing(allowsSeveral: task.multiple))
        case .order(let task):
            guard let shown = task.wrongOrder(using: &random) else { return nil }
            self = .arrange(task, shown: shown)
        case .spotBug(let task):
            self = .findLines(task)
        case .fill(let task):
            self = .fill(task, entries: [])
        case .swift(let task):
            self = .writeCode(starter: task.starter)
        }
    }

    /// The code to start from, where the learner works in a file.
    package var starter: String? {
        switch self {
        case .writeCode(let starter), .mendCode(let starter): starter
        case .pick, .type, .complete, .arrange, .findLines, .fill, .study: nil
        }
    }

    /// Whether it leaves the score as it is.
    var isPractice: Bool {
        switch self {
        case .mendCode, .study: true
        case .type(let typing): typing == .ownWords
        case .pick, .complete, .arrange, .findLines, .fill, .writeCode: false
        }
    }
}

/// An item's options, in the order in which they are shown.
package struct OptionListing: Sendable, Equatable {
    /// In the file's order.
    package let options: [Option]
    /// Indices into `options`, from the top of the list.
    package let shown: [Int]
    package let allowsSeveral: Bool
    package let labels: OptionLabels

    package init(
        _ options: [Option], shown: [Int]? = nil, allowsSeveral: Bool,
        labels: OptionLabels = .numbers
    ) {
        self.labels = labels
        self.options = options
        self.shown = shown ?? Array(options.indices)
        self.allowsSeveral = allowsSeveral
    }

    package var shownOptions: [Option] { shown.map { options[$0] } }
}

extension SpotBugTask {
    /// Whether more than one line has to be picked.
    package var hasSeveralBugLines: Bool { Set(bugLines).count > 1 }
}
