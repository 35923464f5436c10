import LessonLint
import Testing

@testable import TestSupport

/// The rules that understand words, in each language.
@Suite struct ProseRuleTests {
    private func rules(forWhy why: String) -> [String] {
        let lesson = """
            {"id": "a", "html": "", "quiz": [{
              "q": "<pre>let n = 1\\nprint(n)</pre>",
              "options": [{"text": "1"}, {"text": "2", "why": "\(why)"}],
              "answer": 0
            }]}
            """
        return diagnose(lesson).map(\.rule)
    }

    @Test(arguments: [
        "See option B.", "Option (2) is slower.", "Like the last option.", "See the second answer.",
        "Neither A nor B.", "Both C and D.", "كما في الخيار ب.", "مثل الخيار B.",
        "وللخيار الأول عيب.",
        "विकल्प 2 देखें।", "पिछला विकल्प देखें।",
    ])
    func anOptionIsNamedByItsPosition(why: String) {
        #expect(rules(forWhy: why) == ["option-by-position"])
    }

    @Test(arguments: [
        "Line 3 prints.", "LINE 3 prints.", "Lines 1 and 3 print.", "Lines 1, 3 print.",
        "Lines 1–3 print.", "Line number 3 prints.", "في السطرين ١ و٣.", "पंक्ति संख्या 3 देखें।",
    ])
    func aLineIsNotThere(why: String) {
        #expect(rules(forWhy: why) == ["stale-line-reference"])
    }

    @Test(arguments: [
        "Line 3 of the output is empty.", "السطر ٣ من المخرجات فارغ.",
        "See <a href='https://example.org/TODO.md'>the list</a>.",
    ])
    func whatOnlyLooksLikeALineOrAMarkIsNone(why: String) {
        #expect(rules(forWhy: why) == [])
    }

    @Test(arguments: [" ", #"\n"#, #"\r\n"#])
    func aSentenceAboutTheOutputExcusesNoOther(gap: String) {
        let why = "Line 1 of the output is empty.\(gap)Line 9 is at fault."
        #expect(rules(forWhy: why) == ["stale-line-reference"])
    }

    @Test(arguments: ["TBD.", "(FIXME)", "Lorem ipsum dolor."])
    func aMarkIsLeft(why: String) {
        #expect(rules(forWhy: why) == ["leftover-todo"])
    }

    @Test(arguments: [
        "Press Option+2.", "An optional B.", "Give the option a name.", "Both 1 and 2 are numbers.",
        "The first answer is cached.", "Line 2 prints.", "It prints the line 5 times.",
        "Line 1 and 6 more.", "A pipeline 3 stages long.", "A TODO List.", "MASTODON", "TODO2",
    ])
    func similarProseIsFine(why: String) {
        #expect(rules(forWhy: why) == [])
    }

    @Test(arguments: [
        ("Lee <strong>TODO</strong> el texto.", 0), ("La palabra «TODO» es", 0),
        ("TODO <code>div</code> es", 0), ("Fin. TODO <a href='/x'>el texto</a>", 0),
        ("<a href='/x'>Ver TODO</a> (PDF)", 0), ("Usa <code>map</code> TODO", 1),
        ("Lee <a href='/x'>TODO</a> el texto.", 0), ("Fin. TODO <em lang='en'>array</em> es", 0),
        ("Eso es&nbsp;TODO.", 0), (" TODO ", 1), ("Fin. <b>TODO</b>", 1), ("Lee [TODO] eso", 1),
    ])
    func theSpanishWordIsToldByTheWordsAroundIt(text: String, count: Int) {
        let faults = diagnose(#"{"id": "a", "lang": "es", "html": "<p>\#(text)</p>"}"#)
        #expect(faults.count { $0.rule == "leftover-todo" } == count)
    }
}
