/// What a learner gave for a question or an exercise.
public struct Answer: Sendable, Equatable {
    package enum Content: Sendable, Equatable {
        case skipped
        case options([Int])
        case order([String])
        case lines([Int])
        case blanks([String])
        /// Code that passed its checks.
        case passingCode
    }

    package let content: Content

    package init(_ content: Content) { self.content = content }

    public static let skipped: Answer = Answer(.skipped)
    /// An index into the `options` of a question or a `choice` exercise, from 0.
    public static func option(_ index: Int) -> Answer { Answer(.options([index])) }
    /// Indices into the `options` of a `choice` exercise, from 0.
    public static func options(_ indices: [Int]) -> Answer { Answer(.options(indices)) }
    /// The ids of an `order` exercise's items.
    public static func order(_ ids: [String]) -> Answer { Answer(.order(ids)) }
    /// The lines picked in a `spot-bug` exercise, from 1.
    public static func lines(_ numbers: [Int]) -> Answer { Answer(.lines(numbers)) }
    /// An entry for each blank of a `fill` exercise.
    public static func blanks(_ entries: [String]) -> Answer { Answer(.blanks(entries)) }
}
