import LessonLint
import Testing

@testable import TestSupport

@Suite struct LiveCheckTests {
    @Test func textThatWasThrownAwayIsForgottenEvenWhileTheSettingsAreBroken() throws {
        let draft = "---\nid: a\n---\nTea."
        let folder = try Scratch(["a.md": draft, ".lesson.json": "{}"])
        let path = folder.path + "/a.md"
        var check = LiveCheck(folders: [folder.path])
        #expect(try check.findFaults().diagnostics.isEmpty)

        try folder.write(".lesson.json", "{")
        check.setText(Array(draft.utf8), at: path)
        #expect(throws: CheckFailure.self) { try check.findFaults() }
        check.setText(Array((draft + " TODO").utf8), at: path)
        check.setText(nil, at: path)
        try folder.write(".lesson.json", "{}")
        check.noteChangesOnDisk()
        #expect(try check.findFaults().diagnostics.isEmpty)
    }

    @Test(arguments: ["", "/ar", "/ar/lessons"])
    func aTranslationMeetsItsOriginalWhateverTheRoot(root: String) throws {
        let arabic = #"{"id": "a", "html": "<p>شاي.</p>", "takeaways": ["واحد."]}"#
        let folder = try Scratch([
            "en/lessons/a.json":
                #"{"id": "a", "html": "<p>Tea.</p>", "takeaways": ["One.", "Two."]}"#,
            "ar/lessons/a.json": arabic,
        ])
        var check = LiveCheck(folders: [folder.path + root])
        check.setText(Array(arabic.utf8), at: folder.path + "/ar/lessons/a.json")
        let outcome = try check.findFaults()
        #expect(outcome.files == 2)
        #expect(outcome.diagnostics.map(\.rule) == ["lost-in-translation"])
    }
}
