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

    private func code(_ source: String, in name: String) -> String {
        let tokens = CodeToken.tokens(of: source, language: CodeLanguage(named: name))
        return tokens.filter { $0.kind != .comment }.map(\.text).joined(separator: " ")
    }

    @Test(arguments: [
        ("python3", "a # it's"), ("SQLite", "a -- it's"), ("mysql", "# it's\na"), ("rb", "a # b"),
        ("ruby", "=begin\nb\n=end\na"), ("perl", "=head1 B\n\nc\n=cut\na"),
        ("julia", "#= b\nc =# a"),
        ("haskell", "{- b {- c -} d -} a"), ("ocaml", "(* b *) a"), ("clojure", "a ;; b"),
        ("erlang", "a % b"), ("vb", "a ' b"), ("fortran", "a ! b"), ("bat", "REM b\na"),
        ("pwsh", "<# b\nc #> a"), ("lua", "--[[ b\nc ]] a"), ("pascal", "{ b } a"),
        ("makefile", "a # b"), ("ps1", "a# b"), ("html", "<!-- b --> a"),
        ("unheard-of", "a ;; b\n-- c\n# d"),
    ])
    func eachLanguageHasItsOwnComments(language: String, source: String) {
        #expect(code(source, in: language) == "a")
    }

    @Test(arguments: [
        ("py", "a // b", "a / / b"), ("bash", "${#a} b", "$ { #a } b"),
        ("matlab", "f('%d', a)", "f ( '%d' , a )"), ("unheard-of", "a --b % 2", "a - - b % 2"),
        ("gitignore", "!a", "! a"), ("ruby", "x=begin a", "x = begin a"), ("sql", "a # b", "a # b"),
        ("c", #"'\033','"' // b"#, #"'\033' , '"'"#), ("html", "a,// b", "a ,"),
        ("http", "a // b", "a"),
        ("css", "url(h://a) b", "url ( h : / / a ) b"), ("rust", "&'a b // it's", "& ' a b"),
        ("c", #"'"' // b"#, #"'"'"#), ("java", #"'\'' // b"#, #"'\''"#),
        ("matlab", "a' % b", "a '"),
    ])
    func whatOnlyLooksLikeACommentOrAStringHidesNothing(
        language: String, source: String, expected: String
    ) {
        #expect(code(source, in: language) == expected)
    }

    @Test func eachLanguageIsFoundByItsOwnName() {
        for language in CodeLanguage.allCases {
            #expect(CodeLanguage(named: language.rawValue.uppercased()) == language)
        }
    }

    @Test(arguments: [("html", "It's <!-- a -->"), ("jsx", "It's /* a */"), ("yaml", "It's # a")])
    func anApostropheOpensNoString(language: String, source: String) {
        #expect(code(source, in: language) == "It ' s")
    }
}
