import LessonFormats
import LessonModel
import Testing

@Suite struct GIFTTests {
    private func question(_ text: String) throws -> Question {
        try Imported(text, named: "a.gift").only()
    }

    @Test func aTildeBeforeTheEqualsSignStartsNoOption() throws {
        let read = try question("Pick{~tin~=tea~ten}")
        #expect(read.optionTexts == ["tin", "tea", "ten"])
        #expect(read.correct == [1])
    }

    @Test func lineBreaksStayAndAMissingWordGetsNoSpaces() throws {
        #expect(try question("One\ntwo {=a ~b}.").q == "<p>One<br>two _____.</p>")
        #expect(try question("<b>One</b> and\ntwo{T}").q == "<p><b>One</b> and<br>two</p>")
    }

    @Test func weightsWithoutAnEqualsSignAskForSeveral() throws {
        let read = try question("Pick{~%50%a ~%-100%b ~%50%c ####All of it}")
        #expect(read.kind == .multiple)
        #expect(read.correct == [0, 2])
        #expect(read.explanation == "<p>All of it</p>")
    }

    @Test func anyOfSeveralRightWordsFillsAGap() throws {
        let blanks = try question("It is {=big =large ~small} now.").cloze?.blanks
        #expect(blanks == [.init(answers: ["big", "large"], options: ["big", "large", "small"])])
    }

    @Test func aShortAnswerKeepsItsFeedbackAndNamesWhatItLoses() throws {
        let bank = try Imported("Who?{=Ada#Yes =*Lovelace* =%50%Byron#Her father}", named: "a.gift")
        #expect(try bank.only().text?.accept == ["Ada", "Lovelace", "*Lovelace*"])
        #expect(try bank.only().explanation.contains("<strong>Byron</strong>: Her father"))
        #expect(bank.hasNote("partial credit"))
        #expect(bank.hasNote("the * in"))
    }

    @Test(arguments: [
        ("#3", 3.0, 0.0), ("#3.14:0.01", 3.14, 0.01), ("#3.141..3.142", 3.1415, 0.0005),
        ("#-5..5", 0, 5), ("#=7:0 =7:2 =%50%7:9 ~#No", 7, 2), ("#2,5", 2.5, 0),
    ])
    func numbers(written: String, value: Double, tolerance: Double) throws {
        let read = try question("How much?{\(written)}")
        #expect(read.number == NumberTask(value: value, tolerance: tolerance))
    }

    @Test func aPairWithoutALeftSideIsADistractor() throws {
        let task = try question("Match{=a -> 1 < 2 =b -> y = -> z}").match
        #expect(task?.pairs == [.init(left: "a", right: "1 &lt; 2"), .init(left: "b", right: "y")])
        #expect(task?.distractors == ["z"])
    }

    @Test func severalPairsOfBracesAreTheBlanksOfOneText() throws {
        let read = try question("{=Tea} is {1:MC:~cold~=hot} for {#3} minutes.")
        #expect(read.q == "<p>{{0}} is {{1}} for {{2}} minutes.</p>")
        #expect(read.cloze?.blanks.map(\.answers) == [["Tea"], ["hot"], ["3"]])
    }

    @Test func theBracesOfCodeAreText() throws {
        let bank = try Imported("What does f { g() } call?{=g ~f}", named: "a.gift")
        #expect(try bank.only().q == "<p>What does f { g() } call?</p>")
        #expect(bank.hasNote("braces"))
    }

    @Test func categoriesBecomeTagsAndTheFirstWithAQuestionNamesTheLesson() throws {
        let bank = try Imported(
            """
            $CATEGORY: $course$/top/Tea

            $CATEGORY: $course$/top/Tea/Cups &amp; pots//jugs

            // [tag:easy]
            Hot?{T}
            """)
        #expect(bank.lesson.title == "Cups & pots/jugs")
        #expect(try bank.only().tags == ["Tea", "Cups & pots/jugs", "easy"])
    }

    @Test func trueAndFalseAreInTheQuestionsLanguage() throws {
        #expect(try question("الشاي ساخن{T}").optionTexts == ["صح", "خطأ"])
        #expect(try question("चाय गरम है{F}").optionTexts == ["सही", "गलत"])
    }

    @Test func aGuessIsNamedOnceAndCanBeOverruled() throws {
        let text = "Which?{=&lt; ~b}\n\nAnd?{=&gt; ~b}"
        let guessed = try Imported(text)
        #expect(guessed.quiz.map(\.options[0].text) == ["&lt;", ">"])
        #expect(guessed.notes.count == 1 && guessed.hasNote("--text plain"))
        #expect(guessed.hasNote("texts such as \"&lt;\""))
        let stated = try Imported(text, format: .plain)
        #expect(stated.quiz.map(\.options[0].text) == ["&amp;lt;", "&amp;gt;"])
        #expect(stated.notes == [])
    }

    @Test func anAttachedFileAndARepeatedOptionAreNamed() throws {
        let bank = try Imported(#"[html]<a href\="@@PLUGINFILE@@/a.pdf">See</a>{~a ~b =a}"#)
        #expect(try bank.only().optionTexts == ["a", "b"])
        #expect(try bank.only().answer == 0)
        #expect(bank.hasNote("a.pdf") && bank.hasNote("stands twice"))
    }

    @Test func aFileInAnotherEncodingIsCalledThat() {
        do {
            _ = try Imported("Thé;réponse\nà;b", encoding: .isoLatin1)
            Issue.record("It was read.")
        } catch {
            #expect((error as? BankError)?.message == "the file is in another encoding than UTF-8")
        }
    }

    @Test(arguments: [
        "{=<u>re</u>cord ~re<u>cord</u>}", "{=<b>re</b>cord ~<u>re</u>cord}",
        "{=<u><b>re</b>cord</u> ~<u>re<b>cord</b></u>}", "{=<b><u>A</u> b</b> ~<b>A <u>b</u></b>}",
    ])
    func optionsMayDifferOnlyInWhatStandsOut(answers: String) throws {
        #expect(try Imported("[html]Stress? " + answers).only().options.count == 2)
    }

    @Test(arguments: [("{=*tea* =%0%tea}", true), ("{=chai =%0%Tea =*tea*}", false)])
    func theFirstAnswerThatFitsDecides(answers: String, isRight: Bool) throws {
        #expect(try Imported("Which? " + answers).only().text?.accept.contains("tea") == isRight)
    }

    @Test func whatAnEditorAddsChangesNoKind() throws {
        #expect(try Imported("Leaf? {\u{200F}T}").only().optionTexts == ["True", "False"])
        let weighted = try Imported("Pick. {~%50%red ~%50%green ~%–100%loud}").only()
        #expect(weighted.optionTexts == ["red", "green", "loud"])
    }

    @Test(arguments: ["=tea → leaf =coffee → bean", "=Paris ˜Rome", "=Paris ～Rome"])
    func aSignThatOnlyLooksLikeGIFTsIsNamed(answers: String) throws {
        #expect(try Imported("So? {\(answers)}").hasNote("typed, since"))
    }
}
