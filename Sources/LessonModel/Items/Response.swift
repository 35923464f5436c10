/// What a learner gave. `Answer` is its public face, so that a new case breaks no client.
package enum Response: Sendable, Equatable {
    case skipped
    /// Indices into the item's options, in the file's order.
    case options([Int])
    /// The ids of the steps.
    case order([String])
    /// Line numbers, from 1.
    case lines([Int])
    /// An entry for each blank.
    case blanks([String])
    /// What was typed, for a text, a number or an open question.
    case text(String)
    /// For each pair in the file's order, an index into the partners.
    case partners([Int])
    /// Code that passed its checks.
    case passingCode
}
