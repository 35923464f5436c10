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
        "## ١. Hot?\n\n- أ: no\n- ب: yes\n\nالإجابة: ب\n\nIt boils.",
    ])
    func everyLayoutGivesTheSameQuestion(text: String) throws {
        let question = try read(text).only()
        #expect(question.q == "<p>Hot?</p>")
        #expect(question.optionTexts == ["no", "yes"])
        #expect(question.answer == 1)
        #expect(question.explanation == "<p>It boils.</p>")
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
}
