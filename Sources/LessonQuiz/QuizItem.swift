import LessonModel

/// One thing that a quiz asks.
package enum QuizItem: Sendable, Equatable {
    case question(Question)
    case exercise(Exercise)

    package var exercise: Exercise? { if case .exercise(let exercise) = self { exercise } else { nil } }
    package var question: Question? { if case .question(let question) = self { question } else { nil } }
    package var kind: String { exercise?.kind.rawValue ?? "question" }

    /// The options of a question or a `choice` exercise, in the file's order.
    package var options: [Option] {
        switch self {
        case .question(let question): question.options
        case .exercise(let exercise):
            exercise.choice.map { task in task.options.compactMap { task.optionText[$0] } } ?? []
        }
    }

    /// The indices of the options that the key names.
    package var keyedOptions: [Int] {
        switch self {
        case .question(let question): [question.answer]
        case .exercise(let exercise):
            exercise.choice.map { task in task.options.indices.filter { task.correct.contains(task.options[$0]) } }
                ?? []
        }
    }

    /// A `spot-bug` exercise that ends once the bug is found, and anything else as it is.
    package var withoutMending: QuizItem {
        guard var exercise, var task = exercise.spotBug else { return self }
        task.checks = []
        exercise.task = .spotBug(task)
        return .exercise(exercise)
    }

    package var isScorable: Bool {
        switch self {
        case .question(let question): question.isScorable
        case .exercise(let exercise): exercise.isScorable
        }
    }

    /// What an answer earns by the key alone, without running any code.
    func points(for answer: Answer) -> Double {
        switch (self, exercise?.task, answer.content) {
        case (.question(let question), _, .options(let picked)):
            picked.count == 1 && question.isRight(picked[0]) ? 1 : 0
        case (_, .choice(let task), .options(let picked)):
            picked.allSatisfy(task.options.indices.contains) && task.isRight(picked.map { task.options[$0] }) ? 1 : 0
        case (_, .order(let task), .order(let ids)): task.credit(for: ids)
        case (_, .spotBug(let task), .lines(let lines)): task.isRight(lines) ? 1 : 0
        case (_, .fill(let task), .blanks(let entries)): task.isRight(entries) ? 1 : 0
        default: 0
        }
    }
}

extension Lesson {
    package var quizItems: [QuizItem] { quiz.map(QuizItem.question) + (exercise.map { [.exercise($0)] } ?? []) }

    /// Scores one answer for each question and then one for the exercise. Those left out count as skipped.
    ///
    /// An item with a faulty key is left out of the total, and so is an exercise whose code would have to run.
    public func score(_ answers: [Answer]) -> Score {
        var (items, unscored): ([Score.Item], [String]) = ([], [])
        for (index, item) in quizItems.enumerated() {
            let answer: Answer = index < answers.count ? answers[index] : .skipped
            let points: Double = item.isScorable ? item.points(for: answer) : 0
            let hasUnlistedEntry: Bool =
                item.exercise?.fill?.checks.isEmpty == false && points == 0 && answer != .skipped
            if !item.isScorable || item.exercise?.swift != nil || hasUnlistedEntry {
                unscored.append(item.kind)
            } else {
                items.append(Score.Item(kind: item.kind, points: points))
            }
        }
        return Score(items: items, unscored: unscored)
    }
}
