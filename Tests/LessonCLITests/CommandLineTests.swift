import Foundation
import LessonModel
import LessonSyntax
import Testing

@testable import TestSupport

@Suite struct CommandLineTests {
    private let tea = Project.fixturePath("lesson-1.json")

    @Test(arguments: [
        (["chek"], "lesson check"), (["check", "--strcit"], "--strict"),
        (["check", "--format", "jsno"], "`json`"),
        (["show", "swift-1-value"], "swift-1-values"),
    ])
    func aTypoGetsASuggestion(arguments: [String], suggestion: String) throws {
        let run = try Invocation(arguments)
        #expect(run.status == 2)
        #expect(run.output.isEmpty)
        #expect(run.remarks.contains(suggestion))
    }

    @Test func theQuizIsADialogue() throws {
        let run = try Invocation(
            ["quiz", tea, "--no-shuffle", "--format", "json"],
            input: "what?\r\n1\r\nhint\r\nboil pour wait\r\n")
        #expect(run.status == 0)
        #expect(
            run.output
                == #"{"lesson":"tea","score":1,"total":2,"passed":false,"items":["#
                + #"{"kind":"question","correct":false,"score":0,"index":0,"id":"water","answer":0},"#
                + #"{"kind":"order","correct":true,"score":1,"index":1,"answer":["boil","pour","wait"]}"#
                + #"],"unscored":[]}"# + "\n")
        for said in [
            "Nothing would brew.", "Heat draws", "Start at the kettle.", "Each step needs",
            "Score: 1 of 2",
        ] {
            #expect(run.remarks.contains(said))
        }
        #expect(!run.remarks.contains("Ice does not"))
        #expect(!run.remarks.contains("End with patience"))
    }

    @Test(arguments: ["", "quit\n2\n", "skip\nskip\n"])
    func leavingIsNoFailure(input: String) throws {
        let run = try Invocation(["quiz", tea, "--format", "json"], input: input)
        #expect(run.status == 0)
        #expect(try run.score == 0)
        #expect(try run.json["total"] as? Int == 2)
    }

    @Test func aSeedRepeatsAShuffle() throws {
        let outputs = try ["1", "1", "2", "3", "4"].map {
            try Invocation(["quiz", tea, "--seed", $0], input: "skip\n").output
        }
        #expect(outputs[0] == outputs[1])
        #expect(Set(outputs).count > 1)
    }

    @Test func aFolderOffersItsCheckpointsAndFinal() throws {
        let site = try Scratch([
            "en/lessons/tea.json": Project.fixture("lesson-1.json"),
            "en/courses/kitchen.json": Project.fixture("course-1.json"),
        ])
        #expect(
            try Invocation(
                ["quiz", ".", "--checkpoint", "drinks", "--no-shuffle", "--format", "json"],
                input: "1\n", in: site
            ).score == 1)
        #expect(
            try Invocation(
                ["quiz", ".", "--final", "--no-shuffle", "--format", "json"], input: "2\n", in: site
            ).score == 1)
        #expect(
            try Invocation(["show", "en/courses/kitchen.json"], in: site).output.contains(
                "To soak in hot water."))
        #expect(try Invocation(["quiz", ".", "--lesson", "coffee"], in: site).status == 2)
    }

    @Test func theBundledCourseIsInTheBinaryAndTheLanguageIsRemembered() throws {
        let home = try Scratch()
        try FileManager.default.copyItem(
            atPath: Invocation.executable, toPath: home.path + "/lesson")
        #expect(
            try Invocation(["show"], in: home, program: home.path + "/lesson").output.hasPrefix(
                "Values, types and functions"))
        #expect(
            try Invocation(
                ["quiz", "--no-progress"], in: home, environment: ["LANG": "hi_IN.UTF-8"]
            ).output.contains("प्रश्न 1"))
        #expect(
            try Invocation(["quiz", "--lang", "ar", "--no-progress"], in: home).output.contains(
                "السؤال 1"))
        #expect(!home.has(".data"))
        _ = try Invocation(["show", "--lang", "ar"], in: home)
        let saved = try decode(home.read(".data/lesson/preferences.json"), as: JSONValue.self)
        #expect(saved["version"] == .integer(1))
        #expect(saved["lang"] == .string("ar"))
        #expect(try Invocation(["quiz"], in: home).output.contains("السؤال 1"))
        #expect(try Invocation(["show", tea], in: home).output.contains("Making tea"))
    }

    @Test func preferencesFromANewerVersionAreNotOverwritten() throws {
        let home = try Scratch([".data/lesson/preferences.json": #"{"version": 2}"#])
        #expect(
            try Invocation(["show", "--lang", "hi"], in: home).remarks.contains("newer version"))
        #expect(try home.read(".data/lesson/preferences.json") == #"{"version": 2}"#)
    }

    @Test func damagedPreferencesAreNamed() throws {
        let home = try Scratch([".data/lesson/preferences.json": #"{"version": 1, "lang": "#])
        let run = try Invocation(["show", "--only", "title"], in: home)
        #expect(run.status == 0)
        #expect(run.remarks.contains("preferences.json is damaged"))
    }

    @Test func colourIsOnlyForTerminalsOrOnRequest() throws {
        #expect(try !Invocation(["show", tea]).output.contains("\u{1B}"))
        #expect(
            try Invocation(["show", tea, "--color", "always"]).output.contains(
                "\u{1B}[1;38;5;33mMaking tea"))
    }

    @Test func aClosedPipeEndsQuietly() throws {
        let run = try Invocation.shell(#"yes x | "$LESSON" quiz | head -1"#)
        #expect(run.output.lines.count == 1)
        #expect(!run.remarks.contains("error"))
    }

    @Test func aGuessIsRefusedWithItsCause() throws {
        let run = try Invocation(["show", "-"], input: #"{"id": "a, "html": "<p>x</p>"}"#)
        #expect(run.status == 1)
        #expect(run.output.isEmpty)
        #expect(run.remarks.contains("<stdin>:1:12: error: cannot tell"))
    }
}
