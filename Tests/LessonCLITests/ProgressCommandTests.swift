import Foundation
import Testing

@testable import TestSupport

@Suite struct ProgressCommandTests {
    private struct Report: Decodable {
        struct Item: Decodable {
            let position: Int
            let answers: Int
        }

        let done: Int
        let due: Int
        let items: [Item]
    }

    private let log = ".data/lesson/progress.jsonl"
    private let folder: Scratch

    init() throws {
        folder = try Scratch(["tea.json": Project.fixture("lesson-1.json")])
    }

    @discardableResult private func run(_ words: String..., input: String = "") throws -> Invocation
    {
        try Invocation(words, input: input, in: folder)
    }

    private func report() throws -> Report {
        try decode(run("progress", "tea.json", "--format", "json").output)
    }

    /// How often each item has been answered.
    private func answers() throws -> [Int] {
        try report().items.sorted { $0.position < $1.position }.map(\.answers)
    }

    @Test func theFrozenLogOpensAndFeedsTheReview() throws {
        let longAgo = try Project.fixture("progress-1.jsonl").replacing(#":17"#, with: #":16"#)
        try folder.write(log, longAgo)
        #expect(try report().done == 1)
        #expect(try report().due == 2)

        let review = try run(
            "review", "tea.json", "--no-shuffle", "--format", "json", input: "boil pour wait\n2\n")
        #expect(try review.score == 2)
        #expect(try answers() == [2, 2])
        #expect(try run("review", "tea.json").output.hasPrefix("Nothing is due"))
    }

    @Test(arguments: ["\u{0}\u{0}garbage\n", #"{"version":2,"time":1,"dream":true}"# + "\n"])
    func aDamagedOrNewerLogIsOnlyAddedTo(text: String) throws {
        try folder.write(log, text)
        #expect(try run("quiz", "tea.json", input: "1\n").remarks.contains("progress.jsonl:1"))
        #expect(try folder.read(log).hasPrefix(text))
        #expect(try answers() == [1])
    }

    @Test(arguments: ["progress", "review"]) func aDamagedLessonIsNamed(command: String) throws {
        try folder.write("en/lessons/tea.json", Project.fixture("lesson-1.json"))
        try folder.write("en/lessons/deep.json", String(repeating: "[", count: 100))
        let alone = try run(command, "en/lessons/deep.json")
        #expect(alone.status == 1)
        #expect(alone.remarks.contains("limit of 64 levels"))
        let amongOthers = try run(command, "en")
        #expect(amongOthers.status == 0)
        #expect(amongOthers.remarks.contains("passing over en/lessons/deep.json"))
    }

    @Test func anAnswerWhoseQuestionWasDeletedIsReported() throws {
        try run("quiz", "tea.json", input: "1\n")
        let lines = try folder.read(log).lines.filter { !$0.contains(#""wording":"#) }
        try folder.write(log, lines.joined(separator: "\n"))
        #expect(try run("progress", "tea.json").remarks.contains("progress.jsonl:2"))
    }

    @Test func aLogSavedAsUTF16IsNamedAndLeftAsItIs() throws {
        let saved = try #require(Project.fixture("progress-1.jsonl").data(using: .utf16))
        let path = try folder.write(log, saved)
        #expect(try run("quiz", "tea.json", input: "1\n").remarks.contains("UTF-16"))
        #expect(FileManager.default.contents(atPath: path) == saved)
    }

    @Test func anAnswerThatWasJudgedSurvivesAKill() throws {
        _ = try Invocation.shell(
            """
            mkfifo in; $LESSON quiz tea.json <in >out &
            exec 3>in; echo 1 >&3
            for i in $(seq 3000); do grep -q Exercise out && break; sleep 0.02; done
            kill -9 $!
            """, in: folder)
        #expect(try answers() == [1])
    }

    @Test func processesAtOnceAndKillsAtAnyMomentDoNoHarm() throws {
        _ = try Invocation.shell(
            "for i in $(seq 8); do echo 1 | $LESSON quiz tea.json & done | cat", in: folder)
        #expect(try answers() == [8])

        _ = try Invocation.shell(
            """
            for i in $(seq 10 40); do
                echo 1 | $LESSON quiz tea.json & sleep 0.0$i; kill -9 $!
            done | cat
            """, in: folder)
        #expect(try run("progress", "tea.json").remarks == "")
        #expect(try answers()[0] >= 8)
    }

    @Test func aFullDiskDoesNotStopTheQuiz() throws {
        let quiz = try Invocation.shell(
            """
            (ulimit -f 0; printf '2\\nboil pour wait\\n' | $LESSON quiz tea.json --no-shuffle 2>&1) | cat
            """, in: folder)
        #expect(quiz.output.ranges(of: "Progress is not being saved").count == 1)
        #expect(quiz.output.contains("Score: 2 of 2"))
    }

    @Test func anAnswerThatAnOlderProgramHasCopiedIsTheSame() throws {
        let answer = #"{"version":1,"time":1,"answer":"a","score":1,"hints":0"#
        try folder.write(log, answer + #","aside":true}"#)
        try folder.write("copy.jsonl", answer + "}")
        #expect(try run("progress", "--merge", "copy.jsonl").output == "New entries: 0\n")
        #expect(try run("progress", "--export", "-").output.contains(#""aside":true"#))
    }

    @Test func mergingTwiceChangesNothing() throws {
        try run("quiz", "tea.json", input: "1\n")
        let other = Project.fixturePath("progress-1.jsonl")
        #expect(try run("progress", "--merge", other).output == "New entries: 6\n")
        #expect(try run("progress", "--merge", other).output == "New entries: 0\n")
        #expect(try answers() == [2, 1])
    }

    @Test(arguments: ["--merge", "--export"]) func aFileThatIsNoLogIsRefused(flag: String) throws {
        #expect(try run("progress", flag, "tea.json").status == 2)
        #expect(try folder.read("tea.json") == Project.fixture("lesson-1.json"))
    }

    @Test func anExportIsACopy() throws {
        try run("quiz", "tea.json", input: "1\n")
        try run("progress", "--export", "copy")
        #expect(try folder.read("copy") == folder.read(log))
    }

    @Test(arguments: [("no\n", [1]), ("", [1]), ("نعم\n", [])])
    func resetAsks(reply: String, left: [Int]) throws {
        try run("quiz", "tea.json", input: "1\n")
        try run("progress", "--reset", input: reply)
        #expect(try answers() == left)
    }

    @Test func learnGoesOnWhereItWasLeft() throws {
        let second = try Project.fixture("lesson-1.json")
            .replacing(#""id": "tea""#, with: #""id": "tea2""#).replacing("Making", with: "More")
        try folder.write("tea2.json", second)
        let begun = try run(".", "--no-shuffle", input: "1\n\n\n2\nquit\n").output
        #expect(begun.contains("Question 1"))

        let resumed = try run("learn", ".", input: "\n\nboil pour wait\nback\n").output
        #expect(!resumed.contains("Question 1"))
        #expect(resumed.contains("Score: 2 of 2"))
        #expect(resumed.contains("1. ✓ Making tea (100%)"))
        #expect(resumed.contains("Enter for 2"))
        #expect(try run("quiz", ".").output.hasPrefix("More tea"))
    }

    @Test(arguments: ["preferences-1.json", "preferences-1-bidi.json"])
    func theRememberedLanguageIsUsed(fixture: String) throws {
        try folder.write(
            ".data/lesson/preferences.json", Project.fixture(fixture))
        #expect(try run("show", "--only", "title").output.contains("القيم"))
    }
}
