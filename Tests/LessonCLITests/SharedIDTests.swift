import Foundation
import Testing

@testable import TestSupport

/// Two lessons that have nothing in common but their id, and the ids of their questions.
@Suite struct SharedIDTests {
    @Test(.enabled(if: Graders.isAvailable)) func eachCourseHasItsOwnFileOfWork() throws {
        let home = try Self.courses()
        let script = "for c in a b; do (cd $c && echo quit | $LESSON quiz intro.json); done; ls b"
        let run = try Invocation.shell(script, in: home)
        #expect(run.output.hasSuffix("intro.json\nintro.swift\n"))
    }

    private static func courses() throws -> Scratch {
        let exercise =
            #"{"kind": "swift", "prompt": "Do.", "starter": "", "checks": [{"id": "a", "stdout": "1"}]}"#
        return try Scratch(
            Dictionary(
                uniqueKeysWithValues: ["a", "b"].map { course in
                    (
                        "\(course)/intro.json",
                        #"{"id": "intro", "courseId": "\#(course)", "html": "", "exercise": \#(exercise)}"#
                    )
                }))
    }

    @Test(.enabled(if: Graders.isAvailable)) func twoCoursesShareNoFileInOneFolder() throws {
        let script =
            "echo quit | $LESSON quiz a/intro.json >/dev/null; echo quit | $LESSON quiz b/intro.json"
        #expect(
            try Invocation.shell(script, in: Self.courses()).output.contains(
                "b/intro/exercise.swift"))
    }

    private static func output(practising script: String) throws -> String {
        let function = #"practise() { echo quit | $LESSON practice "$@"; }; "#
        return try Invocation.shell(function + script, in: courses()).output
    }

    @Test(.enabled(if: Graders.isAvailable)) func aNamedFolderStaysInUseBesideTheUsualOne() throws {
        let script = """
            practise a/intro.json >/dev/null; practise a/intro.json --folder mine >/dev/null
            practise a/intro.json
            """
        #expect(try Self.output(practising: script).contains("mine/a/intro"))
    }

    @Test(.enabled(if: Graders.isAvailable)) func aNamedFolderHidesNoWorkInTheUsualOne() throws {
        let script = """
            practise a/intro.json >/dev/null; practise b/intro.json --folder mine >/dev/null
            practise a/intro.json
            """
        #expect(try Self.output(practising: script).contains("lesson-practice/a/intro"))
    }

    @Test(.enabled(if: Graders.isAvailable)) func aStarterInANamedFolderHidesNoWork() throws {
        let script = """
            practise a/intro.json >/dev/null
            echo 'print(2)' >>lesson-practice/a/intro/exercise.swift
            practise a/intro.json --folder mine >/dev/null; practise a/intro.json
            """
        #expect(try Self.output(practising: script).contains("lesson-practice/a/intro"))
    }

    private static let math = lesson(
        asking: "How much is seven times six?", right: "42", wrong: "36")
    private static let history = lesson(
        asking: "Who founded Baghdad?", right: "Mansur", wrong: "Harun")

    private let home: Scratch

    init() throws {
        home = try Scratch(["math/week1.json": Self.math, "history/week1.json": Self.history])
        _ = try Invocation(["quiz", "math/week1.json", "--no-shuffle"], input: "1\n", in: home)
    }

    private static func lesson(asking text: String, right: String, wrong: String) -> String {
        """
        {"id": "week1", "lang": "en", "html": "<p>Read.</p>", "quiz": [{"id": "q1", "q": "\(text)",
         "options": [{"text": "\(right)"}, {"text": "\(wrong)"}], "answer": 0}]}
        """
    }

    /// How many units are done, and how many questions have a history.
    private func counts(in path: String) throws -> [Int?] {
        let report = try Invocation(["progress", path, "--format=json"], in: home).json
        return [report["done"] as? Int, (report["items"] as? [Any])?.count]
    }

    @Test func eachHasItsOwnProgress() throws {
        #expect(try counts(in: "math") == [1, 1])
        #expect(try counts(in: "history") == [0, 0])
        _ = try Invocation(["quiz", "history", "--no-shuffle"], input: "2\n", in: home)
        #expect(try counts(in: "history") == [0, 1])
        #expect(try counts(in: "math") == [1, 1])
    }

    @Test func bothStandInTheirParentsOutline() throws {
        let report = try Invocation(["progress", ".", "--format=json"], in: home).json
        #expect(report["total"] as? Int == 2)
        #expect(report["done"] as? Int == 1)
    }

    @Test func progressFollowsAMoveWithAnEdit() throws {
        try home.write("moved/w.json", Self.math.replacing("How much", with: "How mutch"))
        #expect(try counts(in: "moved") == [1, 1])
    }

    @Test func progressFollowsARewriteInPlace() throws {
        try home.write(
            "math/week1.json", Self.lesson(asking: "Half of 84?", right: "42.0", wrong: "4"))
        #expect(try counts(in: "math") == [1, 1])
    }

    @Test func progressFollowsATranslation() throws {
        let arabic = Self.lesson(asking: "كم سبعة في ستة؟", right: "٤٢", wrong: "٣٦")
        try home.write("arabic/week1.json", arabic.replacing(#""en""#, with: #""ar""#))
        #expect(try counts(in: "arabic") == [1, 1])
    }

    @Test func entriesWithoutAPlaceStayWithTheLessonThatTheyQuote() throws {
        let log = ".data/lesson/progress.jsonl"
        let unmarked = try home.read(log).replacing(
            try Regex(#","(place|digest)":"\w+""#), with: "")
        try home.write(log, unmarked)
        #expect(try counts(in: "math") == [1, 1])
        #expect(try counts(in: "history") == [0, 0])
    }
}
