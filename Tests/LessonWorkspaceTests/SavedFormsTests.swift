import Foundation
import LessonLint
import LessonWorkspace
import Testing

@testable import TestSupport

/// However a file was saved, it reads the same or says why not.
@Suite struct SavedFormsTests {
    private static let encodings: [String.Encoding] = [
        .utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian, .utf32BigEndian,
    ]

    private static let noLessons: [([UInt8], String)] = [
        ([], "empty"),
        (Array(" \n".utf8), "empty"),
        ([0x89, 0x50, 0x4E, 0x47, 0, 1, 2], "binary"),
        ([0, 0, 0, 0, 0], "binary"),
        (Array(#"{"id": "caf"#.utf8) + [0xE9, 0x22, 0x7D], "UTF-8"),
        (Array(#"{"id": "a", "quiz": [{"#.utf8), "ends"),
        (Array("[1]".utf8), "not a lesson"),
        (Array(#"{"name": "x"}"#.utf8), "not a lesson"),
        (Array("<html>".utf8), "expected"),
    ]

    @Test(arguments: encodings, ["\u{FEFF}", ""])
    func encodingsAndLineEndsChangeNothing(encoding: String.Encoding, mark: String) throws {
        let plain = try Project.fixture("lesson-1.json")
            .replacingOccurrences(of: #""answer": 1"#, with: #""x": "😀", "answer": 3"#)
        try #require(diagnose(plain).count == 2)

        let saved = mark + plain.replacingOccurrences(of: "\n", with: "\r\n")
        let bytes = try #require(saved.data(using: encoding))
        let file = LoadedFile(Input(name: "a.json", bytes: Array(bytes)))
        #expect(file.lesson == load(plain).lesson)
        #expect(Checker().check(file) == diagnose(plain))
    }

    @Test func escapesAndKeyOrderChangeNothing() throws {
        let plain = try Project.fixture("lesson-1.json")
        let object = try JSONSerialization.jsonObject(with: Data(plain.utf8))
        let sorted = try JSONSerialization.data(withJSONObject: object, options: .sortedKeys)
        // Escaping `q` reaches keys as well as values.
        let units = String(decoding: sorted, as: UTF8.self).utf16.map { unit in
            let staysPlain = unit < 128 && unit != UInt16(UInt8(ascii: "q"))
            return staysPlain ? String(UnicodeScalar(UInt8(unit))) : String(format: "\\u%04x", unit)
        }
        let escaped = units.joined()
        #expect(load(escaped).lesson == load(plain).lesson)
        #expect(diagnose(escaped) == [])
    }

    @Test(arguments: noLessons)
    func whatIsNoLessonGetsOneError(bytes: [UInt8], cause: String) throws {
        let file = LoadedFile(Input(name: "a.json", bytes: bytes))
        #expect(!file.isUsable)
        let diagnostics = Checker().check(file)
        #expect(diagnostics.map(\.severity) == [.error])
        #expect(try #require(diagnostics.first).message.contains(cause))
    }
}
