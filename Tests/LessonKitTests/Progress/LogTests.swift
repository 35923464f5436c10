import Foundation
import LessonPlatform
import LessonProgress
import Testing

@Suite struct LogTests {
    private let log = ".data/lesson/progress.jsonl"

    private func folder(log text: String? = nil) throws -> Scratch {
        try Scratch(["tea.json": Project.fixture("lesson-1.json")].merging(text.map { [log: $0] } ?? [:]) { $1 })
    }

    private func answers(in folder: Scratch) throws -> [Int] {
        (try Run(["progress", "tea.json", "--format", "json"], in: folder).json["items"] as! [[String: Any]]).sorted {
            ($0["position"] as! Int) < ($1["position"] as! Int)
        }.map { $0["answers"] as! Int }
    }

    @Test func theFrozenLogOpensAndFeedsTheReview() throws {
        let folder = try folder(
            log: Project.fixture("progress-1.jsonl").replacingOccurrences(of: #""time":17"#, with: #""time":16"#))
        let report = try Run(["progress", "tea.json", "--format", "json"], in: folder).json
        #expect(report["done"] as? Int == 1 && report["due"] as? Int == 2)
        #expect(
            try Run(
                ["review", "tea.json", "--no-shuffle", "--format", "json"], input: "boil pour wait\n2\n", in: folder
            ).score == 2)
        #expect(
            try answers(in: folder) == [2, 2]
                && Run(["review", "tea.json"], in: folder).output.hasPrefix("Nothing is due"))
    }

    @Test func aLogCutOffAnywhereKeepsEveryWholeLine() throws {
        let (whole, folder) = (Array(try Project.fixture("progress-1.jsonl").utf8), try Scratch())
        for cut in 0...whole.count {
            let log = ProgressLog(path: try folder.write("log", Data(whole[..<cut])))
            if cut % 40 == 0 { try log.append([Entry(time: 1, .opened(unit: "a"))]) }
            #expect(try ProgressLog.contents(of: log.bytes()).damagedLines == [])
            let expected = whole.prefix(cut + 1).count { $0 == 0x0A } + (cut % 40 == 0 ? 1 : 0)
            #expect(try ProgressLog.wholeLines(in: log.bytes()).count == expected)
        }
    }

    @Test(arguments: ["\u{0}\u{0}garbage\n", #"{"version":2,"time":1,"dream":true}"# + "\n"])
    func aDamagedOrNewerLogIsOnlyAddedTo(text: String) throws {
        let folder = try folder(log: text)
        #expect(try Run(["quiz", "tea.json"], input: "1\n", in: folder).remarks.contains("progress.jsonl:1"))
        #expect(try folder.read(log).hasPrefix(text) && answers(in: folder) == [1])
    }

    @Test func anAnswerThatWasJudgedSurvivesAKill() throws {
        let folder = try folder()
        _ = try Run.shell(
            "mkfifo in; $LESSON quiz tea.json <in >out & exec 3>in; echo 1 >&3; for i in $(seq 3000); do grep -q Exercise out && break; sleep 0.02; done; kill -9 $!",
            in: folder)
        #expect(try answers(in: folder) == [1])
    }

    @Test func processesAtOnceAndKillsAtAnyMomentDoNoHarm() throws {
        let folder = try folder()
        _ = try Run.shell("for i in 1 2 3 4 5 6 7 8; do echo 1 | $LESSON quiz tea.json & done | cat", in: folder)
        #expect(try answers(in: folder) == [8])
        _ = try Run.shell(
            "for i in $(seq 10 40); do echo 1 | $LESSON quiz tea.json & sleep 0.0$i; kill -9 $!; done | cat", in: folder
        )
        #expect(
            try ProgressLog.contents(of: Array(folder.read(log).utf8)).damagedLines == [] && answers(in: folder)[0] >= 8
        )
    }

    @Test func aFullDiskDoesNotStopTheQuiz() throws {
        let run = try Run.shell(
            "(ulimit -f 0; printf '2\\nboil pour wait\\n' | $LESSON quiz tea.json --no-shuffle 2>&1) | cat",
            in: folder())
        #expect(
            run.output.components(separatedBy: "Progress is not being saved").count == 2
                && run.output.contains("Score: 2 of 2"))
    }

    @Test func mergingTwiceChangesNothingAndResetAsks() throws {
        let folder = try folder()
        _ = try Run(["quiz", "tea.json"], input: "1\n", in: folder)
        let other = Project.fixturePath("progress-1.jsonl")
        #expect(
            try [1, 2].map { _ in try Run(["progress", "--merge", other], in: folder).output } == [
                "New entries: 6\n", "New entries: 0\n",
            ])
        #expect(
            try Run(["progress", "--merge", "tea.json"], in: folder).status == 2
                && Run(["progress", "--export", "tea.json"], in: folder).status == 2)
        _ = try Run.shell("$LESSON progress --export copy; echo no | $LESSON progress --reset", in: folder)
        #expect(try answers(in: folder) == [2, 1] && folder.read("copy") == folder.read(log))
        _ = try Run(["progress", "--reset"], input: "نعم\n", in: folder)
        #expect(try answers(in: folder) == [])
    }

    @Test func learnGoesOnWhereItWasLeft() throws {
        let folder = try folder()
        try folder.write(
            "tea2.json",
            Project.fixture("lesson-1.json").replacingOccurrences(of: #""id": "tea""#, with: #""id": "tea2""#)
                .replacingOccurrences(of: "Making", with: "More"))
        #expect(try Run([".", "--no-shuffle"], input: "1\n\n\n2\nquit\n", in: folder).output.contains("Question 1"))
        let second = try Run(["learn", "."], input: "\n\nboil pour wait\nback\n", in: folder).output
        #expect(
            !second.contains("Question 1") && second.contains("Score: 2 of 2")
                && second.contains("1. ✓ Making tea (100%)") && second.contains("Enter for 2"))
        #expect(try Run(["quiz", "."], in: folder).output.hasPrefix("More tea"))
    }

    @Test func rememberedChoicesOpen() throws {
        let folder = try Scratch([".data/lesson/preferences.json": Project.fixture("preferences-1-bidi.json")])
        #expect(try Run(["show", "--only", "title"], in: folder).output.contains("القيم"))
    }
}
