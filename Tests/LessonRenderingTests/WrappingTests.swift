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
}
