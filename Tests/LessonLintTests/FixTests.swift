import Foundation
import LessonLint
import LessonModel
import LessonSyntax
import LessonWorkspace
import Testing

@testable import TestSupport

@Suite struct FixTests {
    private func fix(_ text: String, unsafe: Bool = false) -> String? {
        Fixer.fix(load(text), with: .standard, allowingUnsafe: unsafe).map {
            String(decoding: $0.text, as: UTF8.self)
        }
    }

    @Test func fixesAreMinimalEdits() {
        #expect(
            fix(
                #"{ "id":"a",   "html":"<h2 id='x'>Say "hi"</h2>", "toc":[{"id":"x","text":"Say","level":2},], "words" : 7 }"#
            )
                == #"{ "id":"a",   "html":"<h2 id='x'>Say \"hi\"</h2>", "toc":[{"id":"x","text":"Say \"hi\"","level":2}], "words" : 2 }"#
        )
    }

    @Test(arguments: [
        (#"[{"id": "x", "icon": "star"}, {"id": "y", "text": "Two", "level": 2}]"#, "icon"),
        ("[ // Mine.\n{\"id\": \"x\", \"text\": \"One\", \"level\": 2}]", "// Mine."),
        ("[{\n  \"id\": \"x\", \"text\": \"One\", \"level\": 2\n}]", #"{"id":"y","text":"Two""#),
    ])
    func aSafeFixOfTheTOCLosesNothing(toc: String, kept: String) {
        let text = #"{"id": "a", "html": "<h2 id='x'>One</h2><h2 id='y'>Two</h2>", "toc": \#(toc)}"#
        #expect((fix(text) ?? text).contains(kept))
    }

    @Test(arguments: [
        ("Line 1 fails.", "Line 3 fails."), ("السطر ١ خطأ.", "السطر ٣ خطأ."),
        ("Lines 1–2 fail.", nil),
    ])
    func aLineIsRenumberedInItsOwnDigits(before: String, after: String?) {
        func lesson(_ explanation: String) -> String {
            """
            {"id": "a", "html": "", "exercise": {"kind": "spot-bug", "prompt": "Find.", \
            "code": "a\\nb\\nc", "bugLines": [3], "explanation": "\(explanation)"}}
            """
        }
        #expect(fix(lesson(before), unsafe: true) == after.map(lesson))
    }

    @Test func unsafeFixesWaitForTheirFlagAndNoneGuessesAKey() {
        let text =
            #"{"id": "a", "html": "<p>a &amp b</p>", "quiz": [{"q": "q", "options": [{"text": "a"}, {"text": "b"}], "answer": 2}]}"#
        #expect(fix(text) == nil)
        #expect(fix(text, unsafe: true) == text.replacingOccurrences(of: "&amp ", with: "&amp; "))
    }

    @Test(arguments: 0..<30) func fixesSettleAndAddNoFault(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        var text = try Project.text("Content/ar/lessons/swift-1-values.json")
        for _ in 0..<4 {
            text =
                PlantedFault.all.randomElement(using: &random)!.plant(in: text, using: &random).map
            { unmark($0).text }
                ?? text
        }
        let fixed = fix(text, unsafe: true) ?? text
        #expect(fix(fixed, unsafe: true) == nil)
        #expect(Set(diagnose(fixed).map(\.rule)).isSubset(of: diagnose(text).map(\.rule)))
        #expect(load(fixed).lesson?.quiz.map(\.answer) == load(text).lesson?.quiz.map(\.answer))
    }

    @Test(.enabled(if: Shared.isPresent)) func thePastedSampleBecomesValidJSON() throws {
        let text = try String(
            contentsOfFile: Shared.samples + "/damaged/pasted.json", encoding: .utf8)
        #expect(try decode(#require(fix(text)), as: Lesson.self) == load(text).lesson)
    }

    @Test func fixKeepsTheEncodingTheModeAndTheLink() throws {
        let folder = try Scratch()
        let text = "{\"id\": \"a\",\r\n\"html\": \"<p>شاي</p>\", \"words\": 5}"
        try folder.write("real/a.json", text.data(using: .utf16)!)
        let run = try Invocation.shell(
            "chmod 640 real/a.json; ln -s real/a.json a.json; $LESSON check --diff a.json; $LESSON check --fix a.json && ls -l a.json real",
            in: folder)
        #expect(run.output.contains("+\"html\""))
        #expect(run.remarks.contains("a.json is not UTF-8, so `patch` cannot apply this"))
        #expect(run.output.contains("-rw-r-----"))
        #expect(run.output.contains("a.json -> real/a.json"))
        #expect(
            FileManager.default.contents(atPath: folder.path + "/real/a.json")
                == text.replacingOccurrences(of: "5", with: "1").data(using: .utf16))
    }

    @Test func aFailedWriteLeavesTheFileWhole() throws {
        let text =
            #"{"id": "a", "html": "<p>\#(String(repeating: "word ", count: 2000))</p>", "words": 5}"#
        let folder = try Scratch(["a.json": text])
        let run = try Invocation.shell(
            "ulimit -f 4; $LESSON check --fix a.json; echo $?; $LESSON fmt a.json; echo $?; ls -A",
            in: folder)
        #expect(run.output.hasSuffix("2\n2\na.json\n"))
        #expect(run.remarks.contains("cannot write a.json"))
        #expect(try folder.read("a.json") == text)
    }

    @Test func fmtOrdersKeysAndChangesNoValue() throws {
        let folder = try Scratch([
            "a.json": #"{"z": 1.50, "html": "\u0628", "id": "a"}"#,
            "b.json": #"{"id": "b", "id": "c", "html": ""}"#,
        ])
        #expect(try Invocation(["fmt", "--check", "a.json"], in: folder).status == 1)
        #expect(try Invocation(["fmt", "--compact", "a.json", "b.json"], in: folder).status == 1)
        #expect(try folder.read("a.json") == #"{"id":"a","html":"ب","z":1.50}"# + "\n")
        #expect(try folder.read("b.json").contains(#""id": "b""#))
        #expect(try Invocation(["fmt", "--check", "--compact", "a.json"], in: folder).status == 0)
    }

    @Test func aRepeatedIDIsNotCopiedIntoTheTOC() {
        let toc = #"[{"id": "x", "text": "A", "level": 2}, {"id": "y", "text": "B", "level": 2}]"#
        let html = "<h2 id='x'>A</h2><h2 id='x'>B</h2>"
        #expect(fix(#"{"id": "a", "html": "\#(html)", "toc": \#(toc)}"#) == nil)
    }

    @Test func aFixThatBringsUpAFaultHoldsBackNoOther() {
        let text = #"{"id": "a", "html": "<p>Tea &amp milk.</p>", "wrods": "many"}"#
        let mended = text.replacing("&amp", with: "&amp;")
        #expect(fix(text, unsafe: true) == mended)
        #expect(fix(text.replacing(#">", "#, with: #">" "#), unsafe: true) == mended)
    }
}
