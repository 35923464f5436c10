import LessonRendering
import LessonStudy
import LessonWorkspace
import Terminal
import Testing

@testable import LessonTerminalUI
@testable import TestSupport

@Suite struct ReaderTests {
    /// The last screen after these keys.
    private func read(_ keys: [Key]) throws -> [String] {
        let input = Input(path: Project.fixturePath("practice.md"))
        var bench = Workbench(
            graderOptions: Graders.options,
            folder: WorkFolder(preferences: Preferences(folder: nil)))
        bench.search = CourseSearch(Workspace(inputs: [input]).outline())
        let screen = ScriptedScreen(keys, rows: 12)
        let presenter = ScreenPresenter(screen: screen, language: .english, widest: nil) {
            Display()
        }
        _ = presenter.read(LessonPassage(file: LoadedFile(input)), at: bench)
        return try #require(screen.frames.last)
    }

    @Test func theTitleIsShownOnce() throws {
        #expect(try read([]).count { $0.contains("Counting cups") } == 1)
    }

    @Test func tabGoesFromExampleToExample() throws {
        #expect(try read([.tab, .tab]).contains("> Example 2"))
        #expect(try read([.tab, .tab, .backTab]).contains("> Example 1"))
    }

    @Test func theContentsLeadToASection() throws {
        #expect(try read([.character("c"), .down, .enter])[1] == "Constants")
    }

    @Test func aSearchLeadsToItsSection() throws {
        #expect(try read(typing("/DOUBLES") + [.enter, .enter])[1] == "Arithmetic")
    }
}
