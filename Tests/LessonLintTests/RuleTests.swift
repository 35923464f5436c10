import Foundation
import LessonGrading
import LessonLint
import LessonProcess
import LessonSyntax
import LessonVerify
import LessonWorkspace
import Testing

@testable import TestSupport

@Suite struct RuleTests {
    /// Checks the files as one site, and returns the expected and the found spots.
    private func run(_ files: [Example.File], of example: Example, rule: Rule, padding: String)
        async throws -> (
            expected: [String], found: [Diagnostic]
        )
    {
        let server =
            rule.requiredFlag == "links"
            ? try LoopbackServer { LoopbackServer.Reply(Int($0.path.dropFirst()) ?? 500) } : nil
        let members =
            server == nil ? example.settings : #""options": {"privateHosts": ["127.0.0.1"]}"#
        let file = try SettingsFile(
            Input(
                path: ".lesson.json", parent: "/site", origin: .memory(Array("{\(members)}".utf8))))
        let settings = Settings(
            file,
            selection: .init(only: Set(Rule.all.filter(\.isOnByDefault).map(\.name) + [rule.name])))
        var expected: [String] = []
        var tree = FileTree.memory
        let subjects = files.map { file in
            let source = file.text.replacingOccurrences(
                of: "https://example.com", with: server?.address ?? "https://example.com")
            let isLesson = source.hasPrefix(#"{"id": "a", "#) && !source.contains("summary")
            let (text, spots) = unmark(isLesson ? "{" + padding + source.dropFirst() : source)
            expected += spots.map { "\(file.path):\($0)" }
            tree.setBytes(Array(text.utf8), at: "/site/" + file.path)
            return Checker.Subject(
                Input(
                    path: file.path, parent: "/site/" + file.path.parentPath,
                    origin: .memory(Array(text.utf8))),
                settings: settings)
        }
        var outcome = Checker(in: tree).check(subjects)
        if rule.requiredFlag == "compile" || rule.requiredFlag == "mutants" {
            let check = CompileCheck(
                grader: try Grader(Graders.options), jobs: 1,
                triesMutants: rule.requiredFlag == "mutants")
            #expect(check.run(on: &outcome).failure == nil)
        }
        if server != nil { _ = await LinkCheck(curl: try #require(Curl())).run(on: &outcome) }
        withExtendedLifetime(server) {}
        return (expected, outcome.diagnostics)
    }

    static let runnable = Rule.all.filter {
        if $0.name == "unsettled-order", Programs.find("sqlite3") == nil { return false }
        return $0.requiredFlag == nil
            || ($0.requiredFlag == "links" ? Curl() != nil : Graders.isAvailable)
    }

    /// The padding puts escapes and wide characters before each spot, which must not move it.
    @Test(arguments: runnable.map(\.name), ["", #""summary": "مرحبًا \u0628 \"नमस्ते\" 😀", "#])
    func examplesHold(name: String, padding: String) async throws {
        let rule = try #require(Rule.all.first { $0.name == name })
        #expect(!rule.examples.isEmpty)
        for example in rule.examples {
            let bad = try await run(example.bad, of: example, rule: rule, padding: padding)
            #expect(!bad.expected.isEmpty)
            #expect(bad.found.map { "\($0.path):\($0.spot)" } == bad.expected)
            #expect(Set(bad.found.map(\.rule)) == [name])

            let good = try await run(example.good, of: example, rule: rule, padding: padding)
            #expect(good.found == [])
        }
    }

    @Test func oneFaultHidesNoOther() {
        let found = diagnose(
            """
            {"id": "a", "html": "<p>x</p>", "takeaways": [3], "quiz": [
              {"q": "<p>1</p>", "options": [{"text": "a"}, {"text": "a"}], "answer": "1"},
              7,
              {"options": [{"text": "a"}, {"text": "b"}], "answer": 2,}
            ], "exercise": {"kind": "spot-bug", "prompt": "p", "code": "a", "bugLines": [1.5, 2]}}
            """)
        #expect(
            found.map { "\($0.pointer) \($0.rule)" } == [
                "/takeaways/0 wrong-type", "/quiz/0/options/1/text duplicate-option",
                "/quiz/0/answer wrong-type",
                "/quiz/1 wrong-type", "/quiz/2 missing-key", "/quiz/2/answer answer-out-of-range",
                "/quiz/2 trailing-comma",
                "/exercise/bugLines/0 wrong-type", "/exercise/bugLines/1 bug-line-out-of-range",
            ])
        #expect(found[5].message.contains("indices start at 0"))
    }

    @Test(arguments: [#""1""#, "1.5", "null", "true", "[1]", "1e30"])
    func answersOfTheWrongType(answer: String) {
        let found = diagnose(
            #"{"id": "a", "html": "", "quiz": [{"q": "q", "options": [{"text": "a"}, {"text": "b"}], "answer": \#(answer)}]}"#
        )
        #expect(found.map(\.rule) == ["wrong-type"])
    }

    @Test func checkpointsAndFinalsGetTheQuestionRules() throws {
        let course = try Project.fixture("course-1.json").replacingOccurrences(
            of: #""answer": "#, with: #""answer": 9"#)
        #expect(
            diagnose(course).map(\.pointer) == ["/checkpoints/drinks/0/answer", "/final/0/answer"])
    }

    @Test func theExcerptIsAWindow() throws {
        let long = String(repeating: "word ", count: 5000)
        let lesson = #"{"id": "a", "html": "<p>\#(long)</p>", "title": 5, "summary": "\#(long)"}"#
        let excerpt = try #require(diagnose(lesson).first?.location.excerpt)
        #expect(excerpt.marked == "5")
        #expect(excerpt.before.hasPrefix("…"))
        #expect(excerpt.after.hasSuffix("…"))
        #expect((excerpt.before + excerpt.after).count < 76)
    }
}
