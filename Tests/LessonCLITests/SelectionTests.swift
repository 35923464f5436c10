import Foundation
import Testing

@testable import TestSupport

/// A command works on what was named, and says what it leaves out or replaces.
@Suite struct SelectionTests {
    private static let question =
        #"{"q": "Why?", "options": [{"text": "1"}, {"text": "2"}], "answer": 0}"#

    private static func lesson(_ id: String, course: String = "c") -> String {
        #"{"id": "\#(id)", "courseId": "\#(course)", "html": "<p>Text.</p>", "quiz": [\#(question)]}"#
    }

    private static func course(_ title: String) -> String {
        let term = #"{"id": "t", "term": "Term of \#(title)", "definition": "So."}"#
        return #"{"title": "\#(title)", "final": [\#(question)], "glossary": [\#(term)]}"#
    }

    private let folder: Scratch

    init() throws {
        folder = try Scratch([
            "en/lessons/a.json": Self.lesson("a"), "en/courses/c.json": Self.course("Tea"),
            "en/lessons/b.json": Self.lesson("b", course: "d"),
            "en/courses/d.json": Self.course("Milk"),
            "bank.csv": "question,A,B,answer\nWhich?,x,y,A\n",
        ])
    }

    private func run(_ command: String) throws -> Invocation {
        try Invocation(command.split(separator: " ").map(String.init), in: folder)
    }

    @Test(arguments: [
        ("check --diff en --compile", "--compile does nothing with --diff"),
        ("check en --write-baseline new --baseline old", "--baseline does nothing"),
        ("new course c.md --exercise sql", "--exercise does nothing for a course"),
        ("practice --list --exercise x", "--exercise does nothing for the list"),
        ("export en --to gift", "en/courses/c.json: its checkpoints and final are left out"),
        ("export en --to gift --lang hi", "2 lessons have no hi translation"),
    ])
    func whatHasNoEffectIsNamed(command: String, warning: String) throws {
        let result = try run(command)
        #expect(result.status == 0)
        #expect(result.remarks.contains(warning))
    }

    @Test func aDiffOfNoLessonIsNoSuccess() throws {
        try folder.write("empty/package.json", "{}")
        #expect(try run("check --diff empty").status == 2)
    }

    @Test func aFileHasToHoldTheLessonThatIsNamed() throws {
        #expect(try run("export en/lessons/a.json --to gift --lesson a").status == 0)
        #expect(try run("export en/lessons/a.json --to gift --lesson b").status == 2)
    }

    @Test func aBundledLessonIsAllThatIsSearchedOrReported() throws {
        let found = try run("search value --in swift-1-values --format json").json["hits"]
        let lessons = try #require(found as? [[String: Any]]).map { $0["lesson"] as? String }
        #expect(Set(lessons) == ["swift-1-values"])
        #expect(try run("progress swift-1-values --format json").json["total"] as? Int == 1)
    }

    @Test func aRepeatedHeadingHasItsOwnAnchor() throws {
        try folder.write("s.md", "---\nid: s\n---\n## Try\n\nApple.\n\n## Try\n\nBanana.")
        #expect(try run("search banana --in s.md --format json").output.contains("sec-2"))
    }

    @Test(arguments: ["export en --to gift", "progress en"])
    func aSecondLessonWithOneIDIsNamed(command: String) throws {
        try folder.write("en/lessons/copy.json", Self.lesson("a"))
        #expect(try run(command).remarks.contains("copy.json, which has the id of"))
    }

    @Test func aPageOfTwoCoursesHasBoth() throws {
        let page = try run("export en --to html").output
        for text in ["Term of Tea", "Term of Milk", "<h1>Tea · Milk</h1>", "Milk · Final"] {
            #expect(page.contains(text))
        }
    }

    @Test func aLessonThatABankReplacesIsKept() throws {
        _ = try run("import bank.csv --output en/lessons/a.json")
        #expect(try folder.read("en/lessons/a.json.edited") == Self.lesson("a"))
        try folder.write("bank.csv", "question,A,B,answer\nAnd now?,x,y,A\n")
        #expect(try !run("import bank.csv --output en/lessons/a.json").remarks.contains("kept"))
    }

    @Test func aDraftThatAnExportReplacesIsKept() throws {
        let export = "export en/lessons/a.json --to markdown --output a.md"
        _ = try run(export)
        #expect(try run(export).remarks == "")
        try folder.write("a.md", "Mine.")
        _ = try run(export)
        #expect(try folder.read("a.md.edited") == "Mine.")
    }

    @Test func aGradeAgainstAFolderNamesItsLesson() throws {
        let folder = try Scratch([
            "c/a.json": #"{"id": "a", "html": ""}"#, "c/b.json": #"{"id": "b", "html": ""}"#,
            "a.py": "",
        ])
        #expect(
            try Invocation(["grade", "c", "a.py"], in: folder).remarks.contains("the first lesson"))
    }
}
