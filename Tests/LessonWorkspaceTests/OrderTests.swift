import LessonWorkspace
import Testing

@Suite struct OrderTests {
    @Test func lessonsRunInNaturalOrderBetweenIntroAndWrapUp() {
        let kinds = [
            "l-1-10": "lesson",
            "a-end": "wrapup",
            "l-1-2": "lesson",
            "z-start": "intro",
            "l-01-3": "lesson",
        ]
        let files = kinds.map { id, kind in
            ("\(id).json", #"{"id": "\#(id)", "kind": "\#(kind)", "html": ""}"#)
        }
        let lessons = Workspace(files: Dictionary(uniqueKeysWithValues: files)).lessons()
        #expect(lessons.map(\.id) == ["z-start", "l-1-2", "l-01-3", "l-1-10", "a-end"])
    }

    @Test(arguments: [
        ("a9", "a10"),
        ("a", "a0"),
        ("a0", "a1"),
        ("a01", "a1"),
        ("a1b", "a01c"),
        ("99999999999999999999", "100000000000000000000"),
    ])
    func digitsAreOrderedByTheirValue(earlier: String, later: String) {
        #expect(earlier.naturallyPrecedes(later))
        #expect(!later.naturallyPrecedes(earlier))
    }
}
