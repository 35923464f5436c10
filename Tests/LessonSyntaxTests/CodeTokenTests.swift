import LessonSyntax
import Testing

@Suite struct CodeTokenTests {
    @Test(arguments: [
        "#/https?://.*/#", "#/a/*b/#", #"#/"\(/#"#, "##/a/#b/##", "#/\n  a  # one {\n/#",
    ])
    func anExtendedRegexIsOneToken(regex: String) {
        #expect(CodeToken.tokens(of: "f(\(regex))").map(\.text) == ["f", "(", regex, ")"])
    }
}
