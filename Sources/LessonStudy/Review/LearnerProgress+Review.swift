import LessonModel
import LessonPlatform
import LessonWorkspace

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
