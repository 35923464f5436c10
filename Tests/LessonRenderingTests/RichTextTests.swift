import LessonRendering
import Testing

@Suite struct RichTextTests {
    @Test(arguments: [
        ("", ""),
        (
            "<p>Is <code>a &lt; b</code>\n true?</p><p>Say.<br>Now.</p>",
            "Is a < b true?\n\nSay.\nNow."
        ),
        ("<pre><code>if a {\n    b()\n}</code></pre>", "if a {\n    b()\n}"),
        (#"<ol start="9"><li>a<ul><li>b</li></ul></li><li>c</li></ol>"#, "9. a\n   • b\n10. c"),
        ("<table><tr><th>a</th><th>b</th></tr><tr><td></td><td>2</td></tr></table>", "a\tb\n\t2"),
        ("<blockquote><p>a</p><p>b</p></blockquote><hr><p>c</p>", "a\n\nb\n\nc"),
        (#"<figure><img alt="A cup"><figcaption>Tea</figcaption></figure>"#, "Tea\nA cup"),
        ("<p>a<script>b()</script></p>", "a"),
        ("<p>Never <b>closed", "Never closed"),
        ("one\n  two", "one\n  two"),
    ])
    func plainText(html: String, text: String) {
        #expect(RichText(html: html).plainText == text)
    }

    @Test func inlineLineBreaksAreSpaces() {
        #expect(RichText(inlineHTML: "one\n  two &amp; three").plainText == "one two & three")
    }

    @Test func runsKeepTheirStylesAndLinks() throws {
        let html = #"<em>a<code>b</code></em><a href="/c"><strong>c</strong></a><s>d</s>"#
        let runs = try #require(RichText(inlineHTML: html).blocks.first).runs
        #expect(runs.map(\.text) == ["a", "b", "c", "d"])
        #expect(runs.map(\.style) == [.emphasis, [.emphasis, .code], .strong, .struck])
        #expect(runs.map(\.link) == [nil, nil, "/c", nil])
    }

    @Test func blocksSayWhatTheyAre() throws {
        let html = """
            <h3>Cups</h3><pre><code class="language-swift">let a = 1</code></pre>
            <table><tr><th>a</th></tr><tr><td>1</td></tr></table>
            """
        let blocks = RichText(html: html).blocks
        try #require(blocks.map(\.kind) == [.heading, .code, .table])
        #expect(blocks[0].level == 3)
        #expect(blocks[1].language == "swift")
        #expect(blocks[2].children.map(\.kind) == [.headerRow, .row])
    }
}
