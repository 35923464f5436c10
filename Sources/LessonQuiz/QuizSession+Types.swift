import LessonModel

extension QuizSession {
    /// What the learner is asked for right now.
    package enum Challenge: Sendable, Equatable {
        /// `shown` holds the options' indices in the order in which they are listed.
        case pick(shown: [Int], isMultiple: Bool)
        case arrange(shown: [String])
        case findLines(count: Int)
        /// `entries` are those of the blanks before the one that is asked for.
        case fill(entries: [String])
        /// A `swift` exercise, or the mending of a bug that has been found.
        case writeCode(starter: String)
        /// An exercise that LessonKit shows and does not score.
        case study
    }

    package enum Event: Sendable, Equatable {
        case answer(Answer)
        /// The entry for the next blank.
        case entry(String)
        /// The entries for all the blanks, which replace any so far.
        case entries([String])
        /// The verdict on code: on what the learner wrote, or on what a `grade` effect asked for.
        case graded(passed: Bool)
        /// This machine cannot grade code.
        case cannotGrade
        case hint
        case skip
        case quit
    }

    package enum Effect: Sendable, Equatable {
        /// A new item starts, or the next stage of one.
        case ask(item: Int, Challenge)
        case hint(String, number: Int, of: Int)
        case noMoreHints
        /// The entry is right but for its case, so the blank is asked for again.
        case wrongCase
        /// Grade this code against the current exercise, and answer with `graded` or `cannotGrade`.
        case grade(code: String)
        case judged(Judgement)
        /// The exercise is over, so its solution and explanation may be shown.
        case explain(item: Int, showsSolution: Bool)
        /// The item's key is faulty, so it is left out.
        case faulty(item: Int)
        case finished(Score)
    }

    package struct Judgement: Sendable, Equatable {
        package let item: Int
        package let challenge: Challenge
        package let answer: Answer
        package let points: Double
        package let hintsUsed: Int
    }
}
