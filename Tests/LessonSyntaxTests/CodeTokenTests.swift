import LessonSyntax
import Testing

@Suite struct CodeTokenTests {
    @Test(arguments: ["/^#/", "/#/"])
    func aBareRegexThatEndsInAHashSwallowsNothing(regex: String) {
        #expect(CodeToken.tokens(of: "let a = \(regex)\nlet b").last?.text == "b")
    }

    @Test(arguments: [
        "#/https?://.*/#", "#/a/*b/#", #"#/"\(/#"#, "##/a/#b/##", "#/\n  a  # one {\n/#",
    ])
    func anExtendedRegexIsOneToken(regex: String) {
        #expect(CodeToken.tokens(of: "f(\(regex))").map(\.text) == ["f", "(", regex, ")"])
    }
}
