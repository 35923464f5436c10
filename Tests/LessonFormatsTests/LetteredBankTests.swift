import LessonFormats
import LessonModel
import Testing

/// Aiken, and the spreadsheets whose keys are letters.
@Suite struct LetteredBankTests {
    @Test(arguments: [
        ("B", [1]), ("b) a", [1]), ("(B)", [1]), ("A, C", [0, 2]), ("A and C", [0, 2]),
        ("AC", [0, 2]), ("C) nine", [2]),
    ])
    func anAikenKeyNamesItsOptions(key: String, correct: [Int]) throws {
        let question = try Imported("Which?\nA.3\nB)a\nC. 9\nANSWER: \(key)").only()
        #expect(question.optionTexts == ["3", "a", "9"])
        #expect(question.correct == correct)
    }

    @Test func statementsStayInTheStemAndAWrappedOptionIsOne() throws {
        let question = try Imported("Read\na) x\nb) y\nTrue?\nA. at 9\na.m.\nB. no\nANSWER: A")
            .only()
        #expect(question.q == "<p>Read<br>a) x<br>b) y<br>True?</p>")
        #expect(question.optionTexts == ["at 9<br>a.m.", "no"])
    }

    @Test func aQuestionWithoutItsAnswerDoesNotJoinTheNext() throws {
        let bank = try Imported("One?\nA. x\nB. y\n\nTwo?\nA. x\nB. y\nANSWER: B")
        #expect(bank.quiz.map(\.q) == ["<p>Two?</p>"])
        #expect(bank.losses.map { $0.prefix(1) } == ["1"])
    }

    @Test(arguments: [
        "\"A,C\"", "(a) and (c)", "AC", "Rome; Oslo", "1|3", "A) Rome; C) Oslo", "أ وج",
    ])
    func aCellMayListSeveralKeys(key: String) throws {
        let question = try Imported("question,A,B,C,answer\nCapitals?,Rome,Milan,Oslo,\(key)")
            .only()
        #expect(question.kind == .multiple)
        #expect(question.correct == [0, 2])
    }

    @Test(arguments: ["A) Paris", "A) Rome and C", "A) and F)"])
    func aKeyWhoseTextNamesAnotherOptionIsRefused(key: String) throws {
        let sheet = try Imported("question,A,B,C,answer\nCapital?,Rome,Paris,Oslo,\"\(key)\"")
        #expect(sheet.quiz.isEmpty)
        #expect(sheet.losses.count == 1)
        let aiken = try Imported("Capital?\nA. Rome\nB. Paris\nC. Oslo\nANSWER: \(key)")
        #expect(aiken.quiz.isEmpty)
        #expect(aiken.losses.count == 1)
    }

    @Test(arguments: [("Vitamin C tablets", "Vitamin C"), ("Both B and C.", "Both B and C")])
    func aKeyMayAbridgeItsOption(option: String, remark: String) throws {
        let sheet = "question,A,B,C,answer\nWhich?,\(option),Iron,Zinc,A) \(remark)"
        #expect(try Imported(sheet).only().correct == [0])
    }

    @Test func aKeyThatIsAnOptionsTextIsNoList() throws {
        #expect(try Imported("question,A,B,C,answer\nq,x,y,A and B,A and B").only().correct == [2])
    }

    @Test(arguments: [
        "N,question,A,B,answer", "B,question,option 1,option 2,answer",
        "No.,Question (required),Answer 1 - at most 9 letters,Answer 2 - the same,Correct answer(s) - any",
    ])
    func onlyColumnsOfOptionsAreOptions(header: String) throws {
        let bank = try Imported("\(header)\n17,Capital?,Rome,Milan,Rome")
        #expect(try bank.only().optionTexts == ["Rome", "Milan"])
        #expect(bank.notes.count == 1)
    }

    @Test func withoutOptionsTheAnswerTellsTheKind() throws {
        let quiz = try Imported("question,answer,category\nA?,Rome,a; b\nB?,2.5,\nC?,false,").quiz
        #expect(quiz.map(\.kind) == [.text, .number, nil])
        #expect(quiz.map(\.tags) == [["a", "b"], [], []])
        #expect(quiz[2].answer == 1)
    }

    @Test(arguments: ["C++", "AB", "a + b"])
    func aKeyThatIsAnOptionsTextIsNoListOfLetters(key: String) throws {
        let question = try Imported("Which?\nA. x\nB. y\nC. z\nD. \(key)\nANSWER: \(key)").only()
        #expect(question.correct == [3])
    }

    @Test func anExplanationAfterTheAnswerStaysWithItsQuestion() throws {
        let options = "A. x\nB. y\nANSWER: A\n"
        let bank = try Imported("One?\n\(options)Explanation: So\nit is.\n\nTwo?\n\(options)")
        #expect(bank.quiz.map(\.q) == ["<p>One?</p>", "<p>Two?</p>"])
        #expect(bank.quiz.map(\.explanation) == ["<p>So<br>it is.</p>", ""])
    }

    @Test func aQuestionRightUnderAnExplanationIsNoPartOfIt() throws {
        let options = "A. x\nB. y\nANSWER: A\n"
        let bank = try Imported("One?\n\(options)Explanation: So.\nTwo?\n\n\(options)")
        #expect(bank.quiz.map(\.q) == ["<p>One?</p>", "<p>Two?</p>"])
    }

    @Test func anExplanationBeforeTheAnswerJoinsNoOption() throws {
        let text = "Capital?\nA. Paris\nB. Rome\nExplanation: Ask\nJ. Smith.\nANSWER: A"
        let question = try Imported(text).only()
        #expect(question.optionTexts == ["Paris", "Rome"])
        #expect(question.explanation == "<p>Ask<br>J. Smith.</p>")
    }

    @Test func anExplanationAmongTheOptionsTakesNoneAway() throws {
        let text = "Capital?\nA. Paris\nB. Rome\nExplanation: No.\nC. Bern\nANSWER: C"
        #expect(try Imported(text).only().options.count == 3)
    }
}
