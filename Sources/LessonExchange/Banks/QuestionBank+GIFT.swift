import LessonSyntax

extension QuestionBank {
    mutating func add(_ item: GIFTItem) {
        let general: [BankText] = item.generalFeedback.map { [$0] } ?? []
        switch item.kind {
        case .category:
            if title.isEmpty {
                title = String(item.title?.split(separator: "/").last ?? "")
            } else {
                note("this category's questions join the same quiz", at: item.line)
            }
        case .description:
            passages.append(item.stem.block)
            note(
                "text without answers goes into the lesson's body" + (item.stem.hasMedia ? ", without its image" : ""),
                at: item.line)
        case .broken:
            leaveOut(
                "a broken question (each needs one pair of { } around answers that start with = or ~, and blank lines around it but not inside)",
                at: item.line)
        case .essay, .numerical, .matching, .shortAnswer:
            leaveOut("\(item.kind == .essay ? "an" : "a") \(item.kind.rawValue) question", at: item.line)
        case .trueFalse:
            let answer: Int = item.answers[0].text.text.uppercased().hasPrefix("T") ? 0 : 1
            let choices: [Choice] = ["True", "False"].enumerated().map {
                Choice(
                    text: BankText(text: $1),
                    why: item.answers[0].feedback.dropFirst($0 == answer ? 1 : 0).prefix(1) + general)
            }
            add(item.stem, choices: choices, answer: answer, id: item.id ?? item.title, at: item.line)
        case .multipleChoice:
            let weights: [Double] = item.answers.map { $0.weight ?? ($0.isMarkedRight ? 100 : 0) }
            guard weights.count(where: { $0 >= 100 }) == 1, let answer = weights.firstIndex(where: { $0 >= 100 }) else {
                return leaveOut(
                    weights.count { $0 > 0 } > 1
                        ? "a question with several right answers (an = that is only text is written \\=)"
                        : "a broken question (no answer is right)",
                    at: item.line)
            }
            if weights.contains(where: { $0 > 0 && $0 < 100 }) {
                note("an answer with partial credit counts as wrong", at: item.line)
            }
            // A second # is part of the feedback.
            let choices: [Choice] = item.answers.map { answer in
                Choice(
                    text: answer.text,
                    why: answer.feedback.prefix(1).map {
                        BankText(text: answer.feedback.map(\.text).joined(separator: "#"), format: $0.format)
                    } + general)
            }
            add(item.stem, choices: choices, answer: answer, id: item.id ?? item.title, at: item.line)
        }
    }
}
