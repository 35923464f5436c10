import LessonModel
import LessonSyntax

extension Lesson {
    /// The same lesson with its options in another order, and its keys to match.
    func shufflingOptions(seed: UInt64) -> Lesson {
        // Each lesson of a course gets orders of its own.
        var random = SeededRandom(seed: seed ^ StableHash(of: [id, title]).value)
        var lesson = self
        for index in quiz.indices {
            lesson.quiz[index].task = Item(quiz[index]).shuffledTask(using: &random)
        }
        for index in practice.indices {
            lesson.practice[index].task = Item(practice[index]).shuffledTask(using: &random)
        }
        if let exercise { lesson.exercise?.task = Item(exercise).shuffledTask(using: &random) }
        return lesson
    }
}

extension Item {
    /// Options that name each other keep their order, as they do in a quiz.
    fileprivate func shuffledTask(using random: inout SeededRandom) -> Task {
        guard problems.isEmpty, fixedLabels == nil else { return task }
        let order = random.shuffle(Array(options.indices))
        let places = order.firstPlaces
        let shuffled = order.map { [options] in options[$0] }
        let keyed = task.keyedOptions.compactMap { places[$0] }
        switch task {
        case .singleChoice:
            return Question(q: prompt, options: shuffled, answer: keyed[0]).task
        case .multiple:
            return Question.multiple(q: prompt, options: shuffled, correct: keyed).task
        case .choice(var choice):
            choice.options = order.map { [ids = choice.options] in ids[$0] }
            return .choice(choice)
        case .text, .number, .match, .cloze, .open:
            return task
        case .order, .spotBug, .fill, .swift, .external, .unknown:
            return task
        }
    }
}

extension MatchTask {
    /// The partners to offer, in an order that the seed picks.
    func offeredTexts(seed: UInt64?) -> [String] {
        guard let seed else { return offeredTexts }
        let all = partners
        var random = SeededRandom(seed: seed ^ StableHash(of: all).value)
        let offered = offeredPartners
        let inKeyOrder = offered.filter(pairs.indices.contains).sorted()
        return Self.disguising(random.shuffle(offered), beside: inKeyOrder).map { all[$0] }
    }
}

extension OrderTask {
    /// A wrong order that the seed picks.
    func scrambled(seed: UInt64?) -> [String] {
        guard let seed else { return scrambled }
        var random = SeededRandom(
            seed: seed ^ StableHash(of: items.compactMap { itemText[$0] }).value)
        return wrongOrder(using: &random) ?? scrambled
    }
}
