import LessonModel

/// What a response earned, and what to show of the key beside it.
package struct Judgement: Sendable, Equatable {
    /// The judgement in a word.
    package enum Verdict: Sendable {
        case right, partlyRight, wrong, skipped
    }

    /// The part of the key that is worth showing.
    package enum Correction: Sendable, Equatable {
        case nothing
        case options(OptionMarks)
        /// `differsInCase` is set where that is all that is wrong.
        case entry(EntryMark, differsInCase: Bool)
        case rows([EntryMark])
        case order(OrderTask)
        case bugLines([Int])
    }

    /// The item's place in the quiz.
    package let item: Int
    package let response: Response
    package let points: Double
    package let hintsUsed: Int
    package let correction: Correction

    package var verdict: Verdict {
        if response == .skipped { return .skipped }
        if points == 1 { return .right }
        return points > 0 ? .partlyRight : .wrong
    }
}

/// The options to show after an answer. Each is an index into the listing's options.
package struct OptionMarks: Sendable, Equatable {
    package let listing: OptionListing
    /// Picked, and not right.
    package let wrong: [Int]
    package let right: [Int]
    /// Right too, where several were to be picked and these were not.
    package let missed: [Int]

    init(_ listing: OptionListing, picked: [Int], keyed: [Int], isRight: Bool) {
        self.listing = listing
        let keyed = listing.shown.filter(Set(keyed).contains)
        let strays = Set(picked).subtracting(keyed)
        let passedOver = Set(keyed).subtracting(picked)
        // A twin of the right option was right, and its own `why` would say otherwise.
        wrong = isRight ? [] : picked.filter(strays.contains)

        let canBeMissed = keyed.count > 1 && !isRight && !picked.isEmpty
        right = canBeMissed ? keyed.filter { !passedOver.contains($0) } : keyed
        missed = canBeMissed ? keyed.filter(passedOver.contains) : []
    }
}

extension Judgement.Correction {
    init(of response: Response, to challenge: Challenge, item: Item, isRight: Bool) {
        switch challenge {
        case .pick(let listing):
            let picked = if case .options(let picked) = response { picked } else { [Int]() }
            var keyed = item.task.keyedOptions
            if case .multiple(let task) = item.task { keyed = task.rightOptions }
            self = .options(OptionMarks(listing, picked: picked, keyed: keyed, isRight: isRight))
        case .type(let typing):
            let entry = if case .text(let entry) = response { entry } else { String?.none }
            self.init(of: entry, to: typing, isRight: isRight)
        case .complete(let sheet):
            self = .rows(sheet.marks(for: response))
        case .arrange(let task, _):
            self = isRight ? .nothing : .order(task)
        case .findLines(let task):
            self = isRight ? .nothing : .bugLines(Set(task.bugLines).sorted())
        case .fill(let task, _):
            let entries = if case .blanks(let entries) = response { entries } else { [String]() }
            let marks = task.blanks.enumerated().map { index, blank in
                let entry = entries.dropFirst(index).first
                return EntryMark(
                    typed: entry, accepted: blank.answers,
                    isRight: entry.map { task.match($0, inBlank: index) } == .right, isCode: true,
                    index: index)
            }
            self = isRight ? .nothing : .rows(marks)
        case .writeCode, .mendCode, .study:
            self = .nothing
        }
    }

    private init(of entry: String?, to typing: Challenge.Typing, isRight: Bool) {
        switch typing {
        case .text(let task):
            let mark = EntryMark(
                typed: entry, accepted: task.accept, isRight: isRight, isCode: task.matcher.isCode)
            self = .entry(mark, differsInCase: entry.map(task.match) == .wrongCase)
        case .number(let task):
            let mark = EntryMark(
                typed: entry, accepted: [task.written], isRight: isRight, isCode: true)
            self = .entry(mark, differsInCase: false)
        case .ownWords:
            self = .nothing
        }
    }
}
