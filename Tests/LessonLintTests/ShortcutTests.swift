import LessonModel
import Testing

@testable import LessonLint
@testable import TestSupport

/// What spares the rules work, against the plain way.
@Suite struct ShortcutTests {
    @Test func noRuleMissesAFaultInOrdinaryProse() {
        func faults(inExplanation html: String) -> [String] {
            let lesson = """
                {"id": "a", "html": "", "quiz": [{
                  "q": "Why?", "options": [{"text": "1"}, {"text": "2"}], "answer": 0,
                  "explanation": "\(html)"
                }]}
                """
            return diagnose(lesson).map { "\($0.rule): \($0.message)" }
        }
        let pieces = [
            "tea", "<p>tea</p>", "<code>x</code>", "<em>", "</strong>", "&lt;", "&nosuch;", "&amp",
            "<code>&#x202E;</code>", "<span>a</span>", "<span onclick='go()'>a</span>",
            "<p onclick='go()'>a</p>", "Array<Int>", "<img src='a.png'>", "<script></script>",
            "<pre data-check='run'>1</pre>", "<a href='javascript:go()'>a</a>",
        ]
        var random = SeededRandom(seed: 31)
        for _ in 0..<300 {
            let html = (0..<2).map { _ in pieces.randomElement(using: &random)! }.joined()
            // A line break is no fault, but it is more than ordinary prose.
            #expect(faults(inExplanation: html) == faults(inExplanation: "<br>" + html), "\(html)")
        }
    }

    @Test(arguments: [
        ("/ar/lesson/a", "/lesson/a"), ("/ar", ""), ("/ar/", "/"), ("/app/a", "/app/a"),
        ("https://example.org/en-US/a", "https://example.org/a"), ("//ar/a", "//ar/a"),
        ("https://ar", "https://ar"), ("https://example.org/", "https://example.org/"),
        ("docs/hi/a", "docs/a"), ("ar", "ar"), ("", ""), ("/", "/"), ("/ar/\u{301}", "/\u{301}"),
    ])
    func anAddressLosesOnlyItsLanguage(address: String, expected: String) {
        #expect(SiteLink.withoutLanguage(address) == expected)
    }
}
