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
}
