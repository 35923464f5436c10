import Foundation
import LessonFormats
import LessonModel
import LessonSyntax
import LessonWorkspace
import Testing

@testable import TestSupport

@Suite struct BankTests {
    private func read(
        _ text: String, answers: AnswerStyle? = nil, encoding: String.Encoding = .utf8
    ) throws -> Imported {
        try Imported(text, answers: answers, encoding: encoding)
    }

    @Test func aBareAlifNamesTheFirstOption() throws {
        let quiz = try read("السؤال,أ,ب,الإجابة\nأيهما ساخن؟,الشاي,الثلج,ا").quiz
        #expect(quiz.map(\.answer) == [0])
    }

    @Test(
        arguments: [
            "Is a < b?{~no =yes, شاي}", "// note\n::t::Is a < b? {\n~no\n~%100%yes, شاي\n}",
            "Is a < b?\nA. no\nB) yes, شاي\n\nanswer: b",
            "Question,Option A,OPTION B,option_c,Correct Answer\nIs a < b?,no,\"yes, شاي\",,B",
            "My quiz;;\n\nanswer;question;A;B\n;;;\nyes, شاي;Is a < b?;no;yes, شاي",
            "q\toption1\toption2\tanswer\nIs a < b?\tno\tyes, شاي\t٢",
            #"{"items": [{"question": "Is a < b?", "option10": "yes, شاي", "option2": "no", "option3": null, "option4": "", "answer": "J"}]}"#,
        ], [("\n", String.Encoding.utf8), ("\r\n", .utf16), ("\r", .utf8)])
    func everyFormGivesTheSameQuestion(
        text: String, saved: (lineEnd: String, encoding: String.Encoding)
    ) throws {
        let quiz = try read(
            text.replacingOccurrences(of: "\n", with: saved.lineEnd), encoding: saved.encoding
        ).quiz
        #expect(quiz.map(\.q) == ["<p>Is a &lt; b?</p>"])
        #expect(quiz.first?.options.map(\.text) == ["no", "yes, شاي"])
        #expect(quiz.first?.answer == 1)
    }

    private let header = "question,option1,option2,option3,answer\n"

    @Test(arguments: [
        "q,a,b,c,1",
        "q,2,4,6,2\nr,x,y,z,3",
        "q,a,b,c,0\nr,a,b,c,3",
        "q,C,Go,Swift,C",
        "q,True,False,,1\nr,True,False,,0",
        "q,Rome,Oslo,Bern,Oslo\nr,Vitamin C,Vitamin D,Vitamin A,C",
        "q,3.0,2.5,1.5,3",
    ])
    func aKeyIsNeverGuessed(rows: String) {
        #expect(throws: BankError.self) { try read(header + rows) }
    }

    @Test func oneKeyAtTheEdgeShowsHowAllAreCounted() throws {
        #expect(try read(header + "q,a,b,c,1\nr,a,b,c,0").quiz.map(\.answer) == [1, 0])
        #expect(try read(header + "q,a,b,c,1\nr,a,b,c,3").quiz.map(\.answer) == [0, 2])
    }

    @Test(arguments: [(AnswerStyle.text, 0), (.fromOne, 1), (.fromZero, 2)])
    func aStatedStyleSettlesTheKey(style: AnswerStyle, answer: Int) throws {
        #expect(try read(header + "q,2,4,6,2", answers: style).quiz.map(\.answer) == [answer])
    }

    @Test func theAnswerBesideWrongOnesIsAnOption() throws {
        let rows = (1...12).map { "Question \($0)?,2,1,,B\n" }.joined()
        let quiz = try read("Question,Correct Answer,Wrong 1,Wrong 2,Wrong 3\n" + rows).quiz
        #expect(quiz.count == 12)
        #expect(Set(quiz.map(\.answer)).count > 1)
        for question in quiz {
            #expect(question.options[question.answer].text == "2")
            #expect(question.options.map(\.text).sorted() == ["1", "2", "B"])
        }
    }

    @Test func aListOfWrongAnswersJoinsTheRightOne() throws {
        let json = #"[{"question": "q", "correct_answer": "A", "incorrect_answers": ["x", "y"]}]"#
        let question = try #require(read(json).quiz.first)
        #expect(question.options[question.answer].text == "A")
        #expect(question.options.count == 3)
    }

    @Test(arguments: [
        ("A{~a ~b}", "a broken question (no answer is right)"),
        ("B{#=1:1 =9:1}", "a question with several ranges"),
        ("C{#one}", "a broken question (\"one\" is not one clear number)"),
        ("::a::A{=a ~b}\n::b::B{=a ~b}", "a broken question"),
        ("D{=a ~b", "a broken question"),
        (#"[html]<img src\='x'>{T}"#, "a question with an image"),
    ])
    func aGIFTQuestionThatIsLeftOutIsNamed(item: String, loss: String) throws {
        let bank = try read("Fine?{T}\n\n\(item)\n\nFine too?{F}")
        #expect(bank.quiz.count == 2)
        #expect(bank.losses.count == 1)
        #expect(try #require(bank.losses.first).hasPrefix("3 left out: \(loss)"))
    }

    @Test func trueOrFalseKeepsItsFeedbackAndLosesItsScript() throws {
        let bank = try read(#"[html]<p onclick\='x'>E<script>x</script></p>{F#wrong#right}"#)
        let question = try #require(bank.quiz.first)
        #expect(question.q == "<p>E</p>")
        #expect(question.answer == 1)
        #expect(question.options.map(\.why) == ["wrong", "right"])
    }

    @Test(arguments: [
        (#""open,x,y,A"#, "a quote in its row is never closed"),
        (#"q,x,y,"A,F""#, "names no option"),
        ("q,x,y,A) and F)", "names no option"),
        ("q,x,x,A", "a broken question"),
        ("q, too,x,y,A", "more cells than the header"),
    ])
    func aRowThatIsLeftOutIsNamed(row: String, cause: String) throws {
        let sheet = try read("question,A,B,answer\n\(row)\nfine,x,y,A")
        #expect(sheet.quiz.map(\.q) == ["<p>fine</p>"])
        #expect(sheet.losses.map { $0.prefix(1) } == ["2"])
        #expect(try #require(sheet.losses.first).contains(cause))
    }

    private func expectRoundTrips(_ file: LoadedFile) throws {
        func seen(_ quiz: [Question]) -> [[String]] {
            quiz.map {
                // Where a block of code stood in the HTML is no part of what is seen.
                [
                    "\(HTMLDocument($0.q).blocks)".replacing(#/offset: Optional\(\d+\)/#, with: ""),
                    "\($0.answer)", $0.id ?? "",
                ]
                    + $0.options.flatMap { [$0.text, $0.why] }.map { "\(HTMLDocument($0).runs)" }
            }
        }
        for format in [ExportFormat.gift, .csv] {
            let text = try format.export([file], includingKey: false).text
            #expect(try seen(read(text).quiz) == seen(#require(file.lesson).quiz), "\(text)")
        }
    }

    @Test(arguments: Shared.lessons + [Project.fixturePath("lesson-1.json")])
    func exportThenImportKeepsTheQuestions(
        path: String
    ) throws {
        try expectRoundTrips(LoadedFile(Input(path: path)))
    }

    @Test(arguments: 0..<60) func specialCharactersSurvive(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let signs = [
            "{", "}", "=", "~", "#", "####", ":", "::", "\\", "\\n", "//", "->", "%50%", "[plain]",
            "'", "\"", ",", ";",
            "@", "&lt;", "&amp;", " ", "س", "\u{301}", "\n", "\n\n",
        ]
        func text(_ end: String) -> JSONValue {
            .string((0..<5).map { _ in signs.randomElement(using: &random)! }.joined() + end)
        }
        let options = (0..<3).map { JSONValue.members(["text": text("\($0)"), "why": text("x")]) }
        let question = JSONValue.members([
            "q": .string("<pre>a\(text("b").string!)</pre>"), "options": .array(options),
            "answer": .integer(Int(seed % 3)),
        ])
        try expectRoundTrips(
            load(
                JSONValue.members([
                    "id": .string("a"), "html": .string(""), "quiz": .array([question]),
                ]).compact))
    }
}
