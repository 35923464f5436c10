import LessonFormats
import LessonModel
import LessonSyntax
import Testing

@Suite struct MarkdownQuizTests {
    private func read(_ text: String) throws -> Imported { try Imported(text, named: "a.md") }

    @Test(arguments: [
        "# Tea\n\n## Hot?\n\n- [ ] no\n- [x] yes\n\nIt boils.",
        "#### Q1. Hot?\n* [ ] A. no\n* [X] B. yes\n\n**Explanation:** It boils.\n\n---",
        "### Question 7: Hot?\n\n1. [ ] no\n2. [x] yes\n\n#### Explanation\n\nIt boils.",
        "1. Hot?\n   - [ ] no\n   - [x] yes\n\nIt boils.",
        "**1. Hot?**\n\nA) no\nB) yes\n\n**Answer:** B\n\nIt boils.",
        "## 1. Hot?\n\n- A: no\n- B: yes\n\n<details><summary>See</summary>\n<p>\n\n#### Svar: B\n\nIt boils.\n\n</p>\n</details>",
        "## Q. Hot?\n\n- [ ] no\n- [x] yes\n\nIt boils.",
        "## Hot?\n\n- [ ] no\n- [x] yes\n\n<div align=\"right\">\n    It boils.\n</div>",
        "## ١. Hot?\n\n- أ: no\n- ب: yes\n\nالإجابة: ب\n\nIt boils.",
    ])
    func everyLayoutGivesTheSameQuestion(text: String) throws {
        let question = try read(text).only()
        #expect(question.q == "<p>Hot?</p>")
        #expect(question.optionTexts == ["no", "yes"])
        #expect(question.answer == 1)
        #expect(question.explanation == "<p>It boils.</p>")
    }

    @Test(arguments: [
        ("a.md", "## Which?\n\n- A) `x`\n- B) `A`, `C`\n- C) `y`\n\nAnswer: B) `A`, `C`"),
        ("a.md", "## Which?\n\n- A) x\n- B) Both A and C.\n- C) y\n\nAnswer: B) A and C"),
        ("a.csv", "question,A,B,C,answer\nWhich?,x,A and C,y,B. A and C"),
        ("a.txt", "Which?\nA. x\nB. Both A and C\nC. y\nANSWER: B) A and C"),
        ("a.csv", "question,A,B,C,answer\nWhich?,x,A and C,y,B) A and C"),
    ])
    func aKeyThatQuotesItsOptionIsNoListOfLetters(name: String, text: String) throws {
        let question = try Imported(text, named: name).only()
        #expect(question.kind == nil)
        #expect(question.answer == 1)
    }

    @Test(arguments: [("1", "-1"), ("i++", "++i"), ("not a list", "a list")])
    func aKeyWhoseTextIsAnotherOptionsIsReported(first: String, second: String) throws {
        let bank = try Imported("Which?\nA) \(first)\nB) \(second)\nANSWER: A) \(second)")
        #expect(bank.losses.count == 1)
    }

    @Test func linksThatArePartOfAQuestionStay() throws {
        let question =
            "## Which?\n\n[Use Figure 2](#figure)\n\n- `<a href=\"#a\">`\n- [b](#b), c\n\n"
        let quiz = try read(String(repeating: question + "- [ ] no\n- [x] yes\n\n", count: 2))
        #expect(
            quiz.quiz.map { $0.q.contains("Figure 2") && $0.q.contains("b, c") } == [true, true])
    }

    @Test func aListOfLettersIsNoQuotation() throws {
        let bank = try Imported("Which?\nA. Java and C\nB. x\nC. y\nANSWER: A) and C")
        #expect(try bank.only().correct == [0, 2])
    }

    private static let hot = "## Hot?\n\n- [ ] no\n- [x] yes\n\n"

    @Test func aLinkToTheTopIsLeftOutAndProseWithOneIsKept() throws {
        let question = Self.hot + "**[Back to top](#top)**\n\n"
        let quiz = try read("# Tea\n\nSee [this](#hot). No notes.\n\n" + question + question)
        #expect(quiz.quiz.map(\.explanation) == ["", ""])
        #expect(quiz.lesson.html == "<p>See this. No notes.</p>")
    }

    @Test func codeInALayoutTagKeepsItsIndents() throws {
        let quiz = try read(Self.hot + "<div>\n<pre>\nfor a in b:\n    c\n</pre>\n</div>")
        #expect(try quiz.only().explanation.contains("\n    c"))
    }

    @Test(arguments: ["## 1. Name a tea.\n\n### Options", "## Question 2: Tea\n\n### Which?"])
    func aNumberedQuestionAboveASubheadingIsNotDroppedInSilence(opening: String) throws {
        #expect(try read(opening + "\n\n- [ ] no\n- [x] yes").losses.count == 1)
    }

    @Test func aTitleKeepsItsOwnDigits() throws {
        #expect(try read("# 3-phase power\n\n#" + Self.hot).lesson.title == "3-phase power")
    }

    private static let lettered = "2. Sum?\n    - A. 1\n    - B. 2\n\n    Answer: B\n\n"

    @Test func aSitesHeaderDoesNotHideAQuiz() throws {
        let quiz = try read("---\nlayout: exam\n---\n" + Self.lettered + Self.lettered)
        #expect(quiz.quiz.map(\.answer) == [1, 1])
    }

    @Test func aQuestionThatHasLostItsFirstOptionCostsOnlyItself() throws {
        let broken = "1. Capital?  - A. Oslo\n    - B. Rome\n    - C. Bern\n\n    Answer: B\n\n"
        let quiz = try read(broken + Self.lettered)
        #expect(quiz.quiz.map(\.q) == ["<p>Sum?</p>"])
        #expect(
            quiz.losses == ["1 left out: a broken question (no line starts with its first option)"])
    }

    @Test func optionsWithUnknownLabelsAreNotPassedOverInSilence() throws {
        let odd = "## Cold?\n\n- A - no\n- B - yes\n\n<details>\n\nAnswer: B\n\n</details>\n\n"
        #expect(try read(odd + "## Hot?\n\n- [ ] no\n- [x] yes").hasNote("an open question"))
    }

    @Test func contentsAreLeftOutAndANumberedPartIsATag() throws {
        let contents = "# Exam\n\n## Contents\n\n- [Tea](#tea)\n- [Hot](#hot)\n\n"
        let quiz = try read(
            contents + "## 1. Tea\n\n### Hot?\n\n- [ ] no\n- [x] yes\n\nSee [it](#hot).")
        #expect(try quiz.only().tags == ["Tea"])
        #expect(quiz.lesson.html == "")
        #expect(quiz.hasNote("a link to a place in the bank"))
        #expect(quiz.hasNote("taken for a part's name"))
    }

    @Test func codeUnderEachOptionIsItsOwnAndCodeAfterThemExplains() throws {
        let fence = "\n\n```sh\n# not a heading\n- [x] "
        let quiz = try read(
            """
            ## One?

            - [ ] A\(fence)1\n```

            - [x] B\(fence)2\n```

            ## Two?

            - [ ] a
            - [x] b\(fence)3\n```
            """
        ).quiz
        #expect(
            quiz[0].options.map(\.reading) == [
                "# not a heading\n- [x] 1", "# not a heading\n- [x] 2",
            ])
        #expect(quiz[1].optionTexts == ["a", "b"])
        #expect(quiz[1].explanation.hasPrefix("<pre>"))
    }

    @Test func anOptionThatLooksLikeABlockIsText() throws {
        let question = try read("## Which?\n- [ ] >\n- [x] # a\n- [x] 1. b\n- [ ] -").only()
        #expect(question.options.map(\.reading) == [">", "# a", "1. b", "-"])
        #expect(question.correct == [1, 2])
    }

    @Test func headingsNameTheLessonAndItsTags() throws {
        let bank = try read("# Tea\n\nRead on.\n\n## Pots\n\n### Hot?\n- [ ] no\n- [x] yes")
        #expect(bank.lesson.title == "Tea")
        #expect(bank.lesson.html == "<p>Read on.</p>")
        #expect(try bank.only().tags == ["Pots"])
    }

    @Test func noQuestionIsSwallowedByItsNeighbour() throws {
        let bank = try read(
            """
            1. Why?

            <details>Because.</details>

            2. Hot?
            - [ ] no
            - [x] yes

            Cold?

            - [x] no
            - [ ] yes
            """)
        #expect(bank.quiz.map(\.q) == ["<p>Why?</p>", "<p>Hot?</p>", "<p>Cold?</p>"])
        #expect(bank.quiz.first?.kind == .open)
    }

    @Test func faultsAreNamedAtTheirLine() throws {
        let bank = try read(
            "## 1. A?\n- [ ] a\n- [ ] b\n## 2. B?\n## 3. C?\n- [x] a\n- [ ] b\n\n```js\nopen")
        #expect(bank.losses.map { $0.prefix(1) } == ["1", "4"])
        #expect(bank.notes == ["9 this fence is not closed, so it may swallow a question"])
    }

    @Test(arguments: [
        "---\nid: a\n---\n## Hot?\n- [ ] no\n- [x] yes",
        "# Tea\n\n# Quiz\n\n## Hot?\n- [ ] no\n- [x] yes",
        "# Tea\n\n# Exercise: Pick\n\n## Options\n- [ ] no\n- [x] yes",
        "# Tea\n\nA. Boil\nB. Pour",
    ])
    func aDraftStaysADraft(text: String) {
        #expect(ImportFormat(of: SourceText(text), named: "a.md") == .markdown)
    }

    @Test func aHintIsNotTakenForTheKey() throws {
        let text = "## Which?\n\nA. x\nB. y\n\nHint: a\n\nSvar: B"
        #expect(try read(text).only().answer == 1)
    }

    @Test(arguments: [
        "One?\n\n- [x] a\n- [ ] b\n\nPick two.\n\n- [x] c\n- [ ] d",
        "# Tea\n\nOne?\n\n- [x] a\n- [ ] b\n\nSo it is.\n\nPick two.\n\n- [x] c\n- [ ] d",
        "### One?\n\n- [x] a\n- [ ] b\n\n#### Pick two.\n\n- [x] c\n- [ ] d",
        "### One?\n\n- [x] a\n- [ ] b\n\n#### Pick two.\n\nA. c\nB. d\n\nAnswer: A",
    ])
    func aQuestionNeedsNeitherAQuestionMarkNorTheSameHeading(text: String) throws {
        #expect(try read(text).quiz.map(\.q) == ["<p>One?</p>", "<p>Pick two.</p>"])
    }

    @Test(arguments: [
        (["10 - 3 = ?", "1984: who?", "3-phase?"], ["10 - 3 = ?", "1984: who?", "3-phase?"]),
        (["10 - 3?", "9 - 2?"], ["10 - 3?", "9 - 2?"]),
        (["5 - Who?", "9 - Why?"], ["Who?", "Why?"]),
        (["7 - Who?", "8 - 3 + 1?"], ["Who?", "3 + 1?"]),
    ])
    func aNumberIsOnlyCutOffIfItCountsTheQuestions(headings: [String], texts: [String]) throws {
        let text = headings.map { "## \($0)\n\n- [x] a\n- [ ] b\n\n" }.joined()
        #expect(try read(text).quiz.map(\.q) == texts.map { "<p>\($0)</p>" })
    }

    @Test func aMistypedBoxBesideAnOptionIsOne() throws {
        let quiz = """
            ## Which?

            - [] Ice
            - [x ] Red
            - [x] Green
            - [\u{A0}] Loud

            - [] is an empty list.
            """
        let question = try Imported(quiz, named: "a.md").only()
        #expect(question.optionTexts == ["Ice", "Red", "Green", "Loud"])
        #expect(question.correct == [1, 2])
        #expect(question.explanation.contains("empty list"))
        #expect(try Imported(quiz, named: "a.md").hasNote("line 3 is read as an option"))
    }
}
