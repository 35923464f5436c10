import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import LessonSyntax

/// What a quiz says, in the dialogue and on the screen alike.
struct QuizText {
    let layout: Layout
    let items: [Item]
    private let questionCount: Int
    private let title: Phrase
    let hasPassMark: Bool

    init(_ attempt: QuizAttempt, layout: Layout) {
        self.layout = layout
        items = attempt.session.items
        questionCount = attempt.session.questionCount
        title = attempt.title
        hasPassMark = attempt.hasPassMark
    }

    var opening: [Line] {
        layout.heading(title[layout.language], level: 1)
            + layout.say(items.isEmpty ? .nothingToAsk : .commands, .faint)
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
            summary(of: score)
        }
    }

    func heading(ofItem index: Int) -> [Line] {
        guard let exercise = items[index].exercise else {
            let heading = Phrase.question(index + 1, of: questionCount)
            return layout.heading(heading[layout.language], level: 2)
        }
        return layout.heading(Phrase.titled(.exercise, exercise.title)[layout.language], level: 2)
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
        case .text: .typeText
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
