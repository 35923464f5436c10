import LessonLocale
import LessonRendering
import Testing

@testable import LessonTerminalUI

@Suite struct ViewportTests {
    @Test func aNarrowerWindowKeepsTheReadersPlace() {
        var viewport = Viewport()
        func draw(rows: Int, columns: Int) {
            let page = Page(
                title: "", body: Array(repeating: Line("a"), count: rows), focus: nil, keys: [])
            _ = viewport.lines(
                of: page, in: Layout(width: columns, language: .english), columns: columns, rows: 10
            )
        }
        viewport.jump(to: 50)
        draw(rows: 100, columns: 80)
        draw(rows: 200, columns: 40)
        #expect(viewport.visibleRows.lowerBound == 100)
    }
}
