import LessonFormats
import LessonLint
import LessonModel
import LessonSyntax
import LessonWorkspace
import Testing

/// What authors mistype in a draft is read as they meant it, or reported.
@Suite struct DraftSlipTests {
    private static let question = "# Quiz\n\n## Which?\n\n- [x] a\n- [ ] b\n"

    private func draft(_ text: String) -> LoadedFile {
        LoadedFile(Input(name: "a.md", bytes: Array("---\nid: a\n---\nTea.\n\n\(text)\n".utf8)))
    }

    private func rules(_ text: String) -> [String] { Checker().check(draft(text)).map(\.rule) }

    private func messages(_ text: String) -> [String] {
        Checker().check(draft(text)).map { "\($0.line): \($0.message)" }
    }

    private static func exercise(in language: String) -> String {
        "# Exercise\n\nDo.\n\n## Starter\n\n```\(language)\nx\n```"
    }

    private static func check(labelled label: String, result: String = "returns") -> String {
        exercise(in: "swift")
            + "\n\n## Checks\n\n- \(label)\n  ```swift\n  f()\n  ```\n  ```\(result)\n  1\n  ```"
    }

    @Test(arguments: [
        question + "[x] c", question + "-[ ] c", question + "\n##Next\n\nAnd {{this}}.",
        question + "\n\u{200F}## Next", question + "\n### Hint\n\n- So.",
        question + "\n### التلميحات\n\n- So.", "> [!نصيحة]\n> So.", "> \u{200F}[!TIP]\n> So.",
        "```swift verify=output\nprint(1)\n```", "```swift runs error\nprint(1)\n```",
        "[!TIP]\nSo.", "> [TIP]\n> So.", "'''swift\nx\n'''", "```swift title=\"a runs\nx\n```",
        "- a\n\u{200F}- b", "1. a\n\u{200F}2. b", "- شاي\n-حليب", "- a\n\u{200F}- [x] b",
        "# Quiz\n\n## So?\n\n### Answers\n\n- a\n\u{200F}- b",
        check(labelled: "One <!-- id: one, hidden: true -->"),
        check(labelled: "One <!– hidden: true –>"), check(labelled: "One <!— id: one →"),
        "# Quiz\n\n## So?\n\n### Answers\n\n- 2<sup>3</sup>", "# Quiz\n\n## So {{x<sup>2</sup>}}",
        "# Quiz\n\n## So?\n\n### Answers\n\n- `m`<sup>-3</sup>", "- Moscow\n-Москва",
        "## Milk <!-- id: milk", check(labelled: "One <!-- hidden: true ->"),
        exercise(in: "rust"), check(labelled: "One <!-- hidden -->"),
        check(labelled: "One <!-- hidden, points: 2 -->"),
        check(labelled: "One") + "\n\n<!-- hidden -->",
        check(labelled: "One <!-- Hidden: true -->"), check(labelled: "One\n  <!-- points=3 -->"),
    ])
    func aSlipIsReportedOnceAndTheDraftStillOpens(text: String) {
        #expect(rules(text).count { $0 == "draft-slip" } == 1)
        #expect(draft(text).isUsable)
    }

    @Test(arguments: [
        question + "\n### In depth\n\nSo.", "#expect is a macro.", "\\[x] is a ticked box.",
        "[x](https://example.com) is a link.", "\u{200F}شاي.", "`##` starts a heading.",
        question + "\n### Debug\n\nSo.", "Write `a\n##b` so.",
        check(labelled: "One <!-- Hidden last year, too -->"), "Tea. <!-- hidden -->",
        "[TIP](https://example.com)", "'''tea''' is a string.", "Write `<!-- id: a` first.",
        "[TIP]\n\n[TIP]: https://example.com", "So $a <!-- b: c$.",
        "# Quiz\n\n## So?\n\n### Answers\n\n- -ता\n- -π", "- From\n  -π to π.",
        "> [TIP]\n> So.\n\n[TIP]: https://example.com",
        "# Quiz\n\n## So?\n\n```html\n{{x<sup>2</sup>}}\n```",
        "# Quiz\n\n## So?\n\n### Answers\n\n- `x<sup>2</sup>`\n- x\\<sup>2",
        "- Give it\n  -v for more.", "\u{200F}- قال.",
        "Write \\<!-- id: a first.", "> [!TIP] Warm it\n> So.",
        check(labelled: "Keeps `<!-- hidden -->`"),
    ])
    func plainTextIsNoSlip(text: String) {
        #expect(rules(text) == [])
    }

    @Test(arguments: [
        "# Quiz\n\n<!-- tags: x -->\n\n## Which?\n\n- [x] a\n- [ ] b",
        question + "\n<!-- id: x -->\n## Next?\n\n- [x] a\n- [ ] b",
        question + "\n### Hints <!-- id: x -->\n\n- So.",
        "# Exercise\n\nDo.\n\n## Steps\n\n1. Boil\n2. Pour <!-- afer: step-1 -->",
        "# Exercise\n\nDo.\n\n## Steps <!-- id: x -->\n\n1. Boil\n2. Pour",
    ])
    func aSettingThatNothingReadsIsReported(text: String) {
        #expect(rules(text) == ["unread-setting"])
    }

    @Test(arguments: [
        "loops, basics", "[loops, basics]", "loops، basics",
    ])
    func tagsMayFollowTheExplanation(tags: String) {
        let text = "\(Self.question)\nBecause.\n\n<!-- tags: \(tags) -->"
        #expect(draft(text).lesson?.quiz.map(\.tags) == [["loops", "basics"]])
        #expect(rules(text) == [])
    }

    @Test(arguments: [
        ("10 / 2", true), ("Question 1/2", false), ("1.2", false), ("\u{200E}3.14", true),
        ("السؤال \u{200F}٢", false),
    ])
    func aSumIsNoLabel(heading: String, isKept: Bool) throws {
        let quiz = draft("# Quiz\n\n## \(heading)\n\nSo?\n\n- [x] a\n- [ ] b").lesson?.quiz
        #expect(try #require(quiz?.first).q.contains(heading) == isKept)
    }

    @Test(arguments: [("py", "python"), ("Python", "python"), ("sqlite", "sql"), ("", "swift")])
    func aStartersLanguageHasSeveralNames(language: String, kind: String) {
        #expect(draft(Self.exercise(in: language)).lesson?.exercise?.kind.rawValue == kind)
    }

    @Test(arguments: ["One", "One\n  ```swift\n  let setup = 1\n  ```"])
    func aMisnamedResultIsMissedAsSuch(label: String) {
        #expect(rules(Self.check(labelled: label, result: "return")) == ["invalid-check"])
    }

    @Test(arguments: ["# Takeaways\n\n- So.\n\n## Quiz", question + "\n## Exercise: Pour\n\nDo."])
    func aPartThatIsOneLevelTooDeepIsToldSo(text: String) {
        let helps = Checker().check(draft(text)).compactMap(\.help)
        #expect(helps.map { $0.contains("write its heading with one #") } == [true])
    }

    @Test(arguments: [
        ("hidden: yes", "Replace it with true or false."),
        ("hidden: \"true\"", "Write it without quotes."),
    ])
    func quotesAreOnlyBlamedWhereTheyAreTheFault(setting: String, help: String) {
        let text = Self.check(labelled: "One <!-- \(setting) -->")
        #expect(Checker().check(draft(text)).map(\.help) == [help])
    }

    @Test(arguments: [
        "```swift\nlet a = 1\n\nSo:\n\n```swift\nlet b = 2\n```",
        "# Exercise\n\nDo.\n\n## Starter\n\n```swift\nx\n\n## Solution\n\n```swift\ny\n```",
        "- So:\n  ~~~swift\n  f()\n  ~~~output\n  1\n  ~~~",
    ])
    func aFenceThatRunsIntoTheNextIsReported(text: String) {
        let slips = Checker().check(draft(text)).filter { $0.rule == "draft-slip" }
        #expect(slips.map { $0.message.contains("still open") } == [true])
        #expect(draft(text).isUsable)
    }

    @Test(arguments: [
        "````markdown\n```swift\nx\n```\n````", "~~~markdown\n```swift\nx\n```\n~~~",
        "```swift\n/// ```swift\n/// f()\n/// ```\n```", "```text\n    ```swift\n    ```\n```",
    ])
    func aFenceMayShowAnother(text: String) {
        #expect(rules(text) == [])
    }

    @Test func aFenceThatSwallowsItsOptionsIsTheOneFault() {
        let quiz = "# Quiz\n\n## Which?\n\n```swift\nx\n\n- [x] a\n- [ ] b\n\n"
        let text = quiz + Self.check(labelled: "One")
        #expect(messages(text) == ["10: this fence is still open at the next \"```swift\""])
        #expect(!draft(text).isUsable)
    }

    private static let whole = """
        # Takeaways

        - So.

        # Further reading

        - [Tea](https://example.com)

        \(question)
        \(check(labelled: "One"))

        ## Hints

        - So.
        """

    @Test(arguments: [
        ("# Exercise", "# Exercise 1: Pour", "`# Exercise: Title`"),
        ("# Exercise", "# Excercise - Pour it", "`# Exercise: Title`"),
        ("# Exercise", "## Exercise: Pour", "one #"), ("# Quiz", "# Quizz", "`# Quiz`"),
        ("# Quiz", "# Questions", "`# Quiz`"), ("# Quiz", "## Quiz", "one #"),
        ("# Quiz", "#Quiz", "a space"), ("# Quiz", "**Quiz**", "one #"),
        ("# Takeaways", "# Key takeaways", "`# Takeaways`"), ("## Checks", "# Checks", "write ##"),
        ("## Checks", "## Check", "`## Checks`"), ("## Hints", "## Hint", "`## Hints`"),
        ("## Starter", "## Starter code", "`## Starter`"),
        (
            "Tea](https://example.com)", "Tea](https://example.com)\n\n# Practice makes perfect",
            "write ##"
        ),
    ])
    func aMistypedHeadingIsOneFault(heading: String, mistyped: String, help: String) {
        #expect(rules(Self.whole) == [])
        let file = draft(Self.whole.replacing(heading, with: mistyped))
        #expect(Checker().check(file).map { $0.help.contains(help) } == [true])
        #expect(!file.isUsable)
    }

    @Test(arguments: [
        ("- [ ] a\n> No.\n- [x] b", "11: this ends the list of options too early"),
        ("- [x] a\n* [ ] b", "11: this ends the list of options too early"),
        ("- [ ] a\n- [x]b", "11: this option has no box"),
        ("- [ ] a\n- [ ] c\n  - [x] b", "12: this box belongs to no question"),
        (
            "- [ ] a\n- [x] b\n> Correct. So.",
            "12: this is read as the question's explanation, not as an option's why"
        ),
    ])
    func aSlipAmongTheOptionsIsOneFault(options: String, message: String) {
        #expect(messages("# Quiz\n\n## Which?\n\n" + options) == [message])
    }

    @Test(arguments: [
        ("#Making tea", true), ("#الشاي", true), ("#expect and more", false),
        ("#Preview is a macro.", false),
    ])
    func aTitleNeedsItsSpace(line: String, isSlip: Bool) {
        let file = LoadedFile(Input(name: "a.md", bytes: Array("\(line)\n\nTea.".utf8)))
        #expect(Checker().check(file).map(\.rule) == (isSlip ? ["draft-slip"] : []))
    }

    @Test(arguments: [
        ("---\nid: a\nlang: en\n\n# Tea", "the header is never closed"),
        ("---\nid: a\n--\n\n# Tea", "the header is never closed"),
        ("id: a\nlang: en\n---", "this is read as text, not as the header"),
    ])
    func aHeaderThatLacksALineIsOneFault(start: String, message: String) {
        let file = LoadedFile(Input(name: "a.md", bytes: Array("\(start)\n\nTea.".utf8)))
        #expect(Checker().check(file).map(\.message) == [message])
    }

    @Test func aDirectionMarkMakesNoWrongOptionRight() throws {
        let question = draft("# Quiz\n\n## هي {{نجم|\u{200F}!كوكب}}").lesson?.quiz.first
        let blank = try #require(question?.cloze?.blanks.first)
        #expect(blank.answers == ["نجم"])
        #expect(blank.options == ["نجم", "كوكب"])
    }

    @Test func aFenceThatRunsOnHidesNoOtherFault() {
        let text = "```swift\nx\n```swift\ny\n```\n\n# Quiz\n\nSo?\n\n- [ ] a\n- [ ] b"
        #expect(rules(text) == ["draft-slip", "draft-fault"])
    }

    @Test func aQuoteBetweenTwoWholeListsIsAQuestion() {
        let text = "# Quiz\n\nSo?\n\n- [ ] a\n- [ ] b\n\n> And so?\n\n- [x] c\n- [ ] d"
        #expect(messages(text) == ["10: 0 options are ticked"])
    }

    @Test(arguments: ["# Quit the app\n\nSo.", "# Questions\n\nSo.\n\n" + question])
    func aHeadingOfTheBodyIsNotTakenForTheQuiz(text: String) {
        #expect(Checker().check(draft(text)).map(\.line) == [6])
    }

    @Test func aHeaderWithoutAnIDStillMarksADraft() {
        let text = "---\ncourseId: c\n---\n\(Self.question)"
        #expect(ImportFormat(of: SourceText(text), named: "a.md") == .markdown)
    }

    @Test(arguments: [
        ("# Quiz\n\n## Use {{`let`}}.", "backticks"),
        ("# Quiz\n\n## So?\n\n### Answers\n\nParis\n\nIt lies on the Seine.", "one more answer"),
        ("# Quiz\n\n## So?\n\n### Answers\n\n- use <br> here", "a tag in it is left out"),
        (
            "# Quiz\n\n## So?\n\n### Explanation\n\nIt is a.\n\n- [x] a\n- [ ] b",
            "above the options"
        ),
        ("# Takeaways\n\n<!-- so --> lost words\n\n- One.", "no place in a lesson"),
    ])
    func whatWouldBeMisreadInSilenceIsReported(text: String, part: String) {
        #expect(messages(text).joined().contains(part))
    }

    @Test func aBacktickAfterAFencesLanguageIsNamed() {
        let found = messages("```js title=\"Using `let`\"\nlet a\n```")
        #expect(found.first == "6: this is read as plain text, not as a fence")
        #expect(messages("```a `b` c``` is code.") == [])
    }

    private static let typed = "# Quiz\n\n## So?\n\n### Answers\n\n"
    private static let cloze = "# Quiz\n\n## Write {{let}}.\n\n"

    private static let misplaced: [(String, String)] = [
        ("<img src=\"a.png\" alt=\"A\">\n\(question)", "part of the HTML above it"),
        ("<details>\n```swift\nx\n```\n</details>", "part of the HTML above it"),
        ("\(typed)- \\.name", "drops this backslash"),
        ("\(typed)- \\(name)", "drops this backslash"),
        ("\(typed)let\nvar", "part of the answer above it"),
        ("\(typed)- let\n\n  It makes a constant.", "one more answer"),
        (
            "# Quiz\n\n## So?\n\n### Number\n\n42\n\n### Next?\n\n- [x] a\n- [ ] b",
            "above the options"
        ),
        ("\(question)\nBecause.\n\n### Next?\n\n- [x] c\n- [ ] d", "not of the one before"),
        ("\(question)\n### Question 2\n\nWrite {{let}}.", "part of the explanation"),
        ("\(question)\n### Answers\n\n- c", "which has options"),
        ("\(cloze)### Hint\n\n- So.", "starts no part"),
        ("\(cloze)#### Explanation\n\nSo.", "starts no part"),
        ("\(cloze)> Correct. So.", "starts no part"), ("\(cloze)Or {{var}.", "not as a blank"),
        ("\(question)      > Not so.", "not as its why"),
        ("\(question)- [ ] c > Correct. So.", "not as its why"),
        ("\(cloze)<!-- id: next -->\n## Or {{var}}.", "not of the one below"),
        ("# Quiz\n\n## Write {{let}}. <!-- id: a, tags: b -->", "read as the id"),
        ("## Exercise\n\n### Starter\n\n```swift\nx\n```", "start of an exercise"),
        (
            "# Exercise\n\nDo.\n\n### Solution\n\n```\nx\n```\n\n## Steps\n\n- a\n- b",
            "part of the task"
        ),
        (
            "# Exercise\n\nDo.\n\n## Steps\n\n- a\n- b\n\n## Explanation\n\n#Quiz\n\n- [x] a",
            "part of the explanation"
        ),
        ("# Exercise\n\nDo.\n\n## Bug\n\n```\na // <- bug\nb // <-bug\n```", "not as a mark"),
    ]

    @Test(arguments: misplaced)
    func whatEndsUpInAnotherPartIsReported(text: String, message: String) {
        let slips = Checker().check(draft(text)).filter { $0.rule == "draft-slip" }
        #expect(slips.map { $0.message.contains(message) } == [true], "\(slips)")
    }

    private static let wellPlaced: [String] = [
        "<div>\n<pre>\n# a comment\n</pre>\n</div>", "<details>\n\n## Milk\n\n</details>",
        "\(typed)- `\\.name`\n- 1\\.\n- a\\\\(b)", "\(cloze)Not `{{` but {{var}}.",
        "\(question)\n### Next?\n\n- [x] c\n- [ ] d", "\(question)- [ ] a > b",
        "\(cloze)<!-- id: this -->\n\n## Or {{var}}.", "## Exercise\n\n### Solution\n\nSo.",
        "# Exercise\n\n- [x] Done\n\n### Solution\n\nSalt.\n\n## Steps\n\n- a\n- b",
        "<div>\n# of cups\n</div>", "\(typed)- .*\\.a|.*\\.b\n- one that\n  wraps",
        "\(cloze)$\\frac{{a}+b}{2}$\n\n#### Steps",
        "# Exercise\n\nDo.\n\n## Bug\n\n```\na // <- bug\nb := <-bug\n```",
    ]

    @Test(arguments: wellPlaced)
    func whatOnlyLooksMisplacedIsNotReported(text: String) {
        #expect(!rules(text).contains("draft-slip"))
    }

    @Test(arguments: ["#<- bug", "//  <- bug", "--<-- bug", "<- bug"])
    func aBugsMarkLeavesNoTrace(mark: String) {
        let lesson = draft("# Exercise\n\nDo.\n\n## Bug\n\n```\na = 1 \(mark)\nb\n```").lesson
        #expect(lesson?.exercise?.spotBug?.code == "a = 1\nb")
    }

    @Test(arguments: ["- a\n  - b", "- a\n\n## Section: More\n\n- [x] b\n- [ ] c"])
    func aCourseLosesNoLessonInSilence(list: String) {
        let text = "---\nkind: course\n---\n# Section: First\n\n\(list)\n"
        let course = LoadedFile(Input(name: "c.md", bytes: Array(text.utf8)))
        #expect(Checker().check(course).count { $0.rule == "draft-slip" } == 1)
    }

    @Test func aBugsMarkTakesNoCodeWithIt() {
        let lesson = draft("# Exercise\n\nDo.\n\n## Bug\n\n```js\ni--  <- bug\nb\n```").lesson
        #expect(lesson?.exercise?.spotBug?.code == "i--\nb")
    }
}
