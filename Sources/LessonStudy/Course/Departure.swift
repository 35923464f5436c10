/// How the learner leaves a reading or a quiz.
package enum Departure: Sendable {
    case next
    /// On to the next unit, without this one's quiz.
    case skip
    case back
    case quit
}
