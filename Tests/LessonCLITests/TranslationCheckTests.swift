import Foundation
import Testing

@testable import TestSupport

/// What `check` finds between a file and its translation.
@Suite struct TranslationCheckTests {
    private func site(_ original: String, _ translated: String, in kind: String = "lessons") throws
        -> Scratch
    {
        func file(_ members: String, in language: String) -> String {
            let body =
                kind == "courses" || members.contains(#""html""#) ? "" : #""html": "<p>1</p>", "#
            return #"{"id": "a", "lang": "\#(language)", \#(body)\#(members)}"#
        }
        return try Scratch([
            "en/\(kind)/a.json": file(original, in: "en"),
            "ar/\(kind)/a.json": file(translated, in: "ar"),
        ])
    }

    private func rules(in folder: Scratch, _ paths: String...) throws -> [String] {
        try Invocation(["check", "--format", "json"] + paths, in: folder).diagnostics.compactMap {
            $0["rule"] as? String
        }
    }

    private static func quiz(_ key: String, _ options: String...) -> String {
        let listed = options.map { #"{"text": "\#($0)"}"# }.joined(separator: ", ")
        return #""quiz": [{"q": "1?", \#(key), "options": [\#(listed)]}]"#
    }

    private static let several = #""kind": "multiple", "correct": [0, 1]"#
    private static let title = #""title": "How to warm the pot before you pour""#

    private static func block(_ code: String) -> String { "<pre data-lang='swift'>\(code)</pre>" }

    /// A stamp has the two compared in full, and without one their summaries decide whether to.
    @Test(arguments: [
        (title, title, "untranslated-part"),
        (#""takeaways": ["1", "2"]"#, #""takeaways": ["1"]"#, "lost-in-translation"),
        (
            quiz(#""answer": 0, "hints": ["3"]"#, "1", "2"), quiz(#""answer": 0"#, "1", "2"),
            "lost-in-translation"
        ),
        (
            #""html": "<p>1</p><figure><img src='/a.png' alt='2'></figure>""#,
            #""html": "<p>1</p><p>2</p>""#, "lost-in-translation"
        ),
        (
            quiz(several, "<code>let</code>", "<code>var</code>", "<code>if</code>"),
            quiz(several, "<code>if</code>", "<code>var</code>", "<code>let</code>"),
            "translated-key-differs"
        ),
        (
            quiz(#""answer": 0"#, block("let a"), block("var a")),
            quiz(#""answer": 0"#, block("var a"), block("let a")), "translated-code-differs"
        ),
    ])
    func aFaultIsFoundWithAndWithoutAStamp(original: String, translated: String, rule: String)
        throws
    {
        let folder = try site(original, translated)
        let unstamped = try rules(in: folder)
        #expect(Set(unstamped) == [rule])
        _ = try Invocation(["stamp", "ar"], in: folder)
        #expect(try rules(in: folder) == unstamped)
    }

    @Test func checkpointsKeepTheirIDs() throws {
        func course(_ id: String) -> String {
            #""checkpoints": {"\#(id)": [{"kind": "number", "q": "1?", "value": 1}]}"#
        }
        let folder = try site(course("one"), course("two"), in: "courses")
        #expect(try rules(in: folder).contains("translated-key-differs"))
    }

    @Test func anIgnoreIsOnlyIdleWhereTheOriginalWasCompared() throws {
        let ignoring = #""html": "<p>1</p>", "ignore": ["lost-in-translation"]"#
        #expect(try rules(in: site(#""html": "<p>1</p><p>2</p>""#, ignoring), "ar") == [])
        #expect(try rules(in: site(#""html": "<p>1</p>""#, ignoring)) == ["unused-ignore"])
    }
}
