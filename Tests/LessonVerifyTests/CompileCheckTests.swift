import Foundation
import Testing

@testable import TestSupport

@Suite(.enabled(if: Graders.isAvailable)) struct CompileCheckTests {
    private static let mixed: Draft = Draft()
        .block("print(1)", prints: "1")
        .block("", "let fine = 1")
        .block("syntax", "struct V: View { var body: some View { Text(\"\") } }")
        .block("", "case .loaded(let books): show(books)")
        .block("", "print(shelf.count)")
        .block("", "func load() { ... }")
        .block("skip", "anything at all")

    @Test func theSummarySaysHowFarTheBlocksWereChecked() throws {
        let proof = try Self.mixed.check()
        #expect(proof.faults == [])
        #expect(proof.remarks.contains("1 run, 1 compiled, 3 only parsed, 2 skipped"))
    }

    @Test func unprovedBlocksCanBeListedWithTheirReasons() throws {
        #expect(
            try Self.mixed.check("--select", "unproved-block").messages == [
                "the block is only parsed: it is marked syntax",
                "the block is only parsed: it is a part of a function, a type or an expression",
                "the block is only parsed: it does not compile: cannot find 'shelf' in scope",
                "the block is skipped: it has a placeholder or an ellipsis",
                "the block is skipped: it is marked skip",
            ])
    }

    @Test func aCommentThatStandsForCodeRaisesNoAlarm() throws {
        let draft = Draft()
            .block("", "let cup = // ... some way to brew ...\nlet second = 2")
            .block("", "func brew() -> Int {\n    // Yours to write.\n}")
            .block("", "func pour() -> Int {\n    let ml = 2 // Enough.\n}")
        #expect(draft.blocks(of: try draft.check().faults) == [2])
    }

    @Test(arguments: [
        (#""kind": "number", "value": 2, "verify": "output""#, "/quiz/0/value"),
        (#""kind": "text", "accept": ["2"], "verify": "output""#, "/quiz/0/accept"),
        (
            #""answer": 0, "options": [{"text": "1"}, {"text": "<pre data-check='compiles'>nosuch()</pre>"}]"#,
            "/quiz/0/options/1/text"
        ),
    ])
    func aFalseClaimInAQuestionIsReportedWhereItStands(members: String, pointer: String) throws {
        let question = #"{"q": "<pre data-lang='swift'>print(1)</pre>", \#(members)}"#
        let folder = try Scratch(["a.json": #"{"id": "a", "html": "", "quiz": [\#(question)]}"#])
        let run = try Invocation(["check", "--compile", "--format", "json"], in: folder)
        #expect(try run.diagnostics.map { $0["pointer"] as? String } == [pointer])
    }

    @Test func aFalsePrintsCommentIsAWarning() throws {
        let draft = Draft()
            .block("", "var cups = 2\nprint(cups)\n// Prints \"2\".")
            .block("", "cups += 1\nprint(cups) // Prints 2")
            .block("", "if cups > 5 {\n  print(\"many\") // Prints \"many\"\n}")
            .block("", "print(cups)\n// Prints the number of cups.")
            .block("", "for n in 1...2 { print(n) }\n// Prints:\n// 1\n// 3")
            .block(
                "", "if cups > 5 { print(\"big\") }\n// Prints \"big\" only when there are many.")
        let proof = try draft.check()
        #expect(draft.blocks(of: proof.faults) == [1, 4])
        #expect(Set(proof.rules) == ["false-prints-comment"])
        #expect(proof.status == 0)
    }

    @Test func aPrintsCommentAfterCodeThatCannotRunIsLeftAlone() throws {
        let draft = Draft()
            .block("", "var cups = 2")
            .block("", "cups = countCups()")
            .block("", "print(cups)\n// Prints \"7\".")
        #expect(try draft.check().faults == [])
    }

    private func fill(_ template: String) throws -> [String] {
        let draft = Draft()
            .block("compiles", "let cups = [1, 2]")
            .adding("# Exercise: Fill\n\nFill it.\n\n## Blanks\n\n```swift\n\(template)\n```")
        return try draft.check("--select", "listed-answer-fails").messages
    }

    @Test func aWholeTemplateIsCompiledWithEachAnswer() throws {
        let messages = try fill("print(cups.{{size|count|length}})")
        #expect(
            messages.map { $0.prefix { $0 != ":" } } == [
                "the answer \"size\" does not work", "the answer \"length\" does not work",
            ])
    }

    @Test func aWholeTemplatesOnlyAnswerMustCompile() throws {
        #expect(try fill("print(cups.{{size}})").count == 1)
    }

    @Test func aTemplateThatIsAFragmentIsLetPass() throws {
        #expect(try fill("shelf.books.{{count|first}}") == [])
    }

    @Test(arguments: [
        """
        struct A { @Test func two() { #expect(n == 2) } }
        @Suite(.disabled()) struct B { @Test func ▸two() {} }
        """,
        """
        import XCTest
        final class Cups: XCTestCase {
            func testTwo() { XCTAssertEqual(n, 2) }
            func ▸testLater() throws { throw XCTSkip("later") }
        }
        """,
    ])
    func aSkippedTestIsAWarningAtItsName(tests: String) throws {
        let exercise = """
            # Exercise: Two\n\nGive two.\n\n## Starter\n\n```swift\nlet n = 0\n```\n
            ## Solution\n\n```swift\nlet n = 2\n```\n\n## Tests\n\n```swift\n\(tests)\n```
            """
        let (text, spots) = unmark(Draft().adding(exercise).text)
        let proof = try Proof(of: ["a.md"], in: Scratch(["a.md": text]))
        #expect(
            proof.faults.map { "\($0.rule) \($0.line):\($0.column)" } == [
                "skipped-test " + spots[0]
            ])
    }

    @Test func aGradersFaultInOneLessonLeavesTheRestOfTheReport() throws {
        let exercise = """
            # Exercise: Two\n\nGive two.\n\n## Starter\n\n```swift\nlet n = 0\n```\n
            ## Solution\n\n```swift\nlet n = 2\n```\n
            ## Checks\n\n- Two <!-- id: two -->\n  ```swift\n  #expect(n == \(Int.random(in: 3 ... .max)))\n  ```
            """
        let cached = Draft(id: "b").block("print(1)", prints: "2")
        let folder = try Scratch(["a.md": Draft().adding(exercise).text, "b.md": cached.text])
        _ = try Proof(of: ["b.md"], in: folder)

        // Without a folder to work in, only what is in the cache can be proved.
        let proof = try Proof(
            of: ["a.md", "b.md", "--select", "false-claim,solution-fails"], in: folder,
            environment: ["TMPDIR": "/proc"])
        #expect(proof.rules == ["solution-fails", "false-claim"])
        #expect(proof.remarks.contains("cannot prove a.md"))
        #expect(proof.status == 2)
    }

    @Test(.enabled(if: Shared.isPresent)) func theSamplesRaiseNoAlarm() throws {
        let run = try Invocation([
            "check", "--strict", "--compile", "--format", "json", Shared.samples + "/en",
            Shared.samples + "/ar",
        ])
        #expect(run.status == 0)
        // The samples come without the database that their SQL needs.
        #expect(try Set(run.diagnostics.map { $0["rule"] as? String }) == ["unproved-code"])
    }

    @Test(.enabled(if: Shared.isPresent)) func theArabicSamplesCanBeGuessed() throws {
        let run = try Invocation(["check", "--select", "guessability", Shared.samples + "/ar"])
        #expect(run.output.contains("longest option wins 7 of 7"))
    }

    @Test func aCommentBesideAPrintIsAboutThatPrint() throws {
        let draft = Draft()
            .block("", "var n = 1\nprint(n)\nn += 1\nprint(n) // Prints 1")
            .block("", "print(1) // Prints 2\nprint(2)")
            .block("", "print(1) // Prints 1\nprint(2) // Prints 2")
        #expect(draft.blocks(of: try draft.check().faults) == [0, 1])
    }

    @Test(arguments: [
        "{{return}} 1", "if cups.isEmpty { {{continue}} }", "{{override}} func f() {}",
    ])
    func anAnswerThatBelongsInsideSomethingMakesAFragment(template: String) throws {
        #expect(try fill(template) == [])
    }
}
