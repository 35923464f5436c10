import Foundation
import LessonModel
import LessonSyntax
import Testing

@testable import TestSupport

@Suite struct HTMLTests {
    @Test(arguments: [
        ("code-block", true), ("wide code-block\tdark", true), ("code&#45;block", true),
        ("code-blocks", false), ("my-code-block", false), ("code", false), ("", false),
    ])
    func aClassIsOneWholeWordOfTheAttribute(classes: String, isAmongThem: Bool) {
        let element = HTMLDocument("<div class=\"\(classes)\">a</div>").roots[0]
        #expect(element.hasClass("code-block") == isAmongThem)
    }

    @Test func wordsOwnTagsShowNothingAndAreNoFault() {
        let html = HTMLDocument(#"<p>In <st1:place w:st="on">Cairo</st1:place><o:p></o:p></p>"#)
        #expect(html.reading == "In Cairo")
        #expect(html.faults.isEmpty)
        #expect(HTMLDocument("<xs:element>a</xs:element>").reading.contains("<xs:element>"))
        #expect(HTMLDocument("f<T:Equatable>").reading == "f<T:Equatable>")
    }

    @Test func anElementIsWrittenOutWithAllItsEndTags() {
        let list = HTMLDocument("<UL id=a><li>شاي &amp;<br><li><svg><g/></svg><B></UL>b").roots[0]
        #expect(
            list.outerHTML == "<UL id=a><li>شاي &amp;<br></li><li><svg><g/></svg><B></b></li></ul>")
    }

    @Test(arguments: [
        ("a  <b> b </b>\n c", "a b c"),
        ("&lt;&#x3C;&#60;&amp;lt; &copy; &hellip; &#150;", "<<<&lt; © … –"),
        ("a &nope; b & c", "a &nope; b & c"),
        ("Array<Int> and Result<Data, E>", "Array<Int> and Result<Data, E>"),
        ("i<n && a < b", "i<n && a < b"), ("a<b && c>d", "a<b && c>d"), ("x<!-- <b> -->y", "xy"),
        ("<script>if (a<b) '</p>'</script>ok<button>Copy</button>", "ok"),
        ("<B>x</B><BR>y", "x\ny"),
        ("<span title='a>b'>c</span>", "c"), ("\u{200F}نعم", "نعم"), ("2<sup>8</sup>", "2^8"),
        ("<code>f(\"  \",\n  1)</code>", "f(\"  \", 1)"),
        ("<img alt=cat>", "[cat]"),
    ])
    func reads(html: String, as text: String) { #expect(HTMLDocument(html).reading == text) }

    @Test func optionalEndTagsAreNoFault() {
        let document = HTMLDocument(
            "<p>a<p>b<ul><li>c<li><p>d</ul><table><tr><td>e<td>f<tr><td>g</table>")
        #expect(document.faults.isEmpty)
        #expect(document.roots.map(\.name) == ["p", "p", "ul", "table"])
        #expect(document.roots[3].children.map(\.children.count) == [2, 1])
    }

    @Test(arguments: [
        ("n+1", "10^(n+1)"), ("-1", "10^-1"), ("(n+1)", "10^(n+1)"), ("(a)+(b)", "10^((a)+(b))"),
    ])
    func aRaisedSumIsShownInBrackets(raised: String, shown: String) {
        let html = HTMLDocument("10<sup>\(raised)</sup>")
        #expect(html.runs.map(\.text).joined() == shown)
        #expect(html.reading == "10^\(raised)")
    }

    @Test(arguments: [
        ("type='I' start='3'", ["III", "IV", "V"]), ("type='a' start='26'", ["z", "aa", "ab"]),
        ("reversed", ["3", "2", "1"]), ("type='i' start='0'", ["0", "i", "ii"]),
        ("><li value='7'", ["7", "8", "9", "10"]), ("><li hidden", ["1", "2", "3"]),
    ])
    func aListIsCountedAsABrowserCountsIt(attributes: String, labels: [String]) {
        let list = HTMLDocument("<ol \(attributes)><li>a<li>b<li>c</ol>").blocks.first
        guard case .list(let numbers, _) = list else {
            Issue.record("no list")
            return
        }
        #expect(numbers?.map(\.label) == labels)
    }

    @Test func codeKeepsItsWhiteSpace() {
        let document = HTMLDocument(
            "<pre>\n  a\t&lt; b\n\n</pre><pre><code class='x language-Swift'>c</code></pre>")
        #expect(document.codeElements.map(\.code) == ["  a\t< b\n\n", "c"])
        #expect(document.codeElements.map(\.language) == [nil, "swift"])
    }

    /// In capitals, the same tags are read in the general way.
    @Test func commonTagsAreReadLikeAnyOther() {
        let pieces = [
            #"<span style="color:red">"#, #"<span class="line">"#, #"<code dir="ltr">"#,
            "</span>", "</code>", "<p>", "text", " ", "\"", "&lt;",
        ]
        func shape(_ html: String) -> [String] {
            let document = HTMLDocument(html)
            let elements = document.elements { _ in true }
            return elements.map { "\($0.name) \($0.range) \($0.children.map(\.range))" }
                + document.faults.map { "\($0)" }
        }
        var random = SeededRandom(seed: 3)
        for _ in 0..<300 {
            let html = (0..<12).map { _ in pieces.randomElement(using: &random)! + " " }.joined()
            #expect(shape(html) == shape(html.uppercased()), "\(html)")
        }
    }

    @Test(arguments: ["&#0;", "&#xD800;", "&#x110000;", "&#99999999999999999999;"])
    func aNumberThatIsNoCharacterIsReplaced(reference: String) {
        #expect(HTMLDocument(reference).reading == "\u{FFFD}")
    }

    @Test func countsWords() {
        #expect(
            HTMLDocument(
                "<p>one<b>two</b> — a&amp;b ٣ «لا»\u{A0}x</p><pre>no</pre><svg><text>no</text></svg>"
            )
            .wordCount == 7)
    }

    @Test(.enabled(if: Shared.isPresent), arguments: Shared.lessons)
    func derivesWhatTheSiteDerived(path: String) throws {
        let lesson = try decode(String(contentsOfFile: path, encoding: .utf8), as: Lesson.self)
        var bare = lesson
        bare.storedContents = nil
        bare.storedWords = nil
        bare.storedReadMinutes = nil
        #expect(bare.toc == lesson.toc)
        #expect(bare.words == lesson.words)
        #expect(bare.readMinutes == lesson.readMinutes)
    }

    @Test(arguments: ["<rt>ゆ</rt>", "<rp>(</rp><rt>ゆ</rt><rp>)</rp>"])
    func aReadingAboveItsWordFollowsItInBrackets(reading: String) {
        #expect(HTMLDocument("<ruby>湯\(reading)</ruby>").runs.readingWithBrackets == "湯(ゆ)")
    }

    @Test(arguments: [
        #"<code dir=▸"ltr>a</code> and <code dir="ltr">b</code>"#, #"<p dir=ltr▸">a</p>"#,
        #"<a href=▸"/a class="b">c</a>"#, #"<img alt=▸"a "b" c" src="d">"#,
        #"<a href=▸"/a>b</a><a href="https://c.test/?d=e">f</a>"#,
        #"<span style=▸"color:red>a</span><span style="color: blue">b</span>"#,
        #"<a title="a > b"class="c">d</a>"#, #"<p title='a "b"' hidden lang=en>c</p>"#,
        "<a href=▸'/a>b</a> and <a href='/c'>d</a>", "<img alt=▸'It's tea' src='a'>",
        "<p title='a' lang=it's>b</p>", #"<a href=it's>a</a>"#, #"<p title="">a "b"</p>"#,
    ])
    func aQuoteWithoutItsPartnerIsFound(marked: String) {
        let expected = marked.firstIndex(of: "▸").map { marked[..<$0].utf8.count }
        let faults = HTMLDocument(marked.filter { $0 != "▸" }).faults
        #expect(faults.first { $0.kind == .unpairedQuote }?.range.lowerBound == expected)
    }
}
