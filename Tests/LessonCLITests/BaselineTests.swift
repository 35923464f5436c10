import Foundation
import Testing

@testable import TestSupport

@Suite struct BaselineTests {
    private func check(_ flags: String, in folder: Scratch) throws -> Invocation {
        try Invocation(
            ["check", "--strict"] + flags.split(separator: " ").map(String.init), in: folder)
    }

    @Test func aFaultInADraftsOwnTextStaysExcusedAfterAnEdit() throws {
        let slip = "Tea. <!-- shuffle: false -->\n\n##Milk"
        let folder = try Scratch(["a.md": "---\nid: a\n---\n\(slip)"])
        #expect(try check("", in: folder).status == 1)
        _ = try check("--write-baseline known", in: folder)
        try folder.write("a.md", "---\nid: a\n---\n# A title\n\nA paragraph.\n\n\(slip)")
        #expect(try check("--baseline known", in: folder).status == 0)
    }

    @Test func writingItAgainKeepsTheRulesThatDidNotRun() throws {
        let folder = try Scratch(["a.json": #"{"id": "a", "html": "<p>TODO.</p>", "words": 900}"#])
        _ = try check("--write-baseline known", in: folder)
        try folder.write("a.json", #"{"id": "a", "html": "<p>TODO.</p>"}"#)
        #expect(try folder.read("known").contains("stale-count"))
        _ = try check("--select stale-count --write-baseline known", in: folder)
        #expect(try !folder.read("known").contains("stale-count"))
        #expect(try check("--baseline known", in: folder).status == 0)
    }

    @Test func writingItAgainDropsFilesThatAreGoneFromWhatWasChecked() throws {
        let folder = try Scratch([
            "one/a.json": #"{"id": "a", "html": "<p>TODO.</p>"}"#,
            "two/b.json": #"{"id": "b", "html": "<p>TODO.</p>"}"#,
        ])
        _ = try check("--write-baseline known", in: folder)
        _ = try Invocation.shell("mv one/a.json one/c.json; rm two/b.json", in: folder)
        _ = try check("one --write-baseline known", in: folder)
        let paths = try folder.read("known").matches(of: /\w+\/\w\.json/).map(\.output)
        #expect(Set(paths) == ["one/c.json", "two/b.json"])
    }

    @Test func aLinkThatCouldNotBeToldStaysExcused() throws {
        let server = try LoopbackServer { .init($0.repeats < 2 ? 404 : 403) }
        let folder = try Scratch([
            "a.json": #"{"id": "a", "html": "<a href='\#(server.address)/a'>A</a>"}"#,
            ".lesson.json": #"{"version": 1, "options": {"privateHosts": ["127.0.0.1"]}}"#,
        ])
        _ = try check("--links --write-baseline known", in: folder)
        let second = try check("--links --write-baseline known", in: folder)
        #expect(second.output.contains("unverified-link"))
        #expect(try folder.read("known").contains("gone-link"))
        withExtendedLifetime(server) {}
    }

    @Test func writingItAgainKeepsWhatNeedsAFileOutsideTheRun() throws {
        let folder = try Scratch([
            "en/lessons/a.json":
                #"{"id": "a", "html": "<p>Tea.</p>", "takeaways": ["One.", "Two."]}"#,
            "ar/lessons/a.json": #"{"id": "a", "html": "<p>شاي.</p>", "takeaways": ["واحد.", ""]}"#,
        ])
        _ = try check("--write-baseline known", in: folder)
        #expect(try folder.read("known").contains("lost-in-translation"))
        _ = try check("ar --write-baseline known", in: folder)
        #expect(try check("--baseline known", in: folder).status == 0)
    }

    @Test func aFileThatCannotBeReadKeepsItsEntries() throws {
        let lesson = #"{"id": "a", "html": "<p>TODO.</p>"}"#
        let folder = try Scratch(["lessons/a.json": lesson])
        _ = try check("--write-baseline known", in: folder)
        try folder.write("lessons/a.json", "<<<<<<< HEAD\n" + lesson)
        #expect(
            try check("--write-baseline known", in: folder).remarks.contains("hides later faults"))
        try folder.write("lessons/a.json", lesson)
        #expect(try check("--baseline known", in: folder).status == 0)
    }

    @Test func whatWasMendedGoesEvenIfItsFileIsNamedOrItsOriginalGone() throws {
        let folder = try Scratch([
            "en/lessons/a.json":
                #"{"id": "a", "html": "<p>Tea.</p>", "takeaways": ["One.", "Two."]}"#,
            "ar/lessons/a.json": #"{"id": "a", "html": "<p>شاي.</p>", "takeaways": ["واحد."]}"#,
            "b.md": "---\nid: b\n---\n[Milk](milk.md)\n",
        ])
        _ = try check(". b.md --write-baseline known", in: folder)
        #expect(try folder.read("known").contains("missing-file"))
        _ = try Invocation.shell("rm -r en; sed -i.old '$d' b.md", in: folder)
        _ = try check("b.md --write-baseline known", in: folder)
        _ = try check("--write-baseline known", in: folder)
        #expect(try !folder.read("known").contains("path"))
    }

    @Test(arguments: ["en/courses", "en/lessons"])
    func halfOfASiteDropsNothingThatNeedsTheOther(half: String) throws {
        let folder = try Scratch([
            "en/courses/k.json": #"{"sections": [{"id": "s", "title": "S", "lessons": ["gone"]}]}"#,
            "en/lessons/b.json": #"{"id": "b", "courseId": "k", "html": "<p>Tea.</p>"}"#,
        ])
        #expect(try check("", in: folder).status == 1)
        _ = try check("--write-baseline known", in: folder)
        _ = try check(half + " --write-baseline known", in: folder)
        #expect(try check("--baseline known", in: folder).status == 0)
    }

    @Test(arguments: [
        ("a.json", "b.json", "b.json"),
        ("en/lessons/a.json", "en/lessons/b.json", "en/lessons/b.json"),
        ("en/intro/a.json", "translations/ar/intro/a.json", "translations"),
    ])
    func aPartDropsNothingThatNeedsAFileBesideIt(first: String, second: String, part: String) throws
    {
        let folder = try Scratch([
            first:
                #"{"id": "a", "lang": "en", "html": "<p>Tea.</p>", "takeaways": ["One.", "Two."]}"#,
            second:
                #"{"id": "a", "lang": "\#(second.contains("ar/") ? "ar" : "en")", "html": "<p>شاي.</p>", "takeaways": ["واحد."]}"#,
        ])
        _ = try check("--write-baseline known", in: folder)
        let whole = try folder.read("known")
        #expect(whole.contains("duplicate-id") || whole.contains("lost-in-translation"))
        _ = try check(part + " --write-baseline known", in: folder)
        #expect(try check("--baseline known", in: folder).status == 0)
    }

    @Test func aSitesOnlyLanguageIsTheWholeSite() throws {
        let lesson = #"{"id": "a", "html": "<p>Tea.</p>"}"#
        let folder = try Scratch(["en/lessons/a.json": lesson, "en/lessons/b.json": lesson])
        _ = try check("en --write-baseline known", in: folder)
        #expect(try folder.read("known").contains("duplicate-id"))
        try folder.write("en/lessons/b.json", lesson.replacing(#""a""#, with: #""b""#))
        _ = try check("en --write-baseline known", in: folder)
        #expect(try !folder.read("known").contains("duplicate-id"))
    }

    @Test func aRulesFindingInOneFileDropsNoneThatNeedsOthers() throws {
        let links = "<a href='#gone'>A</a> <a href='/lesson/k/gone'>B</a>"
        let folder = try Scratch([
            "en/courses/k.json": #"{"sections": [{"id": "s", "title": "S", "lessons": ["a"]}]}"#,
            "en/lessons/a.json": #"{"id": "a", "courseId": "k", "html": "<p>\#(links)</p>"}"#,
        ])
        _ = try check("--write-baseline known", in: folder)
        _ = try check("en/lessons/a.json --write-baseline known", in: folder)
        #expect(try folder.read("known").ranges(of: "dead-internal-link").count == 2)
    }
}
