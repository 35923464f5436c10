import Foundation
import Testing

@testable import TestSupport

@Suite struct QuizKindsTests {
    private let folder: Scratch

    init() throws {
        folder = try Scratch(["kinds.json": Project.fixture("kinds-1.json")])
    }

    private func quiz(_ flags: String..., input: String = "") throws -> Invocation {
        try Invocation(
            ["quiz", "kinds.json", "--format", "json"] + flags, input: input, in: folder)
    }

    private func items(_ run: Invocation, _ key: String) throws -> [String] {
        let items = try #require(run.json["items"] as? [[String: Any]])
        return try items.map { item in
            let value = try JSONSerialization.data(
                withJSONObject: item[key] ?? "missing", options: .fragmentsAllowed)
            return String(decoding: value, as: UTF8.self)
        }
    }

    private let rightLines = """
        C
        1 2
        KETTLE
        1,500
        ١٥٠٠
        black
        3
        2
        three
        boil pour
        2
        cups*2
        It tastes better.

        """

    @Test func theFrozenLessonIsSound() throws {
        #expect(diagnose(try Project.fixture("kinds-1.json")) == [])
    }

    @Test func aBlankAsksAgainForAnEntryOfTwoNumbers() throws {
        try folder.write("a.md", "---\nid: a\n---\n# Quiz\n\n{{1500}} m are {{1.5}} km.")
        let run = try Invocation(
            ["quiz", "a.md", "--format", "json"], input: "1,500\n1500\n1,5\n", in: folder)
        #expect(run.remarks.contains("That could mean 1.500 or 1500"))
        #expect(try run.score == 1)
    }

    @Test func aPointThatMayGroupIsAskedAboutWhateverTheKey() throws {
        let quiz = "# Quiz\n\n## Meter?\n\n### Number\n\n1000\n\n## Pi?\n\n### Number\n\n3.142"
        try folder.write("a.md", "---\nid: a\nlang: de\n---\n" + quiz)
        let run = try Invocation(
            ["quiz", "a.md", "--format", "json"], input: "1.000\n1000\n2.000\n3,142\n", in: folder)
        #expect(run.remarks.contains("That could mean 1,000 or 1000"))
        #expect(run.remarks.contains("That could mean 2,000 or 2000"))
        #expect(try run.score == 2)

        try folder.write("a.md", try folder.read("a.md").replacing("1000", with: "1.000"))
        #expect(try Invocation(["check", "a.md"], in: folder).output.contains("one clear number"))
    }

    @Test func everyKindIsAnsweredLineByLine() throws {
        let run = try quiz("--no-shuffle", input: rightLines)
        #expect(try run.score == 9)
        #expect(try run.json["unscored"] as? [String] == ["open"])
        #expect(
            try items(run, "answer") == [
                "2", "[0,1]", #""KETTLE""#, "1500", "[0,1]", #"["hot","three"]"#,
                #"["boil","pour"]"#, "[2]", #"["cups*2"]"#,
            ])
        #expect(run.remarks.contains("That could mean 1.500 or 1500"))
        #expect(run.remarks.contains("Fresh water holds more air."))
    }

    @Test func everyScoredKindComesBackInTheReview() throws {
        _ = try quiz(input: String(repeating: "skip\n", count: 10))
        let log = ".data/lesson/progress.jsonl"
        try folder.write(log, try folder.read(log).replacing(/"time":\d\d/, with: #""time":10"#))
        let review = try Invocation(["review", "kinds.json", "--format", "json"], in: folder)
        #expect(try Set(items(review, "kind")).count == 9)
    }

    @Test func aReviewThatIsLeftCountsOnlyWhatWasAsked() throws {
        _ = try quiz(input: String(repeating: "skip\n", count: 10))
        let log = ".data/lesson/progress.jsonl"
        try folder.write(log, try folder.read(log).replacing(/"time":\d\d/, with: #""time":10"#))
        let review = try Invocation(["review", "kinds.json"], input: "C\nskip\nquit\n", in: folder)
        #expect(review.output.contains("1 of 2 (50%)"), "\(review.output.suffix(80))")
    }

    @Test func optionsThatNameOthersKeepTheirOrderAndLetters() throws {
        for seed in 1...4 {
            let shown = try quiz("--seed", "\(seed)").remarks
            #expect(shown.contains("  A. Green\n  B. Black\n  C. A and B\n  D. Mint\n"))
        }
    }

    @Test func thePreviewGivesNothingAway() throws {
        let plain = try Invocation(["show", "kinds.json"], in: folder).output
        let answered = try Invocation(["show", "kinds.json", "--answers"], in: folder).output
        for secret in [
            "kettle", "1500", "three", "cups * 2", "Fresh water", "It whistles", "✓", "→",
        ] {
            #expect(!plain.contains(secret))
            #expect(answered.contains(secret))
        }
    }

    @Test func aSampleIsRepeatedByItsSeedAndPassesNoLesson() throws {
        let picks = try (1...4).map { try items(quiz("--sample", "3", "--seed", "\($0)"), "index") }
        #expect(Set(picks).count > 1)
        #expect(try items(quiz("--sample", "3", "--seed", "1"), "index") == picks[0])

        #expect(try quiz("--tag", "Tools", input: "kettle\n").json["passed"] as? Bool == true)
        let report = try Invocation(["progress", "kinds.json", "--format", "json"], in: folder)
        #expect(try report.json["done"] as? Int == 0)
    }

    @Test func aLineWithAnArrowKeyIsAskedForAgain() throws {
        let run = try quiz("--tag", "Tools", input: "ketle\u{1B}[D\u{1B}[Dt\nkettle\n")
        #expect(run.remarks.contains("has an arrow key"))
        #expect(try run.json["passed"] as? Bool == true)
    }

    @Test func tagsPickQuestionsAndAnUnknownOneIsRefused() throws {
        #expect(try items(quiz("--tag", "tools", "--tag", "amounts"), "index") == ["2", "3"])
        let refused = try quiz("--tag", "tool")
        #expect(refused.status == 2)
        #expect(refused.remarks.contains(#""amounts", "tools""#))
    }

    @Test func shuffledQuestionsAreAllAsked() throws {
        let order = try items(quiz("--shuffle-questions", "--seed", "1"), "index")
        #expect(order != order.sorted())
        let all = (0...8).map { "\($0)" }
        #expect(order.sorted() == all)
    }

    @Test func afterRereadingAMatchSaysWhichRowIsAsked() throws {
        let draft = "Pets.\n\n# Quiz\n\n## Match.\n\n### Pairs\n\n- cat → mew\n- dog → bark"
        let run = try Invocation(
            ["quiz", "a.md", "--no-shuffle"], input: "mew\nreread\n\nquit\n",
            in: Scratch(["a.md": draft]))
        #expect(run.output.ranges(of: "dog → ?").count == 2)
    }

    @Test func aLineWithARawBackspaceIsAskedForAgain() throws {
        let draft = "Tea.\n\n# Quiz\n\n## So?\n\n### Answers\n\n- a"
        let run = try Invocation(
            ["quiz", "a.md"], input: "b\u{7F}a\na\n", in: Scratch(["a.md": draft]))
        #expect(run.status == 0)
    }
}
