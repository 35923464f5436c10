import Foundation
import LessonModel
import LessonSyntax
import Testing

@Suite struct CommandLineTests {
    private let tea = Project.fixturePath("lesson-1.json")

    @Test func checkReportsEveryFileAndExitsByTheWorst() throws {
        let lesson = try Project.fixture("lesson-1.json")
        let site = try Scratch([
            "bad/a.json": lesson.replacingOccurrences(of: #""answer": 1"#, with: #""answer": 3"#),
            "bad/lessons/b.json": "",
            "odd/tea.json": lesson.replacingOccurrences(of: "summary", with: "sumary"), "none/package.json": "{}",
        ])
        let run = try Run(["check", "bad", "--format=json"], in: site)
        let diagnostics = try #require(run.json["diagnostics"] as? [[String: Any]])
        #expect(try run.status == 1 && run.json["files"] as? Int == 2 && diagnostics.count == 2)
        #expect(
            ["rule", "severity", "path", "line", "column", "pointer"].map { "\(diagnostics[0][$0] ?? "")" }
                == ["answer-out-of-range", "error", "bad/a.json", "25", "17", "/quiz/0/answer"])
        #expect(try Run(["check", "bad"], in: site).output.hasPrefix("bad/a.json:25:17: error: answer 3 is past"))
        #expect(try Run(["check", "--jobs", "1"], in: site).output == Run(["check", "--jobs", "8"], in: site).output)
        for (arguments, status) in [
            (["odd"], 0), (["odd", "--strict"], 1), (["none"], 2), (["odd", "gone"], 2), (["--", "-x"], 2),
        ] {
            #expect(try Run(["check"] + arguments, in: site).status == status, "\(arguments)")
        }
        #expect(try Run(["check", "-"], input: lesson).status == 0)
    }

    @Test(arguments: [
        (["chek"], "lesson check"), (["check", "--strcit"], "--strict"), (["check", "--format", "jsno"], "`json`"),
        (["show", "swift-1-value"], "swift-1-values"),
    ])
    func aTypoGetsASuggestion(arguments: [String], suggestion: String) throws {
        let run = try Run(arguments)
        #expect(run.status == 2 && run.output.isEmpty && run.remarks.contains(suggestion))
    }

    @Test func theQuizIsADialogue() throws {
        let run = try Run(
            ["quiz", tea, "--no-shuffle", "--format", "json"], input: "what?\r\n1\r\nhint\r\nboil pour wait\r\n")
        #expect(run.status == 0)
        #expect(
            run.output
                == #"{"lesson":"tea","score":1,"total":2,"passed":false,"items":[{"kind":"question","correct":false,"score":0},"#
                + #"{"kind":"order","correct":true,"score":1}],"unscored":[]}"# + "\n")
        for said in ["Nothing would brew.", "Heat draws", "Start at the kettle.", "Each step needs", "Score: 1 of 2"] {
            #expect(run.remarks.contains(said))
        }
        #expect(!run.remarks.contains("Ice does not") && !run.remarks.contains("End with patience"))
    }

    @Test(arguments: ["", "quit\n2\n", "skip\nskip\n"])
    func leavingIsNoFailure(input: String) throws {
        let run = try Run(["quiz", tea, "--format", "json"], input: input)
        #expect(try run.status == 0 && run.score == 0 && run.json["total"] as? Int == 2)
    }

    @Test func aSeedRepeatsAShuffle() throws {
        let outputs = try ["1", "1", "2", "3", "4"].map {
            try Run(["quiz", tea, "--seed", $0], input: "skip\n").output
        }
        #expect(outputs[0] == outputs[1] && Set(outputs).count > 1)
    }

    @Test func aFolderOffersItsCheckpointsAndFinal() throws {
        let site = try Scratch([
            "en/lessons/tea.json": Project.fixture("lesson-1.json"),
            "en/courses/kitchen.json": Project.fixture("course-1.json"),
        ])
        #expect(
            try Run(
                ["quiz", ".", "--checkpoint", "drinks", "--no-shuffle", "--format", "json"], input: "1\n", in: site
            ).score == 1)
        #expect(
            try Run(["quiz", ".", "--final", "--no-shuffle", "--format", "json"], input: "2\n", in: site).score == 1)
        #expect(try Run(["show", "en/courses/kitchen.json"], in: site).output.contains("To soak in hot water."))
        #expect(try Run(["quiz", ".", "--lesson", "coffee"], in: site).status == 2)
    }

    @Test func theBundledCourseIsInTheBinaryAndTheLanguageIsRemembered() throws {
        let home = try Scratch()
        try FileManager.default.copyItem(atPath: Run.executable, toPath: home.path + "/lesson")
        #expect(
            try Run(["show"], in: home, program: home.path + "/lesson").output.hasPrefix("Values, types and functions"))
        #expect(
            try Run(["quiz", "--no-progress"], in: home, environment: ["LANG": "hi_IN.UTF-8"]).output.contains("प्रश्न 1"))
        #expect(
            try Run(["quiz", "--lang", "ar", "--no-progress"], in: home).output.contains("السؤال 1")
                && !home.has(".data"))
        _ = try Run(["show", "--lang", "ar"], in: home)
        #expect(try home.read(".data/lesson/preferences.json") == Project.fixture("preferences-1.json"))
        #expect(try Run(["quiz"], in: home).output.contains("السؤال 1"))
        #expect(try Run(["show", tea], in: home).output.contains("Making tea"))
    }

    @Test func preferencesFromANewerVersionAreNotOverwritten() throws {
        let home = try Scratch([".data/lesson/preferences.json": #"{"version": 2}"#])
        #expect(try Run(["show", "--lang", "hi"], in: home).remarks.contains("newer version"))
        #expect(try home.read(".data/lesson/preferences.json") == #"{"version": 2}"#)
    }

    @Test func colourIsOnlyForTerminalsOrOnRequest() throws {
        #expect(try !Run(["show", tea]).output.contains("\u{1B}"))
        #expect(try Run(["show", tea, "--color", "always"]).output.contains("\u{1B}[1;38;5;33mMaking tea"))
    }

    @Test func aClosedPipeEndsQuietly() throws {
        let run = try Run.shell(#"yes x | "$LESSON" quiz | head -1"#)
        #expect(run.output.lines.count == 1 && !run.remarks.contains("error"))
    }

    @Test func aGuessIsRefusedWithItsCause() throws {
        let run = try Run(["show", "-"], input: #"{"id": "a, "html": "<p>x</p>"}"#)
        #expect(run.status == 1 && run.output.isEmpty && run.remarks.contains("<stdin>:1:12: error: cannot tell"))
    }
}
