import LessonModel
import Testing

/// Rows and flat objects whose cells do not all fit their kind.
@Suite struct RecordTests {
    @Test func aWrongAnswerIsNeverAccepted() throws {
        let bank = try Imported(
            "question,kind,answer,wrong 1,wrong 2\nCapital?,text,Paris,Rome,Oslo")
        #expect(try bank.only().text?.accept == ["Paris"])
        #expect(bank.hasNote("no place for wrong answers"))
    }

    @Test(arguments: [
        "question,kind,A,B,C,answer\nSort.,order,x,y,z,\"B, C, A\"",
        "question,kind,A,B,partner 1,partner 2,answer\nMatch.,match,w,x,y,z,\"1-2, 2-1\"",
    ])
    func aKeyThatWouldGoUnreadLeavesItsRowOut(sheet: String) throws {
        let bank = try Imported(sheet)
        #expect(bank.quiz.isEmpty)
        #expect(bank.losses.joined().contains("takes no answer"))
    }

    @Test func aCategoryJoinsTheTags() throws {
        let bank = try Imported("question,A,B,answer,category,tags\nHot?,no,yes,B,Tea,\"one, two\"")
        #expect(try bank.only().tags == ["Tea", "one", "two"])
    }

    @Test(arguments: ["Oslo|Rome", "Oslo | Rome", "\"A) Oslo\nB) Rome\""])
    func oneCellMayHoldAllTheOptions(cell: String) throws {
        let question = try Imported("question,options,answer\nCapital?,\(cell),Rome").only()
        #expect(question.optionTexts == ["Oslo", "Rome"])
        #expect(question.answer == 1)
    }

    @Test(arguments: [
        ("options", "Oslo Rome"), ("options", "a || b|Rome"), ("options", "P(A|B); Rome"),
        ("options", "\"A. if x:\n  y\nB. Rome\""), ("answers", "Rome|Roma"),
        ("options", "\"ls | wc, Rome\""),
        ("options", "ls | wc|Rome"), ("options", "ls | wc; Rome"),
    ])
    func aCellThatMayBeSomethingElseIsNamedAndNotTakenApart(heading: String, cell: String) throws {
        let bank = try Imported("question,\(heading),answer\nCapital?,\(cell),Rome")
        #expect(try bank.only().text?.accept == ["Rome"])
        #expect(bank.hasNote("has no place in a lesson"))
    }

    @Test func anOrderMayRepeatItsColumnsAsItsAnswer() throws {
        #expect(
            try Imported("question,kind,A,B,C,answer\nSort.,order,x,y,z,ABC").only().order != nil)
    }

    @Test func anObjectInASideFieldCostsOnlyThatField() throws {
        let bank = try Imported(
            #"[{"id": {"oid": "1"}, "question": "2+2?", "answer": 4, "hints": [{"text": "So.", "a": 1, "b": 2}]}]"#
        )
        #expect(try bank.only().hints == ["So."])
        #expect(bank.hasNote(#""id" has no place"#))
    }

    @Test(arguments: [
        ("0.5", 0.5), ("±0.5", 0.5), ("-0.5", 0.5), ("+/-0.5", 0.5), ("exact", 0), ("5%", nil),
    ])
    func aToleranceIsReadOrRefused(written: String, tolerance: Double?) throws {
        let bank = try Imported("question,answer,tolerance\nHow much?,3,\(written)")
        #expect(bank.quiz.first?.number?.tolerance == tolerance)
        #expect(bank.losses.count == (tolerance == nil ? 1 : 0))
        #expect(bank.hasNote("no place for the tolerance") == (tolerance == 0))
    }

    @Test(arguments: [
        #""options": {"A": "Rome", "B": "Paris"}"#,
        #""choices": [{"text": "Rome"}, {"text": "Paris"}]"#,
    ])
    func optionsMayBeKeyedOrWrapped(options: String) throws {
        let question = try Imported(#"{"question": "Capital?", \#(options), "answer": "B"}"#).only()
        #expect(question.optionTexts == ["Rome", "Paris"])
        #expect(question.correct == [1])
    }

    @Test func aLoneHintAndAnOptionsReasonAreKept() throws {
        let bank = try Imported(
            #"""
            [{"question": {"text": "Capital?"}, "hints": "Think.", "answer": "B",
              "options": [{"text": "Rome", "why": "Italy's.", "rank": 1}, {"text": "Paris"}]}]
            """#)
        let question = try bank.only()
        #expect(question.q == "<p>Capital?</p>")
        #expect(question.hints == ["Think."])
        #expect(question.options[0].why.contains("Italy"))
        #expect(bank.hasNote("options/rank"))
    }

    @Test(arguments: [#"[{"label": "Rome"}, {"label": "Paris"}]"#, #""Rome, Paris""#])
    func optionsThatCannotBeReadLeaveTheQuestionOut(options: String) throws {
        let bank = try Imported(
            #"[{"question": "Capital?", "options": \#(options), "answer": "B"}]"#)
        #expect(bank.quiz.isEmpty)
        #expect(bank.losses.count == 1)
    }

    @Test(arguments: [("50,0", [0, 1]), ("half", nil)])
    func aFractionIsReadOrRefused(fraction: String, correct: [Int]?) throws {
        let answers = zip([fraction, "50", "0"], ["a", "b", "c"]).map {
            #"<answer fraction="\#($0)"><text>\#($1)</text></answer>"#
        }
        let bank = try Imported(
            """
            <quiz><question type="multichoice"><questiontext><text>Which?</text></questiontext>
            <single>false</single>\(answers.joined())</question></quiz>
            """)
        #expect(bank.quiz.first?.correct == correct)
    }

    @Test(arguments: [
        ("2<span style='vertical-align: super'>3</span>", "2<sup>3</sup>"),
        ("2<sup><span style='vertical-align:super'>3</span></sup>", "2<sup>3</sup>"),
        ("2<span style='vertical-align:super'><sup>3</sup></span>", "2<sup>3</sup>"),
        ("2<sup><span style='vertical-align:super'>n</span>+1</sup>", "2<sup>n+1</sup>"),
        ("2<sup>n<span style='vertical-align:super'>2</span></sup>", "2<sup>n<sup>2</sup></sup>"),
        ("2<span style='vertical-align:super'><span><sup>n</sup></span></span>", "2<sup>n</sup>"),
        (
            "x<sup><span style='vertical-align:super'>1</span>+<span style='vertical-align:super'>2</span></sup>",
            "x<sup>1+2</sup>"
        ),
        ("e<sup><sup>1</sup>/<sub>2</sub></sup>", "e<sup><sup>1</sup>/<sub>2</sub></sup>"),
        ("<span style='text-decoration:underline'><u>c</u> d</span>", "<u><u>c</u> d</u>"),
        ("<em style='TEXT-DECORATION:underline'>a</em>", "<em><u>a</u></em>"),
        ("<strike>a</strike>", "<s>a</s>"), ("<span style='--x-font-style:italic'>a</span>", "a"),
        ("<center>a</center><center>b</center>", "<div>a</div><div>b</div>"),
        ("It is <b>very</b> big<p>So.</p>", "It is <b>very</b> big<br>So."),
        ("<details><summary>a</summary>b</details>", "<details><summary>a</summary>b</details>"),
    ])
    func cleaningKeepsWhatMarkupMeans(html: String, cleaned: String) throws {
        let bank = try Imported("question,A,B,answer,format\nWhich?,\(html),z,A,html")
        #expect(try bank.only().options[0].text == cleaned)
    }

    @Test func anOptionThatIsCodeKeepsItsIndents() throws {
        let bank = try Imported("question,A,B,answer\nWhich?,\"if a:\n    b\nc\",z,A")
        #expect(try bank.only().options[0].text == "<pre>if a:\n    b\nc</pre>")
    }

    @Test(arguments: ["", #""kind": "text", "#])
    func eachAnswerInAListIsAccepted(kind: String) throws {
        let bank = try Imported(
            #"[{"question": "Spell it.", \#(kind)"answer": ["color", "colour"]}]"#)
        #expect(try bank.only().text?.accept == ["color", "colour"])
    }

    @Test func aColonInANumberIsPointedOut() throws {
        #expect(try Imported("question,kind,answer\nWhen?,number,12:30").hasNote("its tolerance"))
    }

    @Test func aRepeatedHeaderMayHaveAnotherOrder() throws {
        let bank = try Imported(
            "Take g = 10.\nquestion,A,B,answer\nOne?,x,y,A\nquestion,B,A,answer\nTwo?,y,x,A")
        #expect(bank.quiz.map(\.optionTexts) == [["x", "y"], ["x", "y"]])
        #expect(bank.notes == ["1 the rows above the header are left out"])
    }

    @Test func anOptionThatIsWrappedWithAnIndentStaysProse() throws {
        let bank = try Imported("question,A,B,answer\nWhich?,\"a long\n    one\",z,A")
        #expect(try bank.only().options[0].text == "a long<br>one")
    }

    @Test(arguments: [
        ("&lt;b&gt;", ["&lt;b&gt;"]), ("3 &lt; 5", ["3 < 5", "3 &lt; 5"]),
        ("AT&amp;T", ["AT&T", "AT&amp;T"]), ("&amp;", ["&amp;"]),
    ])
    func aTypedAnswerStaysWhatItSays(answer: String, accepted: [String]) throws {
        let bank = try Imported("question,answer\nWhich?,\(answer)", named: "a.csv")
        #expect(try bank.only().text?.accept == accepted)
    }

    @Test func questionsMayBeGroupedTwice() throws {
        let round = #"{"questions": [{"question": "Which?", "answer": "Tea"}]}"#
        let bank = try Imported(#"{"rounds": [\#(round)]}"#, named: "a.json")
        #expect(try bank.only().text?.accept == ["Tea"])
    }

    @Test func yesAndNoKeepTheirWords() throws {
        let question = try Imported("question,answer\nIs it hot?,no", named: "a.csv").only()
        #expect(question.optionTexts == ["Yes", "No"])
        #expect(question.answer == 1)
    }

    @Test func noQuestionIsPartedFromItsPassage() throws {
        let one = #"{"question": "Which?", "answer": "Tea"}"#
        let bank = try Imported(
            #"[\#(one), {"passage": "Read this.", "questions": [\#(one)]}]"#, named: "a.json")
        #expect(bank.quiz.count == 1)
        #expect(bank.losses.count == 1)
    }

    @Test(arguments: [
        ("1.000", "7", true), ("1.609", "2,5", true), ("1.609", "7", false), ("2.50", "2,5", false),
        ("0.125", "2,5", false),
    ])
    func aPointThatMayPartThousandsIsNamed(key: String, other: String, isNamed: Bool) throws {
        let sheet = "question;answer;kind\nHow far?;\(key);number\nHow near?;\(other);number"
        #expect(try Imported(sheet, named: "a.csv").hasNote("if it means") == isNamed)
    }

    @Test(arguments: ["Err:520", "#NAME?"]) func aSpreadsheetsErrorIsNamed(cell: String) throws {
        let sheet = "question,A,B,answer\nWhich compares?,is,\(cell),B"
        #expect(try Imported(sheet, named: "a.csv").hasNote("2 \"\(cell)\" is kept"))
    }
}
