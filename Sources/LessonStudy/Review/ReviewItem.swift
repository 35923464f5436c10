import LessonModel
import LessonSyntax

/// An item that has been answered, and how well it is remembered.
public struct ReviewItem: Sendable {
    package let set: ItemSet
    /// The item's place in its set.
    package let position: Int
    /// Oldest first.
    package let answers: [History.PastAnswer]
    package let memory: Memory

    /// The question or the exercise.
    public var item: Item { self.set.items[position] }

    /// How many of the answers were not wholly right.
    package var misses: Int { answers.count { $0.score < 1 } }

    /// Whether it was missed in one of the last two tries.
    package var isWeak: Bool { answers.suffix(2).contains { $0.score < 1 } }

    /// Whether it is asked again. Code is only written again until it is solved without a hint.
    package var isReviewed: Bool {
        switch item.task {
        case .singleChoice, .multiple, .text, .number, .match, .cloze: true
        case .choice, .order, .spotBug, .fill: true
        case .swift, .external: answers.last.map { $0.score < 1 || $0.hints > 0 } ?? false
        case .open, .unknown: false
        }
    }

    /// Whether it was answered at or after this time, and not for the first time.
    func wasReviewed(since time: Int) -> Bool {
        answers.dropFirst().last.map { $0.time >= time } ?? false
    }

    package func isDue(at time: Int) -> Bool {
        isReviewed && memory.due <= time
    }

    package var summary: String { item.summary }
}

extension Item {
    /// A line of plain text that says which item this is.
    package var summary: String {
        let title = exercise?.title ?? ""
        return (title.isBlank ? HTMLDocument(shownPrompt).reading : title).abridged(to: 70)
    }
}
