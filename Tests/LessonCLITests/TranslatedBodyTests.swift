import Foundation
import Testing

@testable import TestSupport

/// How `check` lines a translated body up with its original, and where it then points.
@Suite struct TranslatedBodyTests {
    private static let english = "<p>Warm the pot before you pour the tea.</p>"
    private static let note = "<p>Перевёл Иван.</p>"

    private func site(_ original: String, _ translated: String) throws -> Scratch {
        func file(_ html: String, in language: String) -> String {
            "{\"id\": \"a\", \"lang\": \"\(language)\", \"html\":\n\"\(html)\"}"
        }
        return try Scratch([
            "en/lessons/a.json": file(original, in: "en"),
            "ru/lessons/a.json": file(translated, in: "ru"),
        ])
    }

    /// Expects these messages, each at a ▸ in the translation.
    private func expect(
        _ messages: String..., between original: String, and marked: String,
        sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
        let folder = try site(original, marked.replacing("▸", with: ""))
        let arguments = ["check", "--format", "json", "--select", "translations"]
        let found = try Invocation(arguments, in: folder).diagnostics
        var column = 2
        let columns = marked.components(separatedBy: "▸").dropLast().map {
            column += $0.unicodeScalars.count
            return column
        }
        #expect(found.map { $0["message"] as? String } == messages, sourceLocation: sourceLocation)
        #expect(found.map { $0["column"] as? Int } == columns, sourceLocation: sourceLocation)
    }

    private func link(_ address: String) -> String { "<a href='\(address)'>1</a>" }

    private func block(_ code: String) -> String { "<pre data-lang='js'>\(code)</pre>" }

    @Test func blocksInAWrapperAreCompared() throws {
        try expect(
            "the body has 2 paragraphs, and the original's has 3",
            between: "<section><div><p>One.</p>\(Self.english)<p>Two.</p></div></section>",
            and: "<section><div><p>Один.</p>▸<p>Два.</p></div></section>")
        try expect(
            #"the paragraph "Warm the pot before you pour the tea." is still in the original's language"#,
            between: "<section><p>One.</p>\(Self.english)</section>",
            and: "<section><p>Один.</p>▸\(Self.english)</section>")
    }

    @Test func aWrapperOrARuleIsNoBlock() throws {
        try expect(
            between: "<div><div><p>One.</p></div><hr><p>Two.</p></div>",
            and: "<p>Один.</p><p>Два.</p>")
    }

    @Test func aTranslatorsNoteHidesNothing() throws {
        try expect(
            #""puor" stands where the original has "pour""#,
            "this has 1 item, and the original has 2",
            between: "<p>Call <code>pour</code>.</p><ul><li>1</li><li>2</li></ul>",
            and: "<p>Зовите ▸<code>puor</code>.</p>▸<ul><li>1</li></ul>" + Self.note)
        try expect(
            "this section has 1 paragraph, and the original's has 2",
            between: "<h2>A</h2>\(Self.english)<p>One.</p><h2>B</h2><p>Two.</p>",
            and: "<h2>А</h2>▸<p>Один.</p><h2>Б</h2><p>Два.</p>" + Self.note)
    }

    @Test func paragraphsMayBeJoinedHereAndSplitThere() throws {
        try expect(
            between: "<h2>A</h2><p>One, two.</p><p>Three.</p><h2>B</h2><p>Four, five. Six.</p>",
            and: "<h2>А</h2><p>Раз, два. Три.</p><h2>Б</h2><p>Четыре, пять.</p><p>Шесть.</p>")
    }

    @Test func aNameIsPlacedAfterACommentAndUnclosedItems() throws {
        try expect(
            #""puor" stands where the original has "pour""#,
            between: "<ul><li>1<li><code>pour</code></ul>",
            and: "<ul><!-- так --><li>1<li>▸<code>puor</code></ul>")
    }

    @Test func namesInOtherParagraphsDoNotReplaceEachOther() throws {
        try expect(
            between: "<div><p>Use <code>epoch</code>.</p><p>Open Views.</p></div>",
            and: "<div><p>Эпоха.</p><p>Откройте <code>Виды</code>.</p></div>")
    }

    @Test(arguments: [
        ("ch07.en.html", "ch07.ru.html"), ("https://example.org/a", "https://ru.example.org/a"),
        ("https://example.org/3/en_US/a", "https://example.org/3/ru/a"),
        ("https://a.org", "https://a.org/?lang=ru"), ("index.html.en", "./index.html.ru"),
        ("https://a.org/#/en/x", "https://a.org/#/ru/x"),
        ("https://example.org/a?hl=en", "https://example.org/a?hl=ru"),
    ])
    func anAddressMayNameItsFilesLanguage(original: String, translated: String) throws {
        try expect(between: link(original), and: link(translated))
    }

    @Test func aLostLinkIsNotTakenForAChangedOne() throws {
        try expect(
            "the link to https://example.org/a in en is missing here",
            between: "<p>1</p><p>\(link("https://example.org/a"))</p>"
                + link("https://en.wikipedia.org/wiki/Tea"),
            and: "<p>1</p>▸<p>1</p>" + link("https://ru.wikipedia.org/wiki/Чай"))
    }

    @Test func aTranslatedStringHidesNoChangeAfterIt() throws {
        try expect(
            "the code has `'б'` here, but `'b'` in en", "the code has `3` here, but `2` in en",
            between: block("f('b', 'c', 2)"), and: block("f(▸'б', 'ц', ▸3)"))
    }

    @Test func anAddedBlockHidesNoChangeToAnother() throws {
        try expect(
            "the code has `3` here, but `2` in en",
            "there are 3 pieces of code in the body, but 2 in en",
            between: block("f(2)") + block("g()"),
            and: block("f(▸3)") + block("g()") + "▸" + block("h()"))
    }

    @Test func anInvisibleDifferenceIsNamed() throws {
        try expect(
            "the code has the space U+00A0 here, but `f` in en",
            between: block("f()"), and: block("▸\u{A0} f()"))
    }

    @Test func anAddressHidesNoChangeInXML() throws {
        try expect(
            "the code has `81` here, but `80` in en",
            between: "<pre data-lang='xml'>https://a.example/* 80</pre>",
            and: "<pre data-lang='xml'>https://a.example/* ▸81</pre>")
    }

    /// The fingerprints are those that version 0.1.0 writes for these files.
    @Test func aReleasedBaselineExcusesWhatIsNowPlacedMoreExactly() throws {
        let folder = try site("<p>\(link("https://example.org/a"))</p>" + block("f()"), "<p>1</p>")
        let faults = [
            ("translated-link-differs", "1da19e3c699065d0"),
            ("translated-code-differs", "44f94bdcdb33067b"),
        ].map {
            ["path": "ru/lessons/a.json", "rule": $0, "fingerprint": $1, "anchor": ""]
        }
        let baseline: [String: Any] = ["version": 1, "faults": faults]
        try folder.write("known.json", JSONSerialization.data(withJSONObject: baseline))
        let check = ["check", "--strict", "--select", "translations"]
        #expect(try Invocation(check, in: folder).status == 1)
        #expect(try Invocation(check + ["--baseline", "known.json"], in: folder).status == 0)
    }

    @Test(arguments: [
        ("../a.html", "a.html"), ("https://a.org/v1.2/x", "https://a.org/v1/2/x"),
        ("https://a.org/x", "https://a.org/x."), ("https://a.com/x", "https://a.com.ru/x"),
        ("https://a.org/run", "https://a.org/run.ru"),
        ("https://a.org/x", "https://a.org/x?sort=ru"),
    ])
    func anyOtherChangeToAnAddressCounts(original: String, translated: String) throws {
        try expect(
            "the link is \(translated) here, but \(original) in en",
            between: link(original), and: link("▸" + translated))
    }

    @Test func everyEditionOfWikipediaIsOneSite() throws {
        try expect(
            between: link("https://simple.wikipedia.org/wiki/Tea"),
            and: link("https://ru.wikipedia.org/wiki/Чай"))
    }

    @Test func looseTextIsOneParagraphWhateverItsMarkup() throws {
        try expect(
            between: "<div><b>Note</b> <i>this</i><ul><li>1</li></ul><a id='a'></a></div>",
            and: "<div>Заметка<ul><li>1</li></ul></div>")
        try expect(
            #"the paragraph "Warm the pot before you pour the tea." is still in the original's language"#,
            between: "<hr>Warm the pot before you pour the tea.",
            and: "<hr>▸Warm the pot before you pour the tea.")
    }

    @Test func aLostFilmIsFound() throws {
        try expect(
            "the body has 0 figures, and the original's has 1",
            between: "<p>1</p><video title='a'></video>", and: "▸<p>1</p>")
    }

    @Test func aNameMayBeTranslatedBesideAnAddedNote() throws {
        try expect(
            #""лить" stands where the original has "pour""#,
            between: "<p>Call <code>pour</code>.</p>",
            and: "<p>Зовите ▸<code>лить</code>.</p>" + Self.note)
    }

    @Test func aTranslatedStringHidesNoChangedIndent() throws {
        try expect(
            "the code has `'б'` here, but `'b'` in en", "this line is indented otherwise in en",
            between: #"<pre data-lang='python'>if a:\n  f('b')\n  g()</pre>"#,
            and: #"<pre data-lang='python'>if a:\n  f(▸'б')\n▸g()</pre>"#)
    }

    @Test(arguments: [
        ("<p>Run</p><pre>ls</pre><p>Look</p>", "Запустите<pre>ls</pre>Смотрите"),
        ("<div>Run<pre>ls</pre>.</div>", "<div>Запустите<pre>ls</pre></div>"),
        ("<div>Add<ul><li>1</li></ul>and stir.</div>", "<div>Смешайте<ul><li>1</li></ul></div>"),
        ("<img src='/a.png' alt='1'>", "<img src='/a.png' alt='1'> (англ.)"),
        (
            "<p>Call <code>pour</code> now.</p><p>It fills the cup to the very brim.</p>",
            "<p>Налейте сейчас.</p><p>Так чашка наполнится до краёв.</p><p>И <code>sleep</code></p>"
        ),
    ])
    func aTranslatorMayPutWordsElsewhere(original: String, translated: String) throws {
        try expect(between: original, and: translated)
    }
}
