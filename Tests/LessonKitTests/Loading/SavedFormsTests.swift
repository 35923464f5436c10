import Foundation
import LessonLint
import LessonLoading
import LessonSyntax
import Testing

@Suite struct SavedFormsTests {
    @Test(
        arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian, .utf32BigEndian],
        [true, false])
    func encodingsAndLineEndsChangeNothing(encoding: String.Encoding, hasMark: Bool) throws {
        let clean = try Project.fixture("lesson-1.json").replacingOccurrences(
            of: #""answer": 1"#, with: #""x": "😀", "answer": 3"#)
        let saved = (hasMark ? "\u{FEFF}" : "") + clean.replacingOccurrences(of: "\n", with: "\r\n")
        let file = LoadedFile(Input(name: "a.json", bytes: Array(try #require(saved.data(using: encoding)))))
        #expect(file.lesson == load(clean).lesson)
        #expect(Checker().check(file).map(\.description) == diagnose(clean).map(\.description))
        #expect(diagnose(clean).count == 2)
    }

    @Test func escapesAndKeyOrderChangeNothing() throws {
        let clean = try Project.fixture("lesson-1.json")
        let sorted = try JSONSerialization.data(
            withJSONObject: JSONSerialization.jsonObject(with: Data(clean.utf8)), options: .sortedKeys)
        let escaped = String(decoding: sorted, as: UTF8.self).utf16.map {
            $0 < 128 && $0 != 0x71 ? String(UnicodeScalar($0)!) : String(format: "\\u%04x", $0)
        }
        #expect(load(escaped.joined()).lesson == load(clean).lesson)
        #expect(diagnose(escaped.joined()) == [])
    }

    @Test(
        arguments: [
            ([], "empty"), (Array(" \n".utf8), "empty"), ([0x89, 0x50, 0x4E, 0x47, 0, 1, 2], "binary"),
            ([0, 0, 0, 0, 0], "binary"),
            (Array(#"{"id": "caf"#.utf8) + [0xE9, 0x22, 0x7D], "UTF-8"),
            (Array(#"{"id": "a", "quiz": [{"#.utf8), "ends"),
            (Array("[1]".utf8), "not a lesson"), (Array(#"{"name": "x"}"#.utf8), "not a lesson"),
            (Array("<html>".utf8), "expected"),
        ] as [([UInt8], String)])
    func whatIsNoLessonGetsOneError(bytes: [UInt8], cause: String) {
        let file = LoadedFile(Input(name: "a.json", bytes: bytes))
        #expect(!file.isUsable)
        #expect(Checker().check(file).map { $0.severity == .error && $0.message.contains(cause) } == [true])
    }

    @Test func aWalkPassesOverOtherJSONButNeverOverABrokenLesson() throws {
        let lesson = try Project.fixture("lesson-1.json")
        let site = try Scratch([
            "package.json": #"{"name": "quiz"}"#, "en/search.json": "[", "en/lessons/tea.json": lesson,
            "en/lessons/odd.json": "[]",
            "drafts/cut.json": #"{"id": "x", "html": "<p>Cut"#, "drafts/lax.json": "{quiz: []}", ".git/x.json": lesson,
            "node_modules/a/lessons/x.json": lesson, "en/lessons/notes.txt": "",
        ])
        try FileManager.default.createSymbolicLink(atPath: site.path + "/en/loop", withDestinationPath: "..")
        #expect(mkfifo(site.path + "/en/lessons/pipe.json", 0o600) == 0)
        let walk = FolderWalk([site.path, site.path + "/en/lessons/odd.json"])
        let outcome = Checker().check(walk.inputs)
        #expect(outcome.diagnostics.map(\.path.fileName) == ["cut.json", "lax.json", "odd.json", "pipe.json"])
        #expect((outcome.files, outcome.passedOver, walk.foldersPassedOver) == (5, 2, 2))
    }

    @Test func lessonsRunInNaturalOrderBetweenIntroAndWrapUp() {
        let inputs = [
            ("l-1-10", "lesson"), ("a-end", "wrapup"), ("l-1-2", "lesson"), ("z-start", "intro"), ("l-01-3", "lesson"),
        ].map {
            Input(name: $0, bytes: Array(#"{"id": "\#($0)", "kind": "\#($1)", "html": ""}"#.utf8))
        }
        #expect(Catalog(inputs).lessons.map(\.id) == ["z-start", "l-1-2", "l-01-3", "l-1-10", "a-end"])
    }
}
