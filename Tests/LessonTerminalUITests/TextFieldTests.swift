import Terminal
import Testing

@testable import LessonTerminalUI

@Suite struct TextFieldTests {
    private func text(after keys: [Key]) -> String {
        var field = TextField()
        for key in keys { _ = field.press(key) }
        return field.text
    }

    @Test(arguments: [
        ("स्त्री", "स्त्र"), ("हैं", "है"), ("क्\u{200D}", "क्"), ("कम", "क"), ("ب\u{651}\u{64E}", "ب\u{651}"),
        ("cafe\u{301}", "caf"), ("a👍🏽", "a"), ("ที้", "ที"), ("কি", "ক"), ("שָׁ", "שָ"),
    ])
    func backspaceTakesBackWhatOneKeyTyped(typed: String, left: String) {
        #expect(text(after: typing(typed) + [.backspace]) == left)
    }

    @Test func aVowelSignIsCorrectedInTheMiddleOfAWord() {
        #expect(text(after: typing("क्षत्रीय") + [.left, .backspace] + typing("ि")) == "क्षत्रिय")
    }

    @Test func anArrowAtEitherEndIsLeftToThePage() {
        var field = TextField()
        _ = field.press(.character("a"))
        let used = [Key.right, .left, .left, .right].map { field.press($0) }
        #expect(used == [false, true, false, true])
    }
}
