import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import LessonSyntax

/// What a quiz says, in the dialogue and on the screen alike.
struct QuizText {
    let layout: Layout
    let items: [Item]
    let attempt: QuizAttempt

    init(_ attempt: QuizAttempt, layout: Layout) {
        self.layout = layout
        self.attempt = attempt
        items = attempt.session.items
    }

    var opening: [Line] {
        let nothing = attempt.purpose == .review ? Phrase.nothingDue : .nothingToAsk
        return layout.heading(attempt.title[layout.language], level: 1)
            + (attempt.tally.map { [Line($0.bar)] } ?? [])
            + layout.say(items.isEmpty ? nothing : .commands, .faint)
    }

    /// A grade gives no lines here, since only the front end knows the name of its file.
    func lines(for effect: QuizEffect) -> [Line] {
        switch effect {
        case .ask(let index, let challenge):
            asking(challenge, ofItem: index)
        case .hint(let hint, let number, let count):
            layout.titled(.numberedHint(number, of: count), layout.item("  ", html: hint))
        case .noMoreHints:
            layout.say(.noMoreHints)
        case .wrongCase:
            layout.say(.wrongCase, .caution)
        case .unclearNumber(let reading):
            layout.say(reading.complaint, .caution)
        case .noted(_, let entry):
            layout.titled(.yourAnswer, layout.item("  ", html: entry.escapedForHTML))
        case .grade, .report:
            []
        case .cannotGrade(let reason):
            layout.say(.cannotGrade, .caution) + layout.text(reason)
        case .studyInstead:
            layout.say(.study, .faint)
        case .judged(let judgement):
            feedback(on: judgement)
        case .explain(let index, let showsSolution):
            explanation(of: items[index], showsSolution: showsSolution)
        case .faulty(let index):
            heading(ofItem: index) + layout.say(.faultyItem, .caution)
        case .finished(let score):
            [misses(in: score), summary(of: score)].spaced
        }
    }

    func heading(ofItem index: Int) -> [Line] {
        layout.heading(name(ofItem: index), level: 2)
    }

    /// What an item is called, as in "Question 2 of 4".
    func name(ofItem index: Int) -> String {
        let language = layout.language
        if let practised = attempt.practised { return practised.named.heading[language] }
        // In a review, exercises stand among the questions and are counted with them.
        let isReview = attempt.purpose == .review
        let counter = Phrase.question(
            index + 1, of: isReview ? items.count : attempt.session.questionCount)
        guard let exercise = items[index].exercise else { return counter[language] }
        let title = Phrase.titled(.exercise, exercise.title)[language]
        return isReview ? "\(counter[language]) · \(title)" : title
    }

    /// The question, or the task with the code that it is about.
    func statement(of item: Item) -> [Line] {
        [layout.prompt(of: item), layout.material(of: item)].spaced
    }

    /// How to answer in the dialogue.
    func instructions(for challenge: Challenge) -> [Line] {
        let phrase: Phrase
        switch challenge {
        case .pick(let listing):
            phrase = listing.instruction
        case .type(let typing):
            phrase = typing.instruction
        case .complete(let sheet):
            phrase = sheet.isMatch ? .givePartners : .fillBlanks
        case .arrange(_, let shown):
            phrase = .arrange(shown.count)
        case .findLines(let task):
            phrase = .findLines(among: task.code.lines.count, isSeveral: task.hasSeveralBugLines)
        case .fill:
            phrase = .fillBlanks
        case .study:
            phrase = .study
        case .writeCode, .mendCode:
            // These depend on whether there is a file and an editor.
            return []
        }
        return layout.say(phrase, .faint)
    }

    private func asking(_ challenge: Challenge, ofItem index: Int) -> [Line] {
        let item = items[index]
        let listing: [Line]
        switch challenge {
        case .pick(let options):
            listing = layout.numbered(options.shownOptions.map(\.text), labels: options.labels)
        case .complete(let sheet) where sheet.isMatch:
            let lefts = layout.bulleted(sheet.rows.compactMap(\.side))
            let partners = sheet.rows.first.map { lines(of: $0.choices) } ?? []
            listing = [lefts, layout.titled(.partners, partners)].spaced
        case .arrange(let task, let shown):
            listing = layout.numbered(shown.compactMap { task.itemText[$0] })
        case .type, .complete, .findLines, .fill, .writeCode, .study:
            listing = []
        case .mendCode:
            // The task and its code have just been shown.
            let checks = layout.bulleted(item.exercise?.orderedLabels ?? [])
            return [layout.say(.nowMendIt, .strong), layout.titled(.checks, checks)].spaced
        }
        return [
            heading(ofItem: index), statement(of: item), listing, instructions(for: challenge),
        ].spaced
    }

    func lines(of choices: Worksheet.Choices) -> [Line] {
        layout.numbered(choices.texts, labels: choices.labels)
    }

    private func explanation(of item: Item, showsSolution: Bool) -> [Line] {
        let solution = showsSolution ? layout.solution(of: item) : []
        return [solution, layout.titled(.explanation, layout.html(item.explanation))].spaced
    }
}

extension QuizAttempt.Tally {
    var bar: String { "\(ProgressBar.blocks(done, of: total, width: 12)) \(done)/\(total)" }
}

extension OptionListing {
    fileprivate var instruction: Phrase {
        if labels == .numbers {
            return allowsSeveral ? .pickSeveral(of: shown.count) : .pickOne(of: shown.count)
        }
        let last = labels.label(at: shown.count - 1)
        return allowsSeveral ? .pickLetters : .pickLetter(from: labels.label(at: 0), to: last)
    }
}

extension Challenge.Typing {
    var instruction: Phrase {
        switch self {
        case .text(let task): task.isOutput ? .typeOutput : .typeText
        case .number: .typeNumber
        case .ownWords: .answerFreely
        }
    }
}

extension TypedNumber {
    /// Why it is asked for again.
    var complaint: Phrase {
        guard case .ambiguous(let decimal, let whole) = self else { return .typeNumber }
        return .twoNumbers(decimal, whole)
    }
}
