import Foundation
import LessonLocale
import Testing

@testable import LessonTerminalUI
@testable import TestSupport

@Suite struct PreferencesTests {
    private let name = "preferences.json"

    @Test(arguments: [String.Encoding.utf8, .utf16], ["", "\u{FEFF}"])
    func theFrozenFileOpensHoweverItIsSaved(encoding: String.Encoding, mark: String) throws {
        let folder = try Scratch()
        let frozen = try Project.fixture("preferences-1-bidi.json")
        // UTF-16 gets its mark from the encoder.
        let text = (encoding == .utf8 ? mark : "") + frozen.replacing("\n", with: "\r\n")
        try folder.write(name, try #require(text.data(using: encoding)))
        let preferences = Preferences(folder: folder.path)
        #expect(preferences.language?.text == "ar")
        #expect(preferences.direction == .visual)
    }

    @Test func aFileEditedByHandOpens() throws {
        let folder = try Scratch([name: "{\n// mine\n\"version\": 1, \"lang\": \"hi\",\n}"])
        #expect(Preferences(folder: folder.path).language?.text == "hi")
    }

    @Test func unknownKeysAreKept() throws {
        let folder = try Scratch([name: #"{"version": 1, "sizes": [1, 2]}"#])
        try Preferences(folder: folder.path).remember(direction: .logical)
        let saved = try JSONSerialization.jsonObject(with: Data(folder.read(name).utf8))
        #expect(saved as? NSDictionary == ["version": 1, "sizes": [1, 2], "bidi": "logical"])
    }

    @Test(arguments: [#"{"version": 2}"#, "{", ""])
    func aNewerOrDamagedFileIsLeftAlone(text: String) throws {
        let folder = try Scratch([name: text])
        #expect(throws: Preferences.SaveError.self) {
            try Preferences(folder: folder.path).remember(direction: .visual)
        }
        #expect(try folder.read(name) == text)
    }
}
