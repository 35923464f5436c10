import Foundation
import LessonFormats
import LessonModel
import Testing

@testable import TestSupport

@Suite struct WebPageTests {
    private var lesson: Lesson {
        get throws { try decode(Project.fixture("lesson-1.json")) }
    }

    @Test(arguments: [
        "<script>evil()</script>",
        #"<math href="evil()"><mtext><mglyph src="evil()"/><style>evil</style></mtext></math>"#,
        #"<a href="java&#9;script:evil()" onclick="evil()">x</a>"#,
        #"<svg onload="evil()"><a href="javascript:evil()"/></svg>"#,
        #"<svg><foreignObject><b onmouseover="evil()"></b></foreignObject></svg>"#,
    ])
    func theBodyLosesItsScripts(html: String) throws {
        var lesson = try lesson
        lesson.html += html
        #expect(!WebPage(lesson).html(withKey: false).contains("evil"))
    }

    @Test func theTitleStaysText() throws {
        var lesson = try lesson
        lesson.title = "</title><script>"
        #expect(!WebPage(lesson).html(withKey: false).contains("<script"))
    }

    @Test func aScriptIsNoFurtherReading() throws {
        var lesson = try lesson
        lesson.further[0].url = "javascript:evil()"
        #expect(!WebPage(lesson).html(withKey: false).contains("evil"))
    }

    @Test(arguments: [false, true]) func theKeyIsThereOnlyIfAskedFor(withKey: Bool) throws {
        let page = WebPage(try lesson).html(withKey: withKey)
        #expect(page.contains("A pot pours"))
        #expect(page.contains("Heat draws") == withKey)
    }

    @Test func stepsWithTheSameIDsAreNotAllScrambledAlike() {
        let ids = ["a", "b", "c", "d"]
        let orders = (0..<20).map { number in
            let texts = Dictionary(uniqueKeysWithValues: ids.map { ($0, "\($0) \(number)") })
            return OrderTask(items: ids, itemText: texts).scrambled
        }
        #expect(Set(orders).count > 5)
        #expect(!orders.contains(ids))
    }

    @Test func aFormulaKeepsItsLayout() {
        let half = "<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>"
        #expect(WebPage(Lesson(id: "a", html: half)).html(withKey: false).contains(half))
    }

    @Test func anOptionKeepsItsDirectionOnAnArabicPage() {
        let options = ["-5", "C++", "5 أمتار"].map { Option(text: $0) }
        let quiz = [Question(q: "اختر", options: options, answer: 0)]
        let page = WebPage(Lesson(id: "a", lang: "ar", quiz: quiz)).html(withKey: true)
        #expect(page.ranges(of: #"<bdi dir="ltr">-5</bdi>"#).count == 2)
        #expect(page.contains(#"<bdi dir="ltr">C++</bdi>"#))
        #expect(page.contains("<li>5 أمتار</li>"))
    }

    @Test func arabicInCodeStaysWithinItsQuotes() {
        let html = #"<pre><code>f("نعم/لا", 'شاي', "a") // هذا "نص" &lt;</code></pre><p>"شاي"</p>"#
        let page = WebPage(Lesson(id: "a", html: html)).html(withKey: false)
        let code =
            #"f(<bdi dir="ltr">"نعم/لا"</bdi>, <bdi dir="ltr">'شاي'</bdi>, "a") // هذا "نص" &lt;"#
        #expect(page.contains("<code>\(code)</code></pre><p>\"شاي\"</p>"))
    }

    @Test func theKeyNamesStepsByTheLettersOfTheSheet() throws {
        let texts = ["a": "Boil", "b": "Warm", "c": "Pour"]
        let task = OrderTask(items: ["a", "b", "c"], itemText: texts, after: ["c": ["a", "b"]])
        let page = WebPage(Lesson(id: "a", exercise: .order(task, prompt: "Order."))).html(
            withKey: true)
        let steps = task.scrambled.map { texts[$0]! }
        #expect(page.contains(#"<ol class="options">"# + steps.map { "<li>\($0)</li>" }.joined()))
        for (letter, step) in zip("ABC", steps) {
            #expect(page.contains("<b>\(letter).</b> \(step)"))
        }
        #expect(page.contains("One right order"))
    }

    @Test func aNumberedOptionIsNoDecimal() {
        let options = ["4", "3", "None of the above"].map { Option(text: $0) }
        let lesson = Lesson(id: "a", quiz: [Question(q: "1 + 2?", options: options, answer: 1)])
        #expect(WebPage(lesson).html(withKey: true).contains("<b>(2)</b> <b>3</b>"))
    }

    @Test func aPageNamesItsAuthorsAndItsLicence() {
        var lesson = Lesson(id: "a")
        lesson.authors = ["The <tea> club"]
        lesson.license = "CC-BY-4.0"
        let page = WebPage(lesson).html(withKey: false)
        #expect(page.contains("<bdi>The &lt;tea> club</bdi> · <bdi>CC-BY-4.0</bdi>"))
    }

    @Test func aSeedShufflesTheSheetAndItsKeyAlike() throws {
        let quiz = (0..<12).map { number in
            let options = ["right", "x", "y", "z"].map { Option(text: "\($0) \(number)") }
            return Question(q: "Which?", options: options, answer: 0)
        }
        let lesson = Lesson(id: "a", quiz: quiz)
        let page = WebPage(lesson, seed: 7).html(withKey: true)
        let lists = page.components(separatedBy: #"<ol class="options">"#).dropFirst()
        let letters = try lists.enumerated().map { number, list in
            let options = list.components(separatedBy: "<li>").dropFirst()
            let place = try #require(Array(options).firstIndex { $0.hasPrefix("right") })
            let letter = Array("ABCD")[place]
            #expect(page.contains("<b>\(letter).</b> <b>right \(number)</b>"))
            return letter
        }
        #expect(Set(letters).count > 2)
        #expect(WebPage(lesson, seed: 7).html(withKey: true) == page)
        #expect(WebPage(lesson, seed: 8).html(withKey: true) != page)
    }

    @Test func aFormulasBracketsAreWrittenOut() {
        let html =
            #"<math><mfenced open="["><mi>a</mi> <mi>b</mi></mfenced><mi hidden>c</mi></math>"#
        let row = "<mrow><mo>[</mo><mi>a</mi><mo>,</mo><mi>b</mi><mo>)</mo></mrow></math>"
        #expect(WebPage(Lesson(id: "a", html: html)).html(withKey: false).contains(row))
    }

    @Test func aReadingStaysAboveItsWord() {
        let html = "<p><ruby>湯<rt>ゆ</rt></ruby></p>"
        #expect(WebPage(Lesson(id: "a", html: html)).html(withKey: false).contains(html))
    }

    @Test(arguments: [Question.Kind.match, .order])
    func aSeedShufflesPartnersAndStepsWithTheirKey(kind: Question.Kind) throws {
        let words = ["ant", "bee", "cat", "dog", "eel"]
        let question: Question =
            kind == .match
            ? .match(.init(pairs: words.map { .init(left: $0.uppercased(), right: $0) }), q: "Q?")
            : .order(
                .init(items: words, itemText: Dictionary(uniqueKeysWithValues: zip(words, words))),
                q: "Q?")
        let orders = (1...UInt64(4)).map { seed in
            let page = WebPage(Lesson(id: "a", html: "", quiz: [question]), seed: seed)
                .html(withKey: true)
            let listed = page.matches(of: /<li>([a-z]{3})<\/li>/).map { String($0.1) }
            let keyed = page.matches(of: /<b>([A-E])\.<\/b> (?:<b>)?([a-z]{3})/)
            #expect(keyed.map { String($0.2) } == words)
            #expect(keyed.map { listed[Int($0.1.utf8.first! - 65)] } == words)
            return listed
        }
        #expect(Set(orders).count > 2)
    }
}
