import LessonGrading
import LessonLocale
import LessonModel
import LessonRendering
import LessonStudy
import LessonWorkspace
import Terminal
import Testing

@testable import LessonTerminalUI
@testable import TestSupport

@Suite struct ScreenTests {
    private static let steps = "## Steps\n\n1. a\n2. b"
    private static let options = "## Options\n\n- [x] a\n- [ ] b\n- [x] c"
    private static let bug = "## Bug\n\n```swift\na\nb // <- bug\n```"
    private static let blanks = "## Blanks\n\n```swift\n{{let}} a = {{skip}}\n```"

    /// Returns the points that were earned.
    @discardableResult private func take(
        _ input: Input, on screen: ScriptedScreen, in language: Language = .english
    ) -> Double {
        let unit = Workspace(inputs: [input]).outline().units[0]
        var attempt = QuizAttempt(
            preparing: ItemSet(unit, in: LoadedFile(input)), progress: nil,
            options: .init(shufflesOptions: false, seed: 1))
        var display = Display()
        display.order = .visual
        let presenter = ScreenPresenter(screen: screen, language: language, widest: nil) { display }
        let bench = Workbench(
            graderOptions: Graders.options,
            folder: WorkFolder(preferences: Preferences(folder: nil)))
        _ = presenter.take(&attempt, at: bench)
        return attempt.score.points
    }

    @discardableResult private func take(exercise: String, on screen: ScriptedScreen) -> Double {
        let draft = "# Exercise\n\nDo it.\n\n\(exercise)"
        return take(Input(name: "a.md", bytes: Array(draft.utf8)), on: screen)
    }

    @Test(arguments: Language.allCases, [80, 40])
    func snapshots(language: Language, columns: Int) throws {
        let screen = ScriptedScreen([.down, .down, .down, .enter], columns: columns)
        let path = Project.root + "/Content/\(language.rawValue)/lessons/swift-1-values.json"
        take(Input(path: path), on: screen, in: language)
        #expect(screen.frames.allSatisfy { $0.count == 24 })
        #expect(screen.frames.joined().allSatisfy { $0.displayWidth <= columns })
        let rows = screen.frames[0] + ["=="] + screen.frames[4]
        try expectCurrent(
            "Tests/Fixtures/screens/\(language.rawValue)-\(columns).txt",
            rows.joined(separator: "\n") + "\n")
    }

    @Test(
        arguments: [
            (steps, [.space, .down, .space, .enter], 1),
            (steps, [.enter], 0),
            (options, [.enter, .character("٣"), .enter], 1),
            (options, [.character("1"), .space, .character("3"), .space, .enter], 1),
            (longBug, [.character("1"), .space, .character("3"), .space, .enter], 1),
            // The Arabic letter is on the key of `j`.
            (bug, [.character("ت"), .enter], 1),
            (bug, [.enter], 0),
        ] as [(String, [Key], Double)])
    func keysAnswer(exercise: String, keys: [Key], points: Double) {
        #expect(take(exercise: exercise, on: ScriptedScreen(keys)) == points)
    }

    private static let longBug =
        "## Bug\n\n```swift\na // <- bug\nb\nc // <- bug\n\(String(repeating: "d\n", count: 12))```"

    @Test(arguments: [("2|!3|!1", "2"), ("!24|!2|!1|12", "12")])
    func digitsPickTheChoiceThatReadsSo(choices: String, digits: String) {
        let draft = Array("# Quiz\n\nIt is {{\(choices)}}.".utf8)
        let screen = ScriptedScreen(typing(digits) + [.enter, .enter])
        #expect(take(Input(name: "a.md", bytes: draft), on: screen) == 1)
    }

    @Test func anEntryOfTwoNumbersIsMendedInItsBlank() {
        let draft = Array("# Quiz\n\n{{1500}} m are {{1.5}} km.".utf8)
        var keys = typing("1,500") + [.enter] + typing("1.5") + [.enter]
        keys += [.control("u")] + typing("1500") + [.enter]
        #expect(take(Input(name: "a.md", bytes: draft), on: ScriptedScreen(keys)) == 1)
    }

    @Test func blanksAreTypedInPlaceAndAskedAgainForTheirCase() {
        var keys = typing("Let") + [.enter]
        keys += typing("skipx") + [.backspace, .enter]
        keys += [.control("u")] + typing("let") + [.enter]
        let screen = ScriptedScreen(keys)
        #expect(take(exercise: Self.blanks, on: screen) == 1)
        #expect(screen.frames.joined().contains("  [Let] a = ⟦skip_⟧"))
        #expect(screen.frames.contains { $0[0].hasPrefix("Nearly") })
    }

    @Test func anOptionThatWasMissedStandsApart() throws {
        let screen = ScriptedScreen([.character("1"), .enter])
        #expect(take(exercise: Self.options, on: screen) == 0)
        let outcome = try #require(screen.frames.last).joined(separator: "\n")
        #expect(outcome.contains("✓ 1. a\nAlso right, and not marked:\n  + 3. c"))
    }

    @Test func longCodeScrollsAndIsNeverCutOff() throws {
        let screen = ScriptedScreen(Array(repeating: .right, count: 12), columns: 40)
        let line = "let a = " + String(repeating: "1 + ", count: 20) + "end"
        take(exercise: "## Bug\n\n```swift\n\(line) // <- bug\n```", on: screen)
        #expect(screen.frames[0].contains { $0.hasSuffix("›") })
        let scrolled = try #require(screen.frames.last?.first { $0.hasPrefix("‹") })
        #expect(scrolled.hasSuffix("end"))
    }

    @Test(arguments: [(1, 1), (5, 3), (12, 5)]) func aTinyScreenStillWorks(columns: Int, rows: Int)
    {
        let screen = ScriptedScreen(
            [.character("2"), .enter, .enter], columns: columns, rows: rows)
        #expect(take(Input(path: Project.fixturePath("lesson-1.json")), on: screen) == 1)
        #expect(screen.frames.allSatisfy { $0.count <= rows })
    }

    @Test func aLongQuestionKeepsItsOptionsInView() {
        let screen = ScriptedScreen([])
        take(exercise: String(repeating: "Words.\n\n", count: 30) + Self.options, on: screen)
        #expect(screen.frames[0][2] == "Do it.")
        #expect(screen.frames[0].contains("  [ ] 3. c"))
    }

    @Test func anOptionOutOfViewIsNotAnsweredUnseen() {
        let filler = String(repeating: "Words.\n\n", count: 30)
        let code = String(repeating: "a\n", count: 30) + "b // <- bug"
        let screen = ScriptedScreen([.enter, .enter])
        take(exercise: filler + "## Bug\n\n```swift\n\(code)\n```", on: screen)
        #expect(!screen.frames[0].contains { $0.hasPrefix("> ") })
        #expect(screen.frames[1].contains { $0.hasPrefix("> ") })
    }

    @Test func feedbackStandsUnderItsQuestionWithWhatWasTyped() throws {
        let screen = ScriptedScreen(typing("var") + [.enter] + typing("skip") + [.enter])
        take(exercise: Self.blanks, on: screen)
        let outcome = try #require(screen.frames.last).joined(separator: "\n")
        #expect(screen.frames.last?[2] == "Do it.")
        #expect(outcome.contains("\n\n✗ Not quite.\n  ✗ 1. `var`\n    ↳ The right answer: `let`"))
    }

    @Test func aQuestionMarkListsTheKeys() {
        let screen = ScriptedScreen([.character("؟"), .escape])
        take(exercise: Self.options, on: screen)
        #expect(screen.frames[1][0] == "Keys")
        #expect(screen.frames[2] == screen.frames[0])
    }

    @Test func aPasteGoesIntoABlankAndNeverAnswers() throws {
        let screen = ScriptedScreen([.paste("let\nq\n")])
        take(exercise: Self.blanks, on: screen)
        #expect(try #require(screen.frames.last).contains("  ⟦let↵q↵_⟧ a = [___]"))

        let choice = ScriptedScreen([.paste("2\n")])
        take(exercise: Self.bug, on: choice)
        #expect(choice.frames[1] == choice.frames[0])
    }

    @Test func anExercisesDataFilesAreNamed() throws {
        let lesson = """
            {"id": "a", "html": "", "exercise": {
              "kind": "python", "prompt": "Count.", "starter": "", "solution": "n = 1",
              "files": ["teas.csv"], "checks": [{"id": "n", "test": "n == 1"}]}}
            """
        let folder = try Scratch(["a.json": lesson, "teas.csv": "assam"])
        let screen = ScriptedScreen([])
        take(Input(path: folder.path + "/a.json"), on: screen)
        #expect(screen.frames.joined().contains("Files to read: teas.csv"))
    }
}
