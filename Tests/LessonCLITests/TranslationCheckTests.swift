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

    private func lesson(_ language: String, answer: Int) -> String {
        let quiz = Self.quiz(#""answer": \#(answer)"#, "1", "2")
        return #"{"id": "a", "lang": "\#(language)", "html": "<p>1</p>", \#(quiz)}"#
    }

    @Test(arguments: [
        ("en", "ar"), ("en/lessons/one", "ar/lessons/one"), ("docs", "docs/ar"),
        ("lessons", "translations/ar/lessons"), ("one", "i18n/ar/one"),
        ("en/a/b/c/d/e", "ar/a/b/c/d/e"),
    ])
    func foldersThatDifferOnlyInTheirLanguageAreCompared(english: String, arabic: String) throws {
        let folder = try Scratch([
            english + "/a.json": lesson("en", answer: 0),
            arabic + "/a.json": lesson("ar", answer: 1),
        ])
        #expect(try rules(in: folder) == ["translated-key-differs"])
        _ = try Invocation(["stamp", arabic], in: folder)
        #expect(try folder.read(arabic + "/a.json").contains("translatedFrom"))
    }

    @Test(arguments: [("en/one", "ar/two"), ("tea", "coffee"), ("en", "hi")])
    func otherFoldersAreNot(english: String, arabic: String) throws {
        let folder = try Scratch([
            english + "/a.json": lesson("en", answer: 0),
            arabic + "/a.json": lesson("ar", answer: 1),
        ])
        #expect(try rules(in: folder) == [])
    }

    @Test func oneFolderUnderALanguagesNameMayHoldBoth() throws {
        let folder = try Scratch([
            "en/tea/a.json": lesson("en", answer: 0), "en/tea/a.ar.json": lesson("ar", answer: 1),
        ])
        #expect(try rules(in: folder).contains("translated-key-differs"))
    }

    @Test func aCopyInAnotherTreeIsNoDuplicate() throws {
        let copy = lesson("en", answer: 0)
        #expect(try rules(in: Scratch(["unit/a.json": copy, "en/unit/a.json": copy])) == [])
    }

    @Test func anotherProjectsLessonIsNoOriginal() throws {
        let folder = try Scratch([
            "ar/tea/a.json": lesson("ar", answer: 0), "other/cars/a.json": lesson("en", answer: 0),
        ])
        _ = try Invocation(["stamp", "ar/tea"], in: folder)
        #expect(try !folder.read("ar/tea/a.json").contains("translatedFrom"))
    }

    @Test func aTranslationOfATranslationIsComparedWithThat() throws {
        func file(_ language: String, answer: Int, from original: String) -> String {
            let stamp = #"{"version": 3, "lang": "\#(original)", "parts": {}}"#
            return lesson(language, answer: answer).dropLast() + #", "translatedFrom": \#(stamp)}"#
        }
        let folder = try Scratch([
            "ar/lessons/a.json": file("ar", answer: 1, from: "hi"),
            "en/lessons/a.json": lesson("en", answer: 0),
            "hi/lessons/a.json": file("hi", answer: 1, from: "en"),
        ])
        let run = try Invocation(
            ["check", "--select", "translated-key-differs", "--format", "json"], in: folder)
        #expect(try run.diagnostics.map { $0["path"] as? String } == ["hi/lessons/a.json"])
    }

    private func messages(between original: String, and translated: String) throws -> [String] {
        let folder = try site(#""html": "\#(original)""#, #""html": "\#(translated)""#)
        let run = try Invocation(["check", "--format", "json"], in: folder)
        return try run.diagnostics.compactMap { $0["message"] as? String }
    }

    private func links(_ addresses: String...) -> String {
        "<p>" + addresses.map { "<a href='https://\($0)'>1</a>" }.joined() + "</p>"
    }

    @Test func aChangedLinkIsQuotedAsWritten() throws {
        let found = try messages(between: links("e.org/a"), and: links("e.org/ar/b"))
        #expect(found == ["the link is https://e.org/ar/b here, but https://e.org/a in en"])
    }

    @Test func aLastSlashAndWikipediasOwnTranslationAreNoOtherLink() throws {
        let found = try messages(
            between: links("e.org", "en.wikipedia.org/wiki/Tea"),
            and: links("e.org/", "ar.wikipedia.org/wiki/شاي"))
        #expect(found == [])
    }

    @Test func anotherArticleOfTheSameWikipediaIsAnotherLink() throws {
        let found = try messages(
            between: links("en.wikipedia.org/wiki/Tea"), and: links("en.wikipedia.org/wiki/Milk"))
        #expect(found.count == 1)
    }

    @Test func aListOfLinksMayKeepItsTitles() throws {
        let list =
            "<ul><li><a href='https://e.org'>How the tides of the sea really work</a></li></ul>"
        #expect(try messages(between: list, and: list) == [])
    }

    @Test func aWholeCopyIsOneFindingAndAHalfDoneFileIsNot() throws {
        let text = (1...5).map { "<p>Warm the pot before you pour cup \($0)</p>" }.joined()
        #expect(try messages(between: text, and: text).count == 1)
        let begun = try messages(
            between: text + "<p>Then let it stand for three more minutes</p>",
            and: text + "<p>ثم اتركه يرتاح ثلاث دقائق أخرى قبل الشرب</p>")
        #expect(begun.count == 5)
    }

    @Test(arguments: [
        ("let a", []), ("var a", ["there are 0 pieces of code in the body, but 1 in en"]),
    ])
    func aBlockThatHasLostItsLanguageIsStillCompared(code: String, expected: [String]) throws {
        #expect(try messages(between: Self.block("let a"), and: "<pre>\(code)</pre>") == expected)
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

    @Test func anUnclosedTagLosesNoBlocks() throws {
        let folder = try Scratch([
            "en/lessons/a.json": #"{"id": "a", "html": "<div>Tea.</div><p>Milk.</p>"}"#,
            "ar/lessons/a.json": #"{"id": "a", "html": "<div>شاي.<p>حليب.</p>"}"#,
        ])
        let run = try Invocation(["check", "--format", "json"], in: folder)
        #expect(try run.diagnostics.map { $0["rule"] as? String } == ["unbalanced-tag"])
    }

    @Test(arguments: [
        ("python", #"if a:\n  b\n  c"#, #"if a:\n  b\nc"#, true),
        ("python", #"if a:\n  f(b,\n    c)"#, #"if a:\n\tf(b,\nc)"#, false),
        ("yaml", #"a:\n- b"#, #"a:\n  - b"#, false),
        ("python", "r'''One.'''", "r'''واحد.'''", false),
        ("python", #"{1:\n'''a'''}"#, #"{1:\n'''b'''}"#, true),
        ("ruby", "x = 1 # one", "x = 1 # واحد", false), ("scheme", "1 ; one", "2 ; واحد", true),
        ("py", #"def f():\n  '''One.'''"#, #"def f():\n  '''واحد.'''"#, false),
        ("py", "x = '''One.'''", "x = '''واحد.'''", true),
    ])
    func commentsAndDocstringsMayBeTranslated(
        language: String, original: String, translated: String, differs: Bool
    ) throws {
        func body(_ code: String) -> String {
            #""html": "<pre data-lang='\#(language)'>\#(code)</pre>""#
        }
        let found = try rules(in: site(body(original), body(translated)))
        #expect(found == (differs ? ["translated-code-differs"] : []))
    }

    @Test func anUnclosedTagWithinABlockHidesNoLostBlock() throws {
        let folder = try site(#""html": "<p><b>1</b></p><p>2</p>""#, #""html": "<p><b>1</p>""#)
        #expect(try Set(rules(in: folder)) == ["unbalanced-tag", "lost-in-translation"])
    }

    @Test(arguments: [
        (
            #""html": "<pre data-lang='mermaid'>A[Boil]</pre>""#,
            #""html": "<pre data-lang='mermaid'>A[اغل]</pre>""#
        ),
        (#""html": "<a href='b.md#tea'>1</a>""#, #""html": "<a href='b.md#shay'>1</a>""#),
        (
            #""exercise": {"kind": "web", "prompt": "1", "starter": {"html": "<!-- Tea -->"}}"#,
            #""exercise": {"kind": "web", "prompt": "1", "starter": {"html": "<!-- شاي -->"}}"#
        ),
        (
            #""exercise": {"kind": "fill", "language": "text", "template": "a {{0}}", "blanks": [{"answers": ["b"]}]}"#,
            #""exercise": {"kind": "fill", "language": "text", "template": "{{0}} ج", "blanks": [{"answers": ["د"]}]}"#
        ),
    ])
    func wordsInDiagramsAnchorsAndTextsMayBeTranslated(original: String, translated: String) throws
    {
        #expect(
            try rules(in: site(original, translated)).filter { $0.hasPrefix("translated-") } == [])
    }

    @Test(arguments: [
        (#""kind": "sql", "orderMatters": true"#, #""kind": "sql""#),
        (
            #""kind": "python", "checks": [{"id": "a", "test": "n", "points": 5}]"#,
            #""kind": "python", "checks": [{"id": "a", "test": "n"}]"#
        ),
    ])
    func theScoringOfPythonAndSQLIsCompared(original: String, translated: String) throws {
        let folder = try site(#""exercise": {\#(original)}"#, #""exercise": {\#(translated)}"#)
        #expect(try rules(in: folder).contains("translated-key-differs"))
    }

    @Test(arguments: [("ol", "<li>1</li>"), ("table", "<tr><td>1</td></tr>")])
    func aLostItemOrRowIsFound(tag: String, row: String) throws {
        let folder = try site(
            #""html": "<\#(tag)>\#(row)\#(row)</\#(tag)>""#,
            #""html": "<\#(tag)>\#(row)</\#(tag)>""#)
        #expect(try rules(in: folder) == ["lost-in-translation"])
    }
}
