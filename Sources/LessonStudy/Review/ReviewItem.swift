import LessonModel
import LessonPlatform
import LessonSyntax
import LessonWorkspace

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

    /// Whether it is ever asked again. Writing a whole program again is no way to review.
    package var isReviewed: Bool {
        switch item.task {
        case .singleChoice, .multiple, .text, .number, .match, .cloze: true
        case .choice, .order, .spotBug, .fill: true
        case .open, .swift, .external, .unknown: false
        }
    }

    package func isDue(at time: Int) -> Bool {
        isReviewed && memory.due <= time
    }

    /// A line of plain text that says which item this is.
    package var summary: String {
        let title = item.exercise?.title ?? ""
        return (title.isBlank ? HTMLDocument(item.shownPrompt).reading : title).abridged(to: 70)
    }
}

extension LearnerProgress {
    /// What is due for review in a course, with the longest due first.
    public func dueItems(in outline: CourseOutline) -> [ReviewItem] {
        due(among: answeredItems(in: outline))
    }

    /// What is due for review in some lessons, with the longest due first.
    public func dueItems(in lessons: [Lesson]) -> [ReviewItem] {
        due(among: history.answeredItems(of: lessons) { ItemSet($0) })
    }

    /// Every item that has been answered, in the order in which they fall due.
    package func answeredItems(in outline: CourseOutline) -> [ReviewItem] {
        history.answeredItems(of: outline.units) { ItemSet($0, in: LoadedFile($0.edition.input)) }
    }

    private func due(among items: [ReviewItem]) -> [ReviewItem] {
        let now = now
        return items.filter { $0.isDue(at: now) }
    }
}

extension History {
    /// `load` runs on several threads, and only if anything has been answered at all.
    fileprivate func answeredItems<Source: Sendable>(
        of sources: [Source], load: @escaping @Sendable (Source) -> ItemSet
    ) -> [ReviewItem] {
        guard hasAnswers else { return [] }
        let recognised = sources.parallelMap { source in
            let set = load(source)
            return (set: set, cards: cards(of: set))
        }
        var items: [ReviewItem] = []
        // A question that stands in a lesson and in the final too is reviewed once.
        var seen: Set<Card> = []
        for (set, cardsByPosition) in recognised {
            for (position, cards) in cardsByPosition.enumerated() where !cards.isSubset(of: seen) {
                seen.formUnion(cards)
                let answers = answers(to: cards)
                guard set.items[position].isScorable, let memory = Memory(after: answers) else {
                    continue
                }
                items.append(
                    ReviewItem(set: set, position: position, answers: answers, memory: memory))
            }
        }
        return items.sorted { $0.memory.due < $1.memory.due }
    }
}
