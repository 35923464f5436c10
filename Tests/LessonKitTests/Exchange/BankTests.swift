import Foundation
import LessonExchange
import LessonLoading
import LessonModel
import LessonSyntax
import Testing

@Suite struct BankTests {
    private func read(_ text: String, answers: AnswerStyle? = nil, encoding: String.Encoding = .utf8) throws -> (
        quiz: [Question], losses: [String]
    ) {
        let source = SourceText(decoding: Array(text.data(using: encoding)!))
        let bank = try QuestionBank(
            source, as: #require(QuestionBank.Format(of: source, named: "bank.txt")), answers: answers)
        let json = bank.lesson(id: "a", language: nil).compact
        #expect(diagnose(json).filter { $0.severity == .error } == [])
        return (
            try decode(json, as: Lesson.self).quiz, bank.remarks.filter(\.isLoss).map { "\($0.line) \($0.message)" }
        )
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
    func everyFormGivesTheSameQuestion(text: String, saved: (lineEnd: String, encoding: String.Encoding)) throws {
        let quiz = try read(text.replacingOccurrences(of: "\n", with: saved.lineEnd), encoding: saved.encoding).quiz
        #expect(
            quiz.map { [$0.q] + $0.options.map(\.text) + ["\($0.answer)"] } == [
                ["<p>Is a &lt; b?</p>", "no", "yes, شاي", "1"]
            ])
    }

    @Test func aKeyIsNeverGuessed() throws {
        let header = "question,option1,option2,option3,answer\n"
        for rows in [
            "q,a,b,c,1", "q,2,4,6,2\nr,x,y,z,3", "q,a,b,c,0\nr,a,b,c,3", "q,C,Go,Swift,C",
            "q,True,False,,1\nr,True,False,,0", "q,Rome,Oslo,Bern,Oslo\nr,Vitamin C,Vitamin D,Vitamin A,C",
            "q,3.0,2.5,1.5,3",
        ] {
            #expect(throws: QuestionBank.Failure.self) { try read(header + rows) }
        }
        #expect(try read(header + "q,a,b,c,1\nr,a,b,c,0").quiz.map(\.answer) == [1, 0])
        #expect(try read(header + "q,a,b,c,1\nr,a,b,c,3").quiz.map(\.answer) == [0, 2])
        #expect(
            try [AnswerStyle.text, .fromOne, .fromZero].map {
                try read(header + "q,2,4,6,2", answers: $0).quiz[0].answer
            } == [0, 1, 2])
    }

    @Test func theAnswerBesideWrongOnesIsAnOption() throws {
        let rows = (1...12).map { "Question \($0)?,2,1,,B\n" }.joined()
        let quiz = try read("Question,Correct Answer,Wrong 1,Wrong 2,Wrong 3\n" + rows).quiz
        #expect(quiz.count == 12 && Set(quiz.map(\.answer)).count > 1)
        #expect(
            quiz.allSatisfy { $0.options[$0.answer].text == "2" && $0.options.map(\.text).sorted() == ["1", "2", "B"] })
        let listed = try read(#"[{"question": "q", "correct_answer": "A", "incorrect_answers": ["x", "y"]}]"#).quiz
        #expect(listed.map { [$0.options[$0.answer].text, "\($0.options.count)"] } == [["A", "3"]])
    }

    @Test func nothingIsDroppedSilently() throws {
        let gift = try read(
            "A{=a =b ~c}\n\nB{}\n\nC{=a->b =c->d}\n\nD{=a ~b\n\n[html]<img src\\='x'>{T}\n\n[html]<p onclick\\='x'>E<script>x</script></p>{F#wrong#right}"
        )
        #expect(
            zip(
                gift.losses,
                [
                    "1 left out: a question with several", "3 left out: an essay", "5 left out: a matching",
                    "7 left out: a broken", "9 left out: a question with an image",
                ]
            ).allSatisfy { $0.hasPrefix($1) } && gift.losses.count == 5)
        #expect(
            gift.quiz.map { [$0.q, "\($0.answer)"] + $0.options.map(\.why) } == [["<p>E</p>", "1", "wrong", "right"]])
        let sheet = try read("question,A,B,answer\n\"open,x,y,A\nq,x,y,\"A,B\"\nq,x,x,A\nq, too,x,y,A\nfine,x,y,A")
        #expect(sheet.losses.map { $0.prefix(1) } == ["2", "3", "4", "5"] && sheet.quiz.count == 1)
    }

    private func expectRoundTrips(_ file: LoadedFile) throws {
        func seen(_ quiz: [Question]) -> [[String]] {
            quiz.map {
                ["\(HTMLDocument($0.q).blocks)", "\($0.answer)", $0.id ?? ""]
                    + $0.options.flatMap { [$0.text, $0.why] }.map { "\(HTMLDocument($0).runs)" }
            }
        }
        let set = QuestionSet(file)
        for text in [QuestionSet.gift([set]), QuestionSet.csv([set])] {
            #expect(try seen(read(text).quiz) == seen(#require(file.lesson).quiz), "\(text)")
        }
    }

    @Test(arguments: Shared.lessons + [Project.fixturePath("lesson-1.json")]) func exportThenImportKeepsTheQuestions(
        path: String
    ) throws {
        try expectRoundTrips(LoadedFile(Input(path: path)))
    }

    @Test(arguments: 0..<60) func specialCharactersSurvive(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let signs = [
            "{", "}", "=", "~", "#", "####", ":", "::", "\\", "\\n", "//", "->", "%50%", "[plain]", "'", "\"", ",", ";",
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
            load(JSONValue.members(["id": .string("a"), "html": .string(""), "quiz": .array([question])]).compact))
    }

    @Test func aPageHoldsNoScriptAndNoKeyUnlessAsked() throws {
        var lesson = try decode(Project.fixture("lesson-1.json"), as: Lesson.self)
        lesson.html +=
            #"<script>evil()</script><a href="java&#9;script:evil()" onclick="evil()">x</a><svg onload="evil()"><foreignObject><b onmouseover="evil()"></b></foreignObject><a href="javascript:evil()"/></svg>"#
        (lesson.title, lesson.further[0].url) = ("</title><script>", "javascript:evil()")
        let page = WebPage(lesson).html(withKey: false)
        #expect(
            !page.contains("evil") && !page.contains("<script") && !page.contains("Heat draws")
                && page.contains("A pot pours"))
        #expect(WebPage(lesson).html(withKey: true).contains("Heat draws"))
    }
}
