import LessonModel
import LessonStudy
import LessonSyntax
import Terminal
import Testing

@testable import LessonTerminalUI
@testable import TestSupport

/// Whatever the shuffle, giving what the key says earns full marks, in both views.
@Suite struct EveryKindTests {
    private static let scoredKinds = RandomQuestions.kinds.filter { $0 != .open }

    private func sessions(of kind: Question.Kind?) -> [(Question, QuizSession)] {
        (1...40).map { (seed: UInt64) in
            var questions = RandomQuestions(seed: seed)
            let question = questions.next(kind)
            var session = QuizSession(items: [Item(question)], seed: seed, shufflesOptions: true)
            _ = session.start()
            return (question, session)
        }
    }

    /// The place on the list of what is right for a row that is picked.
    private func rightPlace(in row: Worksheet.Row, number: Int, of question: Question) throws -> Int
    {
        if let pair = question.match?.pairs.first(where: { $0.left == row.side }) {
            return try #require(row.choices.texts.firstIndex(of: pair.right))
        }
        let answer = try #require(question.cloze).blanks[number].answers[0]
        return try #require(row.choices.readings.firstIndex(of: answer))
    }

    /// What a learner who knows the key and reads the list types.
    private func lines(for challenge: Challenge, of question: Question, byText: Bool) throws
        -> [String]
    {
        switch challenge {
        case .pick(let listing):
            let places = question.correct.compactMap(listing.shown.firstIndex)
            return [places.map(listing.labels.label).joined(separator: " ")]
        case .type(.text(let task)): return [task.accept.last ?? ""]
        case .type(.number(let task)): return [(task.value + task.tolerance).shortest]
        case .complete(let sheet):
            return try sheet.rows.enumerated().map { number, row in
                if row.choices.isEmpty { return question.cloze?.blanks[number].answers.last ?? "" }
                let place = try rightPlace(in: row, number: number, of: question)
                return byText ? row.choices.readings[place] : row.choices.labels.label(at: place)
            }
        case .arrange(let task, let shown):
            return [
                task.items.compactMap(shown.firstIndex).map { "\($0 + 1)" }.joined(separator: " ")
            ]
        case .findLines(let task): return ["\(task.bugLines[0])"]
        case .fill: return ["var", "1+2"]
        default: return []
        }
    }

    @Test(arguments: scoredKinds, [false, true])
    func inTheDialogue(kind: Question.Kind?, byText: Bool) throws {
        for (question, var session) in sessions(of: kind) {
            let challenge = try #require(session.challenge)
            var entries: [Worksheet.Entry] = []
            for line in try lines(for: challenge, of: question, byText: byText) {
                switch Reply(TypedLine(line), to: challenge, row: entries.count) {
                case .event(let event): _ = session.handle(event)
                case .row(let entry): entries.append(entry)
                default: Issue.record("\(line) is no answer to \(question)")
                }
            }
            if case .complete(let sheet) = challenge {
                _ = session.handle(.respond(sheet.response(to: entries)))
            }
            #expect(session.score.points == 1, "\(question)")
        }
    }

    @Test(arguments: [nil, Question.Kind.multiple, .text, .number, .match, .cloze, .spotBug, .fill])
    func onTheScreen(kind: Question.Kind?) throws {
        for (question, var session) in sessions(of: kind) {
            let challenge = try #require(session.challenge)
            var widget = challenge.widget
            var event: QuizEvent?
            for line in try lines(for: challenge, of: question, byText: false) {
                let typed = kind == .multiple ? line.filter { $0 != " " } : line
                for scalar in typed.unicodeScalars { _ = widget.press(.character(scalar)) }
                event = widget.submit()
            }
            // After a last pick, the learner confirms them all.
            _ = session.handle(try #require(event ?? widget.submit()))
            #expect(session.score.points == 1, "\(question)")
        }
    }

    @Test func aMatchNeverListsItsPartnersRowByRow() throws {
        for (question, session) in sessions(of: .match) {
            guard case .complete(let sheet) = session.challenge else {
                Issue.record("\(question) is not asked")
                continue
            }
            let places = try sheet.rows.map { try rightPlace(in: $0, number: 0, of: question) }
            #expect(places != Array(sheet.rows.indices))
        }
    }
}
