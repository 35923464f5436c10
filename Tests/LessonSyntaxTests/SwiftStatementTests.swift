import LessonSyntax
import Testing

/// The expected parts are those that `swiftc -frontend -dump-parse` gives.
@Suite struct SwiftStatementTests {
    private func statements(in code: String) -> [SwiftStatement] {
        let lexemes = Lexemes(code)
        return lexemes.statements(in: lexemes.indices)
    }

    private func parts(of code: String) -> [String] {
        statements(in: code).map { code.slice($0.lexemes.bytes(of: $0.span)) }
    }

    @Test(arguments: [
        "let a = 1\n  + 2", "let t = a\n  ? 1\n  : 2", "let v = [1]\n  .map { $0 }",
        "private\nvar x = 1", "nonisolated(unsafe)\nvar y = 1", "@MainActor\nfinal\nclass A {}",
        "func f()\n  async throws\n  -> Int\n{ 1 }", "let\n  x = 1", "let x = try?\n  f()",
        "let x = y as?\n  Int", "var x: some\n  P = 1", "let f: @Sendable\n  () -> Void = { }",
        "var x: Array<\n  Int\n>", "load { }\ncompletion: { }", "repeat { }\nwhile x",
        "if a { }\nelse { }", "infix operator <>", "prefix operator !!!", "open(door)",
        "open(safe)", "typealias Pair = Array< Int >", "let a = n<3",
        "func same<T>\n  (_ a: T) { }",
        "let n = a\n#if os(Linux)\n  .map { $0 }\n#else\n  .sorted()\n#endif\n  .count",
        "let ok = N<m && m >\n  k",
        "lazy = 3",
        "let any = some", "let p = 1...", "let w = a.in", "let r = /a{/", "let ok = t ~= /x{/",
        "switch s { case /[{]/: break }",
        "func g<each T>(_ t: repeat each T) where repeat each T: P { }",
    ])
    func aStatementIsWholeAndEndsWhereItDoes(statement: String) {
        for next in ["print(1)", "while x { }", "func z() {}", "-x.run()", "async let y = f()"] {
            #expect(parts(of: statement + "\n" + next) == [statement, next])
        }
    }

    @Test func aBareReturnEndsBeforeTheNextCase() {
        #expect(parts(of: "return\ndefault: break") == ["return", "default: break"])
        #expect(parts(of: "return\n-x") == ["return\n-x"])
    }

    @Test(arguments: [
        ("let ages: Dictionary<String, Int> = [:], (a, _) = (1, 2)", ["ages", "a"]),
        ("guard let a = b, var c = d else { return }", ["a", "c"]),
        ("class override func `default`() {}", ["default"]),
        ("let a: InlineArray<3, Int> = [1], b: box<(Int) -> Int?, [Int]>", ["a", "b"]),
        ("actor.run()", []), ("let kb = 1<<10, short = a.count<3, b = 2", ["kb", "short", "b"]),
        ("@_Concurrency.MainActor final class T {}", ["T"]), ("@Pair<A, B>(1) var a", ["a"]),
    ])
    func aStatementNamesWhatItDeclares(code: String, names: [String]) throws {
        let statement = try #require(statements(in: code).first)
        #expect(statement.declaredNames.map { statement.lexemes[$0].name } == names)
    }
}
