import Foundation
import LessonLint
import LessonProcess
import Testing

@testable import TestSupport

@Suite struct CheckCommandTests {
    private let lesson: String
    private let site: Scratch

    init() throws {
        lesson = try Project.fixture("lesson-1.json")
        site = try Scratch([
            "bad/a.json": lesson.replacingOccurrences(of: #""answer": 1"#, with: #""answer": 3"#),
            "bad/lessons/b.json": "",
            "odd/tea.json": lesson.replacingOccurrences(of: "summary", with: "sumary"),
            "none/package.json": "{}",
        ])
    }

    @Test func everyFileIsReported() throws {
        let run = try Invocation(["check", "bad", "--format=json"], in: site)
        let report = try decode(run.output, as: CheckReport.self)
        #expect(report.files == 2)
        #expect(report.diagnostics.map(\.path) == ["bad/a.json", "bad/lessons/b.json"])

        let first = try #require(report.diagnostics.first)
        #expect(first.rule == "answer-out-of-range")
        #expect(first.severity == .error)
        #expect(first.spot == "25:17")
        #expect(first.pointer == "/quiz/0/answer")
    }

    @Test func textStartsWithThePlace() throws {
        let run = try Invocation(["check", "bad"], in: site)
        #expect(run.output.hasPrefix("bad/a.json:25:17: error: answer 3 is past"))
    }

    @Test func theNumberOfJobsChangesNothing() throws {
        let alone = try Invocation(["check", "--jobs", "1"], in: site)
        let parallel = try Invocation(["check", "--jobs", "8"], in: site)
        #expect(alone.output == parallel.output)
    }

    @Test(arguments: [
        (["odd"], 0),
        (["odd", "--strict"], 1),
        (["bad"], 1),
        (["none"], 2),
        (["odd", "gone"], 2),
        (["--", "-x"], 2),
    ])
    func theExitStatusIsThatOfTheWorst(arguments: [String], status: Int) throws {
        let run = try Invocation(["check"] + arguments, in: site)
        #expect(Int(run.status) == status)
    }

    @Test func standardInputIsChecked() throws {
        let run = try Invocation(["check", "-"], input: lesson)
        #expect(run.status == 0)
        #expect(run.remarks == "Checked 1 file: no faults.\n")
    }

    @Test func standardInputCannotBeFixed() throws {
        let run = try Invocation(["check", "--fix", "-"], input: lesson)
        #expect(run.status == 2)
        #expect(run.remarks.contains("cannot be fixed in place"))
    }

    @Test func noFixIsOfferedThatWouldNotBeMade() throws {
        let folder = try Scratch(["a.json": #"{"id": "a", "html": "<p>Say "hi" \d.</p>",}"#])
        let run = try Invocation(["check"], in: folder)
        #expect(run.output.contains("json-syntax"))
        #expect(!run.remarks.contains("can mend"))
    }

    @Test(.enabled(if: Programs.find("patch") != nil))
    func aPatchDoesWhatTheFixesDo() throws {
        let text = "\u{FEFF}" + #"{"id": "a", "html": "<p>Tea.</p>",}"#
        let folder = try Scratch(["my tea.json": text, "fixed/a.json": text])
        let script = """
            $LESSON check --diff 'my tea.json' | patch -p0 && $LESSON check --fix fixed &&
            cmp 'my tea.json' fixed/a.json
            """
        #expect(try Invocation.shell(script, in: folder).status == 0)
        #expect(try !folder.read("my tea.json").contains(",}"))
    }

    @Test func aFixThatIsHeldBackIsCounted() throws {
        let folder = try Scratch(["a.json": #"{"id": "a", "html": "", "wrods": "many"}"#])
        let run = try Invocation(["check", "--unsafe-fixes"], in: folder)
        #expect(run.remarks.contains("1 fix was left out"))
    }

    @Test func oneLanguagesFolderMissesNoLessonThatTheWholeSiteHas() throws {
        let folder = try Scratch([
            "en/courses/c.json": #"{"id": "c", "sections": [{"id": "s", "lessons": ["a", "b"]}]}"#,
            "en/lessons/a.json": #"{"id": "a", "courseId": "c", "html": "<p>Tea.</p>"}"#,
            "ar/lessons/b.json": #"{"id": "b", "courseId": "c", "html": "<p>شاي.</p>"}"#,
        ])
        #expect(try Invocation(["check"], in: folder).status == 0)
        #expect(try Invocation(["check", "en"], in: folder).status == 0)
    }

    @Test(arguments: ["", ","])
    func anEmptySelectionIsRefused(names: String) throws {
        let folder = try Scratch(["a.json": #"{"id": "a", "html": ""}"#])
        #expect(try Invocation(["check", "--select", names], in: folder).status == 2)
    }

    @Test func noFixErasesTheTracesOfALostBody() throws {
        let lesson = #"{"id": "a", "html": "", "toc": [{"id": "b", "text": "B"}], "words": 700}"#
        let folder = try Scratch(["a.json": lesson])
        #expect(try Invocation(["check", "--fix"], in: folder).status == 1)
        #expect(try folder.read("a.json") == lesson)
    }

    @Test func aCoursesIgnoreIsNotIdleWithoutItsLessons() throws {
        let course =
            #"{"ignore": ["missing-lesson"], "sections": [{"id": "s", "title": "S", "lessons": ["a", "b"]}]}"#
        let folder = try Scratch([
            "en/courses/c.json": course,
            "en/lessons/a.json": #"{"id": "a", "html": "<p>Tea.</p>"}"#,
        ])
        for path in ["en", "en/courses"] {
            #expect(try !Invocation(["check", path], in: folder).output.contains("unused-ignore"))
        }
    }
}
