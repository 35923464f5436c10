import Foundation
import LessonLoading
import LessonModel
import LessonProgress
import LessonQuiz
import LessonSyntax
import LessonText
import Terminal
import Testing

@testable import LessonCLI

/// Gives keys from a script, and keeps what was on the screen before each.
private final class ScriptedScreen: Screen {
    let size: (columns: Int, rows: Int)
    var keys: ArraySlice<Key>
    var frames: [[String]] = []
    var hasEnded = false

    init(_ typed: String, columns: Int = 80, rows: Int = 24) {
        var decoder = KeyDecoder()
        (size, keys) = ((columns, rows), decoder.keys(in: Array(typed.utf8))[...])
    }

    func draw(_ rows: [String]) { frames.append(rows) }
    func pause(_ body: () -> Void) { body() }

    func nextKey(within milliseconds: Int?) -> Key? {
        hasEnded = keys.isEmpty
        return keys.popFirst()
    }
}

@Suite struct ScreenTests {
    private static let (up, down, right) = ("\u{1B}[A", "\u{1B}[B", "\u{1B}[C")

    private func take(_ input: Input, on screen: ScriptedScreen, in language: Language = .english) throws -> Score {
        let arguments = try Arguments(["--no-progress", "--no-shuffle", "--seed", "1"], for: .quiz)
        let unit = Syllabus(Catalog([input]), languages: []).units[0]
        var sitting = Sitting(
            unit, from: LoadedFile(input), resuming: false, journal: Journal(arguments), arguments: arguments)
        var display = Display()
        display.order = .visual
        _ = ScreenPresenter(screen: screen, language: language, widest: 100) { display }.take(&sitting)
        return sitting.session.score
    }

    private func take(exercise: String, on screen: ScriptedScreen) throws -> Double {
        try take(Input(name: "a.md", bytes: Array("# Exercise\n\nDo it.\n\n\(exercise)".utf8)), on: screen).points
    }

    @Test(arguments: Language.allCases, [80, 40]) func snapshots(language: Language, columns: Int) throws {
        let screen = ScriptedScreen("\(Self.down)\(Self.down)\(Self.down)\r", columns: columns)
        _ = try take(
            Input(path: Project.root + "/Content/\(language.rawValue)/lessons/swift-1-values.json"), on: screen,
            in: language)
        #expect(screen.frames.allSatisfy { $0.count == 24 && $0.allSatisfy { $0.displayWidth <= columns } })
        try expectCurrent(
            "Tests/LessonKitTests/Fixtures/screens/\(language.rawValue)-\(columns).txt",
            [screen.frames[0], screen.frames[4]].joined(separator: ["=="]).joined(separator: "\n") + "\n")
    }

    @Test func everyKindCanBeAnsweredByKeys() throws {
        #expect(try take(exercise: "## Steps\n\n1. a\n2. b", on: ScriptedScreen(" \(Self.down) \r")) == 1)
        #expect(try take(exercise: "## Steps\n\n1. a\n2. b", on: ScriptedScreen("\r")) == 0)
        #expect(try take(exercise: "## Options\n\n- [x] a\n- [ ] b\n- [x] c", on: ScriptedScreen("\r٣\r")) == 1)
        #expect(try take(exercise: "## Bug\n\n```swift\na\nb // <- bug\n```", on: ScriptedScreen("ت\r")) == 1)
        let fill = ScriptedScreen("Let\rskipx\u{7F}\r\u{15}let\r")
        #expect(try take(exercise: "## Blanks\n\n```swift\n{{let}} a = {{skip}}\n```", on: fill) == 1)
        #expect(
            fill.frames.contains { $0.contains("  [Let] a = ⟦skip_⟧") }
                && fill.frames.contains { $0[0].hasPrefix("Nearly") })
    }

    @Test func anOptionThatWasMissedStandsApart() throws {
        let screen = ScriptedScreen("1\r")
        #expect(try take(exercise: "## Options\n\n- [x] a\n- [ ] b\n- [x] c", on: screen) == 0)
        #expect(
            screen.frames.last?.joined(separator: "\n").contains("✓ 1. a\nAlso right, and not marked:\n  + 3. c")
                == true)
    }

    @Test func longCodeScrollsAndIsNeverCutOff() throws {
        let screen = ScriptedScreen(String(repeating: Self.right, count: 12), columns: 40)
        _ = try take(
            exercise: "## Bug\n\n```swift\nlet a = \(String(repeating: "1 + ", count: 20))end // <- bug\n```",
            on: screen)
        #expect(
            screen.frames[0].contains { $0.hasSuffix("›") }
                && screen.frames.last!.contains { $0.hasPrefix("‹") && $0.hasSuffix("end") })
    }

    @Test(arguments: [(1, 1), (5, 3), (12, 5)]) func aTinyScreenStillWorks(columns: Int, rows: Int) throws {
        let screen = ScriptedScreen("2\r\r", columns: columns, rows: rows)
        #expect(try take(Input(path: Project.fixturePath("lesson-1.json")), on: screen).points == 1)
        #expect(screen.frames.allSatisfy { $0.count <= rows })
    }

    @Test func keysAreDecodedHoweverTheBytesAreSplit() {
        let bytes = Array("\u{1B}[A\u{1B}OB\u{1B}[6~\u{1B}[1;5C\u{1B}[99zضौ\u{1B}".utf8) + [0xFF, 0x61]
        for cut in 0...bytes.count {
            var decoder = KeyDecoder()
            let keys = decoder.keys(in: Array(bytes[..<cut])) + decoder.keys(in: Array(bytes[cut...]))
            #expect(
                keys.map(\.command) == [
                    .up, .down, .pageDown, .right, .character("q"), .character("q"), .escape, .character("a"),
                ])
        }
    }

    @Test func pluralsAreRight() {
        #expect(
            [1, 2, 3, 11, 100].map { Phrase.questions($0)[.arabic] } == [
                "سؤال واحد", "سؤالان", "3 أسئلة", "11 سؤالًا", "100 سؤال",
            ])
        #expect([1, 2].map { Phrase.due($0)[.hindi] } == ["1 प्रश्न दोहराना है", "2 प्रश्न दोहराने हैं"])
    }
}
