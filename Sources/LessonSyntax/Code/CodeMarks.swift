/// The signs with which a language writes its comments and strings.
package struct CodeMarks: Sendable {
    /// What opens and what closes a comment that may span lines.
    struct Block: Sendable {
        let opening: StaticString
        let closing: StaticString
        /// Whether it only opens at the start of a line.
        let startsLine: Bool

        init(_ opening: StaticString, _ closing: StaticString, startsLine: Bool = false) {
            self.startsLine = startsLine
            self.opening = opening
            self.closing = closing
        }
    }

    /// Each starts a comment that ends with its line.
    var line: [StaticString] = []
    /// The same, but only after a space or a semicolon: a shell's `${#a}` has no comment.
    var lineAfterSpace: [StaticString] = []
    /// The same, but only where a line starts, since elsewhere they are operators.
    var wholeLine: [StaticString] = []
    var blocks: [Block] = []
    var blocksNest: Bool = false
    /// Where `'` is not among them, it may be a lifetime's or a prime, or quote one character.
    var quotes: StaticString = "\"'"
    /// Whether `'` opens no string right after a word or a bracket, as in `a'` and `it's`.
    var hasPrimes: Bool = false
    /// Whether a web address may stand outside quotes, so that `://` starts no comment.
    var hasAddresses: Bool = false

    /// Whether `'…'` is a string.
    package var hasSingleQuotedStrings: Bool { UInt8(ascii: "'").isOne(of: quotes) }
}

extension CodeMarks.Block {
    fileprivate static let c: Self = .init("/*", "*/")
    fileprivate static let markup: Self = .init("<!--", "-->")
    fileprivate static let ml: Self = .init("(*", "*)")
}

extension CodeMarks {
    /// Kept, since a check reads Swift far more often than all the others.
    private static let swift: CodeMarks = .init(
        line: ["//"], blocks: [.c], blocksNest: true, quotes: "\"")

    package init(of language: CodeLanguage) {
        self =
            switch language {
            case .swift: .swift
            case .rust: .init(line: ["//"], blocks: [.c], blocksNest: true, quotes: "\"")
            case .c: .init(line: ["//"], blocks: [.c], quotes: "\"`")
            case .javascript:
                .init(line: ["//"], blocks: [.c, .markup], quotes: "\"'`", hasPrimes: true)
            case .dart, .spreadsheet: .init(line: ["//"], blocks: [.c])
            case .php: .init(line: ["//"], lineAfterSpace: ["#"], blocks: [.c, .markup])
            case .terraform: .init(line: ["//", "#"], blocks: [.c])
            case .css, .scss: .init(lineAfterSpace: ["//"], blocks: [.c])
            case .html, .xml, .markdown:
                .init(line: ["//"], blocks: [.c, .markup], hasPrimes: true, hasAddresses: true)
            case .sql: .init(line: ["--"], wholeLine: ["#"], blocks: [.c], quotes: "\"'`")
            case .python, .r, .elixir, .cmake, .toml, .graphql: .init(line: ["#"])
            case .ruby: .init(line: ["#"], blocks: [.init("=begin", "\n=end", startsLine: true)])
            case .perl:
                .init(
                    lineAfterSpace: ["#"],
                    blocks: [
                        .init("=pod", "\n=cut", startsLine: true),
                        .init("=head", "\n=cut", startsLine: true),
                    ])
            case .julia: .init(line: ["#"], blocks: [.init("#=", "=#")], quotes: "\"")
            case .nim: .init(line: ["#"], blocks: [.init("#[", "]#")], quotes: "\"")
            case .coffeescript: .init(line: ["#"], blocks: [.init("###\n", "###")])
            case .lua: .init(line: ["--"], blocks: [.init("--[[", "]]")])
            case .haskell:
                .init(line: ["--"], blocks: [.init("{-", "-}")], blocksNest: true, quotes: "\"")
            case .ml: .init(line: ["//"], blocks: [.ml], blocksNest: true, quotes: "\"")
            case .lisp:
                .init(line: [";"], blocks: [.init("#|", "|#")], blocksNest: true, quotes: "\"")
            case .erlang: .init(line: ["%"], blocks: [.c])
            case .matlab: .init(line: ["%", "#"], blocks: [.init("%{", "%}")], hasPrimes: true)
            case .tex: .init(lineAfterSpace: ["%"], quotes: "")
            case .ada: .init(line: ["--"], blocks: [.c], quotes: "\"")
            case .pascal: .init(line: ["//"], blocks: [.ml, .init("{", "}")])
            case .basic: .init(line: ["'"], lineAfterSpace: ["REM ", "Rem ", "rem "], quotes: "\"")
            case .fortran: .init(line: ["!"])
            case .assembly: .init(line: [";", "//"], lineAfterSpace: ["# ", "@ "], blocks: [.c])
            case .powershell: .init(line: ["#"], blocks: [.init("<#", "#>")])
            case .batch:
                .init(
                    lineAfterSpace: ["::", "REM ", "Rem ", "rem ", "@REM ", "@rem "], quotes: "\"")
            case .shell, .dockerfile, .make, .regex, .text: .init(lineAfterSpace: ["#"])
            case .configuration, .http: .init(lineAfterSpace: ["#", "//"])
            case .yaml: .init(lineAfterSpace: ["#"], hasPrimes: true)
            case .ini: .init(lineAfterSpace: ["#", ";"], wholeLine: ["! "], hasPrimes: true)
            case .diagram: .init()
            case .diff, .other:
                // Whatever starts a comment in some language, since it may do so here.
                .init(
                    line: ["//"], lineAfterSpace: ["#", "-- ", ";;"],
                    wholeLine: [";", "%", "! ", "' "],
                    blocks: [.c, .markup, .init("(* ", "*)")], quotes: "\"'`", hasPrimes: true)
            }
    }
}
