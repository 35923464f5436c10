import LessonPlatform
import LessonWorkspace
import Testing

@testable import TestSupport

@Suite struct WorkspaceTests {
    static func lesson(_ id: String, title: String = "Tea") -> String {
        #"{"id": "\#(id)", "courseId": "c", "title": "\#(title)", "html": "<p>Text.</p>"}"#
    }

    static let files = [
        "en/courses/c.json": #"{"sections": [{"id": "s", "lessons": ["b", "a"]}]}"#,
        "en/lessons/a.json": lesson("a"),
        "en/lessons/b.json": lesson("b"),
        "ar/lessons/a.json": lesson("a"),
        "node_modules/x/lessons/x.json": lesson("x"),
        "notes.txt": "",
    ]

    @Test func aLinkWhoseFileIsMissingIsWrittenThrough() throws {
        let folder = try Scratch(["kept/other": ""])
        try folder.link("a.json", to: "kept/a.json")
        try Files.replace(folder.path + "/a.json", with: Array("new".utf8))
        #expect(try folder.read("kept/a.json") == "new")
    }

    @Test func aMissingPathIsNamed() throws {
        let site = try Scratch(Self.files)
        do {
            _ = try Workspace(paths: [site.path, site.path + "/nowhere"])
            Issue.record("The workspace opened.")
        } catch {
            #expect(error.description == "\(site.path)/nowhere: no such file or directory")
        }
    }

    @Test func filesInMemoryHaveTheUsualLayout() {
        let workspace = Workspace(files: Self.files)
        #expect(workspace.catalog.lessons.map(\.id) == ["b", "a"])
        #expect(workspace.catalog.lessons.last?.editions.map(\.language.text) == ["ar", "en"])
        #expect(workspace.catalog.courses.map(\.id) == ["c"])
        #expect(workspace.foldersPassedOver == 1)
    }

    @Test func aWorkspaceWithoutFilesIsEmpty() {
        #expect(Workspace(files: [:]).inputs.isEmpty)
    }

    @Test func aBufferHidesItsFileFromOneCopyOnly() throws {
        let site = try Scratch(Self.files)
        let saved = try Workspace(paths: [site.path])
        #expect(saved.catalog.lessons.first?.editions.map(\.title) == ["Tea"])
        var edited = saved
        edited.setText(Self.lesson("b", title: "Coffee"), at: site.path + "/en/lessons/b.json")
        #expect(edited.catalog.lessons.first?.editions.map(\.title) == ["Coffee"])
        #expect(saved.catalog.lessons.first?.editions.map(\.title) == ["Tea"])
    }

    @Test func aBufferInAFolderThatIsNotSavedYetIsFound() throws {
        let site = try Scratch(Self.files)
        var workspace = try Workspace(paths: [site.path])
        workspace.setText(Self.lesson("b"), at: site.path + "/hi/lessons/b.json")
        #expect(workspace.catalog.lessons.first?.editions.map(\.language.text) == ["en", "hi"])
    }
}
