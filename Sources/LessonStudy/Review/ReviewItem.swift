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

extension LearnerProgress {
    /// What is due for review in a course, with the longest due first.
    public func dueItems(in outline: CourseOutline) -> [ReviewItem] {
        due(among: answeredItems(in: outline))
    }

    /// What is due for review in some lessons, with the longest due first.
    public func dueItems(in lessons: [Lesson]) -> [ReviewItem] {
        due(among: answeredItems(in: lessons))
    }

    package func answeredItems(in lessons: [Lesson]) -> [ReviewItem] {
        history.answeredItems(of: lessons) { [ItemSet($0)] }
    }

    /// Every item that has been answered, in the order in which they fall due.
    package func answeredItems(in outline: CourseOutline) -> [ReviewItem] {
        history.answeredItems(of: outline.units) { unit in
            let file = unit.load()
            let quiz = ItemSet(unit, in: file)
            let exercises = CourseExercise.all(of: unit, in: file, lesson: quiz)
            return [quiz] + exercises.filter { !$0.named.isScored }.map(\.own)
        }
    }

    /// What is due and fits today's limit. What was reviewed today already may come back freely.
    package func todaysShare(of answered: [ReviewItem]) -> [ReviewItem] {
        let dayStart = Self.startOfDay(at: now)
        var room = dailyLimit - answered.count { $0.wasReviewed(since: dayStart) }
        return due(among: answered).filter { item in
            if item.wasReviewed(since: dayStart) { return true }
            room -= 1
            return room >= 0
        }
    }

    /// In the local time zone, which only the C library knows without all of Foundation.
    private static func startOfDay(at milliseconds: Int) -> Int {
        var seconds = time_t(milliseconds / 1000)
        var local = tm()
        localtime_r(&seconds, &local)
        let sinceMidnight = Int(local.tm_hour * 3600 + local.tm_min * 60 + local.tm_sec)
        return (Int(seconds) - sinceMidnight) * 1000
    }

    private func due(among items: [ReviewItem]) -> [ReviewItem] {
        let now = now
        return items.filter { $0.isDue(at: now) }
    }
}

extension History {
    /// `load` runs on several threads, and only if anything has been answered at all.
    fileprivate func answeredItems<Source: Sendable>(
        of sources: [Source], load: @escaping @Sendable (Source) -> [ItemSet]
    ) -> [ReviewItem] {
        guard hasAnswers else { return [] }
        let recognised = sources.parallelMap { source in
            load(source).map { (set: $0, cards: cards(of: $0)) }
        }
        var items: [ReviewItem] = []
        // A question that stands in a lesson and in the final too is reviewed once.
        var seen: Set<Card> = []
        for (set, cardsByPosition) in recognised.joined() {
            for (position, cards) in cardsByPosition.enumerated() where !cards.isSubset(of: seen) {
                seen.formUnion(cards)
                let answers = answers(to: cards)
                guard set.items[position].countsInScore, let memory = Memory(after: answers) else {
                    continue
                }
                items.append(
                    ReviewItem(set: set, position: position, answers: answers, memory: memory))
            }
        }
        return items.sorted { $0.memory.due < $1.memory.due }
    }
}
