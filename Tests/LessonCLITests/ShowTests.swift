import Foundation
import Testing

@testable import TestSupport

/// What the preview must not lose.
@Suite struct ShowTests {
    private func show(_ members: [String: Any], width: Int = 80) throws -> String {
        let folder = try Scratch([:])
        let lesson = members.merging(["id": "a", "html": ""]) { own, _ in own }
        try folder.write("a.json", JSONSerialization.data(withJSONObject: lesson))
        return try Invocation(["show", "a.json", "--width", "\(width)"], in: folder).output
    }

    @Test(arguments: [
        ("<video src='https://a.example/v'></video>", "[video] (https://a.example/v)"),
        ("<p>So <audio><source src='a.ogg'></audio></p>", "So [audio]"),
        ("<iframe title='Tea' src='https://a.example'></iframe>", "[Tea] (https://a.example)"),
        ("<p><a href='tel:123'>Call</a></p>", "Call (tel:123)"),
    ])
    func whatCannotBePlayedIsNamed(html: String, shown: String) throws {
        #expect(try show(["html": html]).contains(shown))
    }

    @Test func codeThatIsBrokenKeepsItsOtherSpaces() throws {
        let code = "Tea    2.50 and a great deal more than fits on one line"
        #expect(
            try show(["html": "<p><code>\(code)</code></p>"], width: 30).contains("Tea    2.50"))
    }

    @Test func aChoiceSaysThatItTakesSeveralOptions() throws {
        func exercise(multiple: Bool) -> [String: Any] {
            [
                "kind": "choice", "prompt": "So.", "options": ["a", "b"], "correct": ["a"],
                "optionText": ["a": "A", "b": "B"], "multiple": multiple,
            ]
        }
        #expect(
            try show(["exercise": exercise(multiple: true)])
                != show(["exercise": exercise(multiple: false)]))
    }

    @Test func aQuestionWhoseOptionsOnlyPlayIsNotScored() throws {
        let options = #"[{"text": "<audio src='a'></audio>"}, {"text": "<audio src='b'></audio>"}]"#
        let folder = try Scratch([
            "a.json":
                #"{"id": "a", "html": "", "quiz": [{"q": "So?", "options": \#(options), "answer": 0}]}"#
        ])
        #expect(
            try !Invocation(["quiz", "a.json"], input: "2\n", in: folder).output.contains("1 of 1.")
        )
    }

    @Test(arguments: [
        ("<div class='code-block'><pre>a</pre><p>Mind this.</p></div>", "Mind this."),
        ("<pre><code><div>a = 1</div><div>b = 2</div></code></pre>", "a = 1\n"),
        ("<a href='https://a.example'><div>Card</div></a>", "Card (https://a.example)"),
        ("<p>one</br>two</p>", "one\ntwo"),
        ("<p><![if !supportLists]>2.<![endif]> Tea</p>", "\n2. Tea"),
        ("<p>a <span class='katex-html'>drawn</span></p>", "a drawn"),
        ("<h4><a class='headerlink' href='#a'>Install</a></h4>", "Install"),
        ("<figure><a href='a.png'><img src='a.png' alt=''></a></figure>", "Figure"),
        ("<pre>let <span><div>x</div></span> = 1</pre>", "let x = 1"),
        ("<pre><div><div>a = 1</div><div>b = 2</div></div></pre>", "a = 1\n"),
        ("<pre><span><div>a = 1</div><div>b = 2</div></span></pre>", "a = 1\n"),
        ("<ul><li><input type='checkbox' checked> Tea</li></ul>", "[x] Tea"),
        ("<video src='a'><p>No.</p></video>", "[video]"),
        ("<p><u>She </u>gave <code>i<u>t</u></code>.</p>", "__She__ gave `it`"),
        ("<p><u>Call <code>it</code></u>.</p>", "__Call__ `it`."),
        ("<del><p>Gone</p></del>", "~~Gone~~"),
        ("<ul><li><input type='checkbox' checked disabled> Tea</li></ul>", "[x] Tea"),
        (
            "<p><math><mtable><mtr><mtd>1</mtd></mtr><mtr><mtd>2</mtd></mtr></mtable></math></p>",
            "1; 2"
        ),
    ])
    func whatABrowserShowsIsShown(html: String, shown: String) throws {
        #expect(try show(["html": html]).contains(shown))
    }

    @Test(arguments: [
        ("<figure class='highlight'><pre>a</pre></figure>", "Figure"),
        ("<p>a<span style='color: red; display: none'>secret</span></p>", "secret"),
        (
            "<p><span><math><mi>x</mi></math></span><span class='katex-html'>drawn</span></p>",
            "drawn"
        ),
        ("<p>a<input type='checkbox'></p>", "["), ("<h4>a<a class='headerlink'>¶</a></h4>", "¶"),
        (
            "<p><span><math><mi>x</mi></math> </span> <span class='katex-html'>drawn</span></p>",
            "drawn"
        ),
        ("<h4>a<a class='headerlink' style='DISPLAY: none !important'>Link</a></h4>", "Link"),
        ("<p><a href='mailto:a@example.org'>a@example.org</a></p>", "mailto"),
        ("<table><tbody hidden><tr><td>secret</td></tr></tbody></table>", "secret"),
        ("<table><tr><td>a</td></tr><tr hidden><td>secret</td></tr></table>", "secret"),
    ])
    func whatABrowserDoesNotShowIsNot(html: String, hidden: String) throws {
        #expect(try !show(["html": html]).contains(hidden))
    }

    @Test func aRemarkAboveCodeStaysAboveIt() throws {
        let shown = try show([
            "html": "<div class='code-block'><p>First:</p><pre>second</pre></div>"
        ])
        #expect(
            try #require(shown.firstRange(of: "First:")).lowerBound
                < #require(shown.firstRange(of: "second")).lowerBound)
    }
}
