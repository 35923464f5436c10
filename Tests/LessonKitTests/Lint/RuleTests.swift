import Foundation
import LessonLint
import LessonLoading
import LessonSyntax
import Testing

@Suite struct RuleTests {
    /// Checks the files as one site, and returns the expected and the found spots.
    private func run(_ files: [Example.File], of example: Example, rule: Rule, padding: String) throws -> (
        expected: [String], found: [Diagnostic]
    ) {
        var expected: [String] = []
        let inputs = files.map { file in
            let isLesson = file.text.hasPrefix(#"{"id": "a", "#) && !file.text.contains("summary")
            let (text, spots) = unmark(isLesson ? "{" + padding + file.text.dropFirst() : file.text)
            expected += spots.map { "\(file.path):\($0)" }
            return Input(path: file.path, parent: "/site/" + file.path.parentPath, origin: .memory(Array(text.utf8)))
        }
        return (expected, Checker().check(inputs).diagnostics)
    }

    @Test(arguments: Rule.all.map(\.name), ["", #""summary": "مرحبًا \u0628 \"नमस्ते\" 😀", "#])
    func examplesHold(name: String, padding: String) throws {
        let rule = try #require(Rule.all.first { $0.name == name })
        #expect(!rule.examples.isEmpty)
        for example in rule.examples {
            let bad = try run(example.bad, of: example, rule: rule, padding: padding)
            #expect(!bad.expected.isEmpty)
            #expect(bad.found.map { "\($0.path):\($0.spot) \($0.rule)" } == bad.expected.map { "\($0) \(name)" })
            #expect(try run(example.good, of: example, rule: rule, padding: padding).found == [])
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
                "/takeaways/0 wrong-type", "/quiz/0/options/1/text duplicate-option", "/quiz/0/answer wrong-type",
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
        #expect(diagnose(course).map(\.pointer) == ["/checkpoints/drinks/0/answer", "/final/0/answer"])
    }

    @Test func theExcerptIsAWindow() throws {
        let long = String(repeating: "word ", count: 5000)
        let excerpt = try #require(
            diagnose(#"{"id": "a", "html": "<p>\#(long)</p>", "title": 5, "summary": "\#(long)"}"#).first?.location
                .excerpt)
        #expect(excerpt.marked == "5" && excerpt.before.hasPrefix("…") && excerpt.after.hasSuffix("…"))
        #expect((excerpt.before + excerpt.after).count < 76)
    }
}
