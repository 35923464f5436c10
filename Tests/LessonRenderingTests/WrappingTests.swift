import LessonRendering
import Testing

@Suite struct WrappingTests {
    @Test(arguments: [
        ("Swift 是一种编程语言", ["Swift 是一", "种编程语言"]),
        ("一二三四五。六", ["一二三四", "五。六"]),
        ("一二三四「五」", ["一二三四", "「五」"]),
        ("한국어 문장입니다", ["한국어", "문장입니다"]),
    ])
    func wideTextFillsItsLines(text: String, lines: [String]) {
        #expect(Wrapper.wrap([Span(text)], width: 10).map(\.plainText) == lines)
    }

    @Test func withLittleRoomAValueStandsUnderItsLabel() {
        let row = Line([Span("  Expected  "), Span("a  b  c", .code)])
        let lines = Layout(width: 16, language: .english).fitting([row])
        #expect(lines.map(\.plainText) == ["  Expected  ", "        a  b  c"])
    }

    @Test(arguments: [
        ("total(of: 1, and: 2)", ["  Got total(of: 1, ", "      and: 2)"]),
        (#""one two  three four""#, [#"  Got "one "#, #"      two  three "#, #"      four""#]),
        ("12345678901234567890", ["  Got 12345678901234", "      567890"]),
        ("一二三四五六七八", ["  Got 一二三四五六七", "      八"]),
    ])
    func aLongValueKeepsItsSpacesAndItsColumn(value: String, lines: [String]) {
        let row = Line([Span("  Got "), Span(value, .code)])
        let layout = Layout(width: 20, language: .english)
        #expect(layout.fitting([row]).map(\.plainText) == lines)
    }

    @Test func anAddressThatRunsOverKeepsItsBracket() {
        let spans = [Span("("), Span("https://example.org/a", .link), Span(")"), Span(". So")]
        #expect(
            Wrapper.wrap(spans, width: 10).map(\.plainText) == ["(https://example.org/a).", "So"])
    }

    @Test func thaiIsCutWhereASyllableStarts() {
        let lines = Wrapper.wrap([Span("และเทคโนโลยี")], width: 9).map(\.plainText)
        #expect(lines == ["และเทคโน", "โลยี"])
    }
}
