import LessonModel
import LessonSyntax

extension BankQuestion {
    /// Makes it a cloze whose gaps are the embedded answers of its prompt.
    mutating func askEmbeddedAnswers(ofMoodle: Bool = false) throws(Unfit) {
        let (text, gaps) = EmbeddedAnswer.gaps(in: prompt.text)
        prompt.text = text
        try ask(ofMoodle ? gaps.map(\.asMoodleShowsIt) : gaps)
    }

    /// The prompt has a `BankText.blankMark` for each gap.
    mutating func ask(_ written: [EmbeddedAnswer]) throws(Unfit) {
        let gaps = withoutNeedlessCase(written)
        guard !gaps.isEmpty else { throw .broken("its text has no embedded answer") }
        // What a blank cannot do, a question of another kind can.
        if gaps.count == 1, [.number, .pickSeveral, .typedWithCase].contains(gaps[0].kind) {
            prompt.text = prompt.text.replacing(bytes: BankText.blankMark, with: "_____")
            switch gaps[0].kind {
            case .number: try askForNumber(gaps[0].answers)
            case .pickSeveral: try askToPickSeveral(of: gaps[0].answers)
            case .typed, .typedWithCase, .pickOne: try askToType(gaps[0].answers, caseCounts: true)
            }
            return
        }
        var blanks: [Blank] = []
        for (number, gap) in zip(1..., gaps) {
            let firstComment = comments.count
            defer {
                for index in firstComment..<comments.count where gaps.count > 1 {
                    comments[index].blank = number
                }
            }
            switch gap.kind {
            case .typed: blanks.append(try typedBlank(gap.answers))
            case .typedWithCase:
                changes.append("case does not count in a blank")
                blanks.append(try typedBlank(gap.answers))
            case .number: blanks.append(try numberBlank(gap.answers))
            case .pickOne: blanks.append(try pickedBlank(gap.answers))
            case .pickSeveral: throw Unfit("a cloze with a gap that takes several options")
            }
        }
        task = .cloze(blanks)
    }

    /// In a block of code, a blank's language may see to its case by itself.
    private func withoutNeedlessCase(_ gaps: [EmbeddedAnswer]) -> [EmbeddedAnswer] {
        guard gaps.contains(where: { $0.kind == .typedWithCase }) else { return gaps }
        let pieces = prompt.text.split(
            separator: Character(BankText.blankMark), omittingEmptySubsequences: false)
        let text = pieces.enumerated().map { $0 == 0 ? String($1) : "{{\($0 - 1)}}\($1)" }.joined()
        let blanks = gaps.map { _ in ClozeTask.Blank(answers: ["A"]) }
        let asked = Question.cloze(ClozeTask(blanks: blanks), q: text).asCommonKind
        return zip(gaps, asked.cloze?.blanks ?? blanks).map { gap, blank in
            guard gap.kind == .typedWithCase, blank.caseCounts else { return gap }
            return EmbeddedAnswer(kind: .typed, answers: gap.answers)
        }
    }
}
