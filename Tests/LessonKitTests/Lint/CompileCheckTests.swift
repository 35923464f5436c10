import Foundation
import Testing

@Suite(.enabled(if: Graders.isAvailable)) struct CompileCheckTests {
    private func check(_ blocks: [(claim: String, code: String)]) throws -> (messages: [String], summary: String) {
        let html = blocks.map {
            "<pre data-lang='swift' \($0.claim)>\($0.code.replacingOccurrences(of: "<", with: "&lt;"))</pre>"
        }.joined()
        let folder = try Scratch()
        try folder.write(
            "a.json", JSONSerialization.data(withJSONObject: ["id": "a", "html": html, "swiftVersion": 6]))
        let run = try Run(["check", "--compile", "--format", "json", "a.json"], in: folder)
        return (try run.diagnostics.map { $0["message"] as! String }, run.remarks)
    }

    @Test func blocksInOneBatchDoNotAffectEachOther() throws {
        let result = try check([
            ("data-output='1'", "struct Box { var n = 1 }\nvar box = Box()\nprint(box.n)"),
            ("data-output='3'", "box.n += 2\nprint(box.n)"),
            ("data-output='Box(s: \"x\")'", "struct Box { var s = \"x\" }\nprint(Box())"),
            ("data-check='runs'", "let none: [Int] = []\nprint(none[0])"),
            ("data-check='error'", "func f() -> Int { let n = 1\n_ = n }"),
            ("data-check='error'", "let fine = 1"),
            ("data-check='syntax'", "struct V: View { var body: some View { Text(\"\") } }"),
            ("", "case .loaded(let books): show(books)"), ("", "func load() { ... }"),
        ])
        #expect(
            result.messages.count == 2 && result.messages[0].contains("Index out of range")
                && result.messages[1].contains("but it does"))
        #expect(result.summary.contains("4 run, 2 compiled, 2 only parsed, 1 skipped"))
    }

    @Test func unchangedCodeIsNotRunAgain() throws {
        let blocks = [(claim: "data-output='x'", code: "// \(UUID())\nprint(UInt64.random(in: 0 ... .max))")]
        let first = try check(blocks).messages
        #expect(try first.count == 1 && check(blocks).messages == first)
    }

    @Test(.enabled(if: Shared.isPresent)) func theSamplesRaiseNoAlarm() throws {
        let run = try Run(["check", "--strict", "--compile", Shared.samples + "/en", Shared.samples + "/ar"])
        #expect(run.status == 0 && run.output.isEmpty)
        #expect(
            try Run(["check", "--select", "guessability", Shared.samples + "/ar"]).output.contains(
                "longest option wins 7 of 7"))
    }
}
