import Testing

@testable import LessonTerminalUI

@Suite struct EditorTests {
    @Test(arguments: [("true", true), ("false", true), ("no-such-editor 2>/dev/null", false)])
    func anEditorThatFailsHasStillStarted(command: String, hasStarted: Bool) {
        #expect(Editor(command: command).open("a.swift") == hasStarted)
    }
}
