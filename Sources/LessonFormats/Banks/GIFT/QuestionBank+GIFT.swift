import LessonSyntax

extension QuestionBank {
    mutating func addGIFT(_ text: String) {
        for item in GIFTItem.items(in: text) {
            switch item.kind {
            case .category: enterCategory(item.title ?? "")
            case .description: addPassage(item.stem, at: item.line)
            default: add(at: item.line) { () throws(Unfit) in try item.question() }
            }
        }
    }
}

extension GIFTItem {
    fileprivate func question() throws(Unfit) -> BankQuestion {
        var question = BankQuestion(id: id ?? title, prompt: stem)
        question.explanation = generalFeedback ?? .empty
        question.tags = tags
        if hasBracesAsText {
            question.changes.append("braces that hold no answers are kept as text")
        }
        let weighted = answers.map(\.weighted)
        switch kind {
        case .trueFalse:
            let feedback = answers[0].feedback + [.empty, .empty]
            question.askTruth(
                answers[0].truth == true, whenRight: feedback[1], whenWrong: feedback[0])
        case .multipleChoice: try askToPick(weighted, in: &question)
        case .shortAnswer:
            question.changes += doubtsOfSigns
            try question.askToType(weighted, caseCounts: false)
        case .numerical: try question.askForNumber(weighted)
        case .matching: question.task = .match(pairs)
        case .essay: question.task = .open(sample: .empty)
        case .cloze: try question.ask(gaps)
        case .broken, .category, .description:
            throw .broken(
                "each needs a pair of { } around answers that start with = or ~, "
                    + "and blank lines around it but not inside")
        }
        return question
    }

    /// With a word processor's sign in the place of GIFT's, any question is one to type.
    private var doubtsOfSigns: [String] {
        let texts = answers.map(\.text.text)
        let spellings = Set(texts.map { $0.filter { !$0.isWhitespace } })
        if spellings.count > 1, texts.allSatisfy({ $0.includes("→") }) {
            return ["its answers are typed, since a pair takes -> and not →"]
        }
        return ["˜", "∼", "～"].filter { sign in
            texts.contains { $0.dropFirst().contains(Character(sign)) }
        }
        .map { "its answer is typed, since a wrong option takes ~ and not \($0)" }
    }

    private func askToPick(_ weighted: [WeightedAnswer], in question: inout BankQuestion)
        throws(Unfit)
    {
        let right = weighted.filter(\.isRight)
        let isWeightedOnly = !answers.contains(where: \.isMarkedRight)
        if isWeightedOnly, right.count != 1 || weighted.contains(where: { $0.weight < 0 }) {
            try question.askToPickSeveral(of: weighted)
        } else if right.count > 1, let stemWithBlank {
            // Any one of them is right, as in a blank.
            question.prompt = stemWithBlank
            question.task = .cloze([try question.pickedBlank(weighted)])
        } else {
            try question.askToPickOne(of: weighted)
        }
    }
}
