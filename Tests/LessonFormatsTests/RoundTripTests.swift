import Foundation
import LessonFormats
import LessonModel
import LessonSyntax
import LessonWorkspace
import Testing

@testable import TestSupport

@Suite struct RoundTripTests {
    private static let commonKinds: [Question.Kind?] = [
        nil, .multiple, .text, .number, .match, .cloze, .order, .open,
    ]

    private func export(_ quiz: [Question], as format: ExportFormat) throws -> Export {
        let json = try JSONEncoder().encode(Lesson(id: "a", html: "", quiz: quiz))
        return try format.export([load(String(decoding: json, as: UTF8.self))], includingKey: false)
    }

    private func random(_ kind: Question.Kind?) -> [Question] {
        var questions = RandomQuestions(seed: 11)
        return (1...30).map { _ in questions.next(kind) }
    }

    /// The question, its key and its feedback.
    private func facts(_ question: Question) -> [String] {
        var html =
            [question.q, question.explanation] + question.options.flatMap { [$0.text, $0.why] }
        html += question.match.map { $0.pairs.map(\.left) + $0.partners } ?? []
        html += question.order.map { task in task.items.compactMap { task.itemText[$0] } } ?? []
        let keys: [Any?] = [question.correct, question.text, question.number, question.cloze]
        // The lesson's category comes back as a tag.
        let tags = question.tags.filter { $0 != "a" }
        return [Item(question).kind] + tags + html.map(\.look) + keys.map { "\($0 ?? "")" }
    }

    @Test(
        arguments: [
            #"{"kind": "cloze", "q": "&#123;{0}} and &#123;{5}} hold {{0}}.", "blanks": [{"answers": ["x"]}]}"#,
            #"{"kind": "fill", "q": "Print {{0}} and {{5}}.", "template": "{{0}}", "blanks": [{"answers": ["x"]}]}"#,
        ], [ExportFormat.moodle, .csv])
    func bracesThatAreTextBecomeNoBlank(question: String, format: ExportFormat) throws {
        let file = load(#"{"id": "a", "html": "", "quiz": [\#(question)]}"#)
        let back = try Imported(format.export([file], includingKey: false).text).only()
        #expect(back.cloze?.blanks.map(\.answers) == [["x"]])
        #expect(back.q.placeholders.count == 1)
        #expect(HTMLDocument(back.q).reading.contains("{{0}} and {{5}}"))
    }

    @Test(arguments: commonKinds, [ExportFormat.moodle, .csv])
    func everyKindComesBackWhole(kind: Question.Kind?, format: ExportFormat) throws {
        let quiz = random(kind)
        let back = try Imported(export(quiz, as: format).text)
        #expect(back.losses + back.notes == [])
        for (read, written) in zip(back.quiz, quiz) {
            #expect(facts(read) == facts(written))
            #expect(read.hints.map(\.look) == written.hints.map(\.look))
            #expect(read.sample?.look == written.sample?.look)
        }
        #expect(back.quiz.count == quiz.count)
    }

    @Test(arguments: [nil, Question.Kind.multiple, .text, .number, .match, .open])
    func whatGIFTHoldsComesBack(kind: Question.Kind?) throws {
        let quiz = random(kind)
        let held = quiz.filter { !"\($0.text?.accept ?? [])".contains("->") }
        let written = try export(quiz, as: .gift)
        #expect(written.losses.count { $0.contains("left out:") } == quiz.count - held.count)
        #expect(try Imported(written.text).quiz.map(facts) == held.map(facts))
    }

    @Test func aClozeWithOneBlankIsAMissingWordInGIFT() throws {
        let cloze = Question.cloze(.init(blanks: [.init(answers: ["tea"])]), q: "<p>Hot {{0}}.</p>")
        let back = try Imported(export([cloze], as: .gift).text).only()
        #expect(back.q == "<p>Hot _____.</p>")
        #expect(back.text?.accept == ["tea"])
    }

    @Test func aGapWhoseOptionsAreAllRightIsStillPickedInGIFT() throws {
        let blank = ClozeTask.Blank(answers: ["as", "like"], options: ["as", "like"])
        let cloze = Question.cloze(.init(blanks: [blank]), q: "<p>Hot {{0}} tea.</p>")
        let back = try Imported(export([cloze], as: .gift).text).only()
        #expect(back.cloze?.blanks.map(\.options) == [["as", "like"]])
    }

    @Test func ourOwnKindsKeepTheirKeyAsCommonOnes() throws {
        let quiz = [random(.fill)[0], random(.spotBug)[0]]
        let written = try export(quiz, as: .moodle)
        let back = try Imported(written.text).quiz
        #expect(back[0].cloze?.blanks.map(\.answers) == quiz[0].fill?.blanks.map(\.answers))
        #expect(back[1].correct.map { $0 + 1 } == quiz[1].spotBug?.bugLines)
        #expect(written.losses.count == 2)
    }

    @Test func whatAFormatCannotHoldIsListed() throws {
        let kinds = LoadedFile(Input(path: Project.fixturePath("kinds-1.json")))
        let losses = try ExportFormat.gift.export([kinds], includingKey: false).losses
        let expected = [
            "question 6: left out: a text with several blanks, which --to moodle can hold",
            "question 7: left out: the format has no \"order\" question",
            "question 3: the hints are left out",
            "questions 1, 2: the options may be shuffled",
            "question 10: the sample answer is left out",
            "question 9: the fill becomes a cloze, whose answers are compared as text",
            "question 8: the spot-bug becomes a choice among its lines",
            "question 9: case does not count in the blank",
        ]
        #expect(losses == expected.map { "\(kinds.input.path): \($0)" })
    }

    @Test(arguments: [ExportFormat.moodle, .gift, .csv, .anki])
    func picturesAndLinksToFilesAreListedAsLost(format: ExportFormat) throws {
        let options = [Option(text: "<img src='a.png' alt='A'>"), Option(text: "b")]
        let question = Question(q: "See <a href='a.csv'>this</a>.", options: options, answer: 0)
        let losses = try export([question], as: format).losses.joined()
        #expect(losses.contains("question 1: pictures become"))
        #expect(losses.contains("question 1: of a link to a file"))
    }
}
