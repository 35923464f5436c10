import Foundation
import LessonDrafts
import LessonFormats
import LessonKit
import LessonLint
import LessonModel
import LessonSyntax
import LessonWorkspace
import Testing

@testable import TestSupport

@Suite struct MarkdownTests {
    /// The whole course is slow in a debug build, so `.ci/peers` gives it to the release build.
    static let files =
        FolderWalk([Project.root + "/Content"]).inputs.map(\.path)
        .filter { $0.contains("/courses/") || $0.hasSuffix("/swift-1-values.json") }
        + ["lesson-1", "course-1", "swift-exercise-1"].map { Project.fixturePath($0 + ".json") }

    private func draft(_ text: String) -> LoadedFile {
        LoadedFile(Input(name: "a.md", bytes: Array(text.utf8)))
    }

    @Test(arguments: ["<!-- A licence -->\n\n# Tea\n\nHot.", "---\ntitle: Tea\n---\n# Tea\n\nHot."])
    func aTitleMayFollowACommentOrRepeatTheHeaders(text: String) {
        let file = draft(text)
        #expect(file.lesson?.title == "Tea")
        #expect(Checker().check(file).map(\.message) == [])
    }

    @Test(arguments: [
        "<style>h1 ~ ul * { color: red }</style>", "<p>a <style>.a > *{} .b > *{}</style> c</p>",
    ])
    func aStyleSheetComesBackAsItWas(html: String) {
        let written = DraftWriter(load(#"{"id": "a", "html": "\#(html)"}"#)).text
        #expect(draft(written).lesson?.html.replacing("&gt;", with: ">") == html)
    }

    @Test(arguments: [(58, true), (59, false)])
    func quotesNestAsDeepAsTheLimitSays(levels: Int, isRead: Bool) {
        let messages = Checker().check(draft(String(repeating: "> ", count: levels) + "a"))
        #expect(messages.contains { $0.message.contains("limit of 58 levels") } == !isRead)
    }

    private func roundTrip(_ path: String) throws -> (
        before: LoadedFile, markdown: String, after: LoadedFile
    ) {
        let file = LoadedFile(Input(path: path))
        let markdown = DraftWriter(file).text
        return (file, markdown, draft(markdown))
    }

    @Test(arguments: files + Shared.lessons) func aRoundTripLosesNothingThatALearnerSees(
        path: String
    ) throws {
        let (before, markdown, after) = try roundTrip(path)
        #expect(after.isUsable)
        for key in ["html", "quiz", "exercise"] {
            #expect(!markdown.contains("\n\(key): "), "\(key) is written as JSON")
        }
        #expect(
            after.lesson?.plainText(showingAnswers: true)
                == before.lesson?.plainText(showingAnswers: true))
        #expect(after.course?.final.map(\.answer) == before.course?.final.map(\.answer))
        if path.contains("/Content/") {
            #expect(after.formatted(compact: false) == before.formatted(compact: false))
        }
    }

    @Test func whatALayoutCannotSayIsKeptAsJSON() throws {
        let json =
            #"{"id": "a", "html": "<h1>Quiz</h1><pre>a\n\n```</pre><p>1. *x*</p>", "x": {"y": "-->"}, "exercise": {"kind": "fill", "prompt": "<p>p</p>", "template": "{{1}} {{0}} {{1}}", "blanks": [{"answers": ["a}}"]}, {"answers": ["||"]}]}}"#
        let folder = try Scratch(["a.json": json])
        let (before, _, after) = try roundTrip(folder.path + "/a.json")
        #expect(after.lesson?.exercise == before.lesson?.exercise)
        #expect(after.document.root?["x"]["y"].string == "-->")
        #expect(after.lesson?.plainText() == before.lesson?.plainText())
    }

    @Test(
        arguments: [
            ("شاي नमस्ते *Array▸<Int>*", "text-read-as-tag"), ("> - a\n>   b ▸TODO", "leftover-todo"),
            ("a▸[^1]", "draft-fault"), ("## Quiz\n\n▸- [x] a", "draft-fault"),
            ("# Quiz\n\nQ\n\n- [ ] a\n- [x] b\n  ▸Correct. Yes.", "draft-fault"),
            ("▸```swift\nlet a", "draft-fault"), ("▸", "draft-fault"),
            ("a\n\n##▸\u{A0}Tea", "draft-fault"), ("-\u{A0}Oui.\n\n-▸\u{A0}[x] a", "draft-fault"),
            ("```swift ▸run\n```", "draft-fault"), ("> ▸[!DANGER]\n> x", "draft-fault"),
            ("a\n\n▸# Other", "draft-fault"), ("a | b\n-|-\n1 | 2 | ▸3", "draft-fault"),
            ("# Quiz\n\nQ\n\n- [x] a\n- [ ] ▸a", "duplicate-option"),
            ("---\nswiftVersion: ▸7\n---\na", "wrong-type"),
            ("# Exercise\n\nP\n\n## Steps\n\n1. a <!-- after: ▸z -->\n2. b", "after-unknown-item"),
        ], ["\n", "\r\n"])
    func faultsAreAtTheMarkdownsOwnSpot(example: (text: String, rule: String), lineEnd: String) {
        let (text, spots) = unmark(example.text)
        #expect(
            Checker().check(draft(text.replacingOccurrences(of: "\n", with: lineEnd))).map {
                "\($0.spot) \($0.rule)"
            }
                == spots.map { "\($0) \(example.rule)" })
    }

    @Test(arguments: ["b  ", "b // <- bug"]) func aBugLineThatNoMarkCanEndSurvives(line: String)
        throws
    {
        let folder = try Scratch([
            "a.json":
                #"{"id": "a", "html": "", "exercise": {"kind": "spot-bug", "title": "t", "prompt": "<p>p</p>", "code": "a\n\#(line)\nc", "bugLines": [2]}}"#
        ])
        let (before, _, after) = try roundTrip(folder.path + "/a.json")
        #expect(after.lesson?.exercise == before.lesson?.exercise)
        #expect(Checker().check(after) == [])
    }

    @Test func headingsGetTheirIDs() {
        #expect(draft("## A\n\n### B").lesson?.toc.map(\.id) == ["sec-1", "sec-2"])
    }

    @Test func aMarkNamesTheLineAtFault() throws {
        let file = draft("# Exercise\n\nP\n\n## Bug\n\n```swift\na\nb // <- bug\n```")
        let task = try #require(file.lesson?.exercise?.spotBug)
        #expect(task.bugLines == [2])
        #expect(task.code == "a\nb")
    }

    @Test func blanksHoldTheirAnswers() throws {
        let file = draft("# अभ्यास\n\nP\n\n## Blanks\n\n```swift\nf {{{a|b}}} {{\\|\\|}}\n```")
        let task = try #require(file.lesson?.exercise?.fill)
        #expect(task.template == "f {{{0}}} {{1}}")
        #expect(task.blanks.map(\.answers) == [["a", "b"], ["||"]])
    }

    @Test(arguments: Starter.ExerciseKind.allCases, ["a.md", "ar/lessons/a.json"])
    func newLessonsPassAndOverwriteNothing(kind: Starter.ExerciseKind, path: String) throws {
        let folder = try Scratch()
        let run = try Invocation.shell(
            "$LESSON new \(path) --exercise \(kind.rawValue) && $LESSON new course c.json && $LESSON check --strict \(path) c.json; echo $?; $LESSON new \(path); echo $?",
            in: folder)
        #expect(run.output == "\(path)\nc.json\n0\n2\n")
        #expect(
            LoadedFile(Input(path: folder.path + "/" + path)).lesson?.exercise?.kind.rawValue
                ?? "none" == kind.rawValue
        )
    }

    @Test func aValueCheckIsReadAndWrittenAsFences() throws {
        let item = """
            - Sums <!-- id: sum --> <!-- tolerance: 0.5 --> <!-- points: 2 --> <!-- hidden: true -->
              ```swift
              let n = 1.0
              ```
              ```swift
              sum(n)
              ```
              ```returns
              1.0
              ```
            """
        let file = draft(
            "# A\n\nText.\n\n# Exercise\n\nDo.\n\n## Starter\n\n```swift\nlet a = 1\n```\n\n## Checks\n\n"
                + item)
        var expected = Check(
            id: "sum", setup: "let n = 1.0", call: "sum(n)", returns: "1.0", tolerance: 0.5)
        expected.points = 2
        expected.hidden = true
        #expect(file.lesson?.exercise?.swift?.checks == [expected])
        #expect(DraftWriter(file).text.contains(item))
    }

    @Test(.enabled(if: Graders.isAvailable)) func theTutorialWorks() throws {
        let page = try Project.text("docs/authoring.md")
        let layout = page.components(separatedBy: "````")[1].dropFirst("markdown\n".count)
        let script =
            "set -e; lesson() { \"$LESSON\" \"$@\"; }\n"
            + page.components(separatedBy: "```")[1].dropFirst(2)
            + "lesson check --strict --compile . tea.md"
        let run = try Invocation.shell(script, in: Scratch(["tea.md": String(layout)]))
        #expect(run.status == 0, "\(run)")
        #expect(run.output.contains("2 of 2 checks passed"))
        #expect(run.output.contains("ar/lessons/double.json"))
    }

    @Test(.enabled(if: Graders.isAvailable)) func theManualsLessonHasNoFault() throws {
        let block = try Project.text("docs/format.md").components(separatedBy: "```")[1]
        let folder = try Scratch(["cups.json": String(block.dropFirst("json".count))])
        let run = try Invocation(["check", "--strict", "--compile", "cups.json"], in: folder)
        #expect(run.status == 0, "\(run)")
    }
}
