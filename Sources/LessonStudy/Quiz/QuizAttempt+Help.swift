import LessonModel

// Where a learner works on an item, and what they can read about it.
extension QuizAttempt {
    /// An item that was not wholly right, and where it is taught.
    package struct Miss {
        /// Its place in the quiz.
        package let index: Int
        package let section: LessonSection?
    }

    /// What the file for the current item's code is named after.
    package var workName: WorkName {
        let origin = origins[session.position]
        var name = WorkName(origin.set, history: progress?.history)
        // Code that has passed would pass again unread, so a review starts afresh.
        if purpose == .review, let history = progress?.history {
            name.round = history.answers(toItemAt: origin).count { $0.score == 1 }
        }
        return name
    }

    /// Whether the exercise that is practised is done.
    package var isDone: Bool {
        practised.flatMap { progress?.history.status(of: $0) } == .done
    }

    /// The part of a lesson that an item is most likely about.
    package func section(aboutItem index: Int) -> LessonSection? {
        let origin = origins[index]
        return Rereading(origin.set.subjects).section(about: origin.item)
    }

    /// The first few items that cost a quiz its points.
    package func misses(atMost limit: Int) -> [Miss] {
        let missed = zip(session.scoredPositions, score.items).filter { !$1.isCorrect }.prefix(
            limit)
        guard let first = missed.first else { return [] }
        let rereading = Rereading(origins[first.0].set.subjects)
        return missed.map { index, _ in
            Miss(index: index, section: rereading.section(about: origins[index].item))
        }
    }
}
