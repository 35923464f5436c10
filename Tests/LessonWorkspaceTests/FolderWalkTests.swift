import Foundation
import LessonLint
import LessonPlatform
import LessonWorkspace
import Testing

@testable import TestSupport

@Suite struct FolderWalkTests {
    @Test func otherJSONIsPassedOverButNeverABrokenLesson() throws {
        let lesson = try Project.fixture("lesson-1.json")
        let site = try Scratch([
            "package.json": #"{"name": "quiz"}"#,
            "en/search.json": "[",
            "en/lessons/tea.json": lesson,
            "en/lessons/odd.json": "[]",
            "en/lessons/notes.txt": "",
            "drafts/cut.json": #"{"id": "x", "html": "<p>Cut"#,
            "drafts/lax.json": "{quiz: []}",
            ".git/x.json": lesson,
            "node_modules/a/lessons/x.json": lesson,
        ])
        try FileManager.default.createSymbolicLink(
            atPath: site.path + "/en/loop", withDestinationPath: "..")
        try #require(mkfifo(site.path + "/en/lessons/pipe.json", 0o600) == 0)

        let workspace = try Workspace(paths: [site.path, site.path + "/en/lessons/odd.json"])
        let report = try workspace.check()
        let faulty = report.diagnostics.map(\.path.fileName)
        #expect(faulty == ["cut.json", "lax.json", "odd.json", "pipe.json"])
        #expect(report.files == 5)
        #expect(report.passedOver == 2)
        #expect(workspace.foldersPassedOver == 2)
    }

    @Test(arguments: [
        ("{'quiz' : [", true),
        ("{“takeaways”: [", true),
        (#"{"checkpoints""#, true),
        (#"{"id": 1, "courseId": "#, true),
        (#"{"popquiz": ["#, false),
        (#"["quiz", "#, false),
        (#"{"html": "#, false),
    ])
    func brokenJSONIsKnownByItsKeys(text: String, isOurs: Bool) throws {
        let input = try #require(Workspace(files: ["a.json": text]).inputs.first)
        #expect(LoadedFile(input).isUnrelated != isOurs)
    }
}
