/// Options of which exactly one is right: what a question without a kind asks.
package struct SingleChoiceTask: Sendable, Hashable {
    package let options: [Option]
    /// An index into `options`.
    package let answer: Int

    /// The first option whose `why` says that it is the right one.
    private var optionMarkedCorrect: Int? { options.firstIndex(where: \.isMarkedCorrect) }

    /// An option that reads the same as the right one is right too.
    package func isRight(_ index: Int) -> Bool {
        guard options.indices.contains(index), options.indices.contains(answer) else {
            return false
        }
        return options[index].look == options[answer].look
    }

    var problems: [Item.Problem] {
        var problems: [Item.Problem] = []
        if options.count < 2 { problems.append(.tooFewOptions(count: options.count)) }
        guard options.indices.contains(answer) else {
            // Without options, no index could be right.
            if answer < 0 || !options.isEmpty {
                problems.append(
                    .answerOutOfRange(answer, count: options.count, marked: optionMarkedCorrect))
            }
            return problems
        }
        if !options[answer].hasReading { problems.append(.unreadableAnswer(index: answer)) }
        if !options[answer].isMarkedCorrect, let marked = optionMarkedCorrect {
            problems.append(.answerContradictsWhy(answer, marked: marked))
        }
        return problems
    }
}
