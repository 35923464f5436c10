import Testing

@testable import TestSupport

@Suite struct ExportLossTests {
    @Test(arguments: [("1,000", true), ("tea", false)])
    func giftSaysThatANumberInABlankBecomesText(answer: String, isLost: Bool) throws {
        let folder = try Scratch(["a.md": "Tea.\n\n# Quiz\n\n## It is {{\(answer)}}."])
        let run = try Invocation(["export", "a.md", "--to", "gift"], in: folder)
        #expect(run.status == 0)
        #expect(run.remarks.contains("the number in the blank is compared as text") == isLost)
    }

    @Test func anExportOfAFolderReplacesNoneOfItsLessons() throws {
        let lesson = #"{"id": "a", "html": "<p>Tea.</p>"}"#
        let folder = try Scratch(["c/a.json": lesson])
        let run = try Invocation(
            ["export", "c", "--to", "gift", "--output", "c/a.json"], in: folder)
        #expect(run.status == 2)
        #expect(try folder.read("c/a.json") == lesson)
    }

    @Test func anImportOntoAnotherDraftKeepsThatDraft() throws {
        let folder = try Scratch(["a.md": "Tea.", "b.md": "Milk."])
        _ = try Invocation(["import", "a.md", "--output", "b.md"], in: folder)
        #expect(try folder.read("b.md.edited") == "Milk.")
    }

    @Test func theCopyOfAPrivateDraftIsPrivate() throws {
        let script = "chmod 600 b.md; $LESSON import a.md --output b.md; ls -l b.md.edited"
        let run = try Invocation.shell(script, in: Scratch(["a.md": "Tea.", "b.md": "Milk."]))
        #expect(run.output.hasPrefix("-rw-------"))
    }

    @Test func standardOutputByItsPathIsAppendedTo() throws {
        let folder = try Scratch(["a.md": "Tea.", "log": "earlier\n"])
        let script =
            "$LESSON import a.md --output /dev/null && $LESSON import a.md --output /dev/fd/1 >>log"
        #expect(try Invocation.shell(script, in: folder).status == 0)
        #expect(try folder.read("log").hasPrefix("earlier\n{"))
    }
}
