import Foundation
import Testing

@testable import LessonVerify
@testable import TestSupport

@Suite struct MutantTests {
    private func mutants(of code: String, checks: String = "") -> [Mutant] {
        Mutant.all(of: code, checks: checks, judgesOutput: false)
    }

    @Test(arguments: [
        ("let a = b < c", ["b <= c", "b > c"]),
        ("let a = b-c", ["b+c"]),
        ("let a = !b", ["b"]),
        ("let a = 1_000", ["1001"]),
        ("let a = 0.5", ["1.5"]),
        ("let a = true", ["false"]),
        ("let a = \"to \\(b) go\"", ["\"Xto \\(b) go\""]),
        ("let a = b..<c", ["b...c"]),
        ("let a = b.first", ["b.last"]),
        ("let a = b.reduce(c, +)", ["b.reduce(c, -)"]),
        ("let a = min(b, c.d)", ["b", "(c.d)"]),
        ("let a = f(b) && c.d", ["f(b)", "c.d", "f(b) || c.d"]),
        ("let a = b.sorted().count", ["b.map({ $0 }).count"]),
        ("let a = b.sorted { $0 < $1 }", ["b.map({ $0 })", "b.sorted { $0 > $1 }"]),
        ("let a = Set<Int>(b.0.map { $0 })", []),
        ("let a = b ?? fatalError(\"none\")", []),
    ])
    func anExpressionIsChangedInEachWay(code: String, values: [String]) {
        #expect(mutants(of: code).map(\.code) == values.map { "let a = " + $0 })
    }

    @Test func statementsAndConditionsAreDropped() {
        let code = """
            func pour() {
                guard let pot, isHot else { return }
                if isFull { stop() } else { // Room left.
                    go()
                }
                switch pot {
                case .small: tip()
                default: break
                }
            }
            """
        #expect(
            mutants(of: code).map(\.summary) == [
                "guard let pot, isHot else { return } → guard let pot, true else { return }",
                "if isFull { stop() } else { … → (dropped)",
                "if isFull { stop() } else { → if true { stop() } else {",
                "if isFull { stop() } else { → if false { stop() } else {",
                "stop() → (dropped)",
                "go() → (dropped)",
                "tip() → (dropped)",
            ])
    }

    @Test func anIgnoredArgumentHasTheValueThatTheChecksPass() {
        let found = mutants(
            of: "func f(_ a: Int, by b: String) -> T { g(a, b) }",
            checks: "#expect(f(n, by: s) == f(7, by: s))")
        #expect(
            found.prefix(2).map(\.code) == [
                "func f(_ a: Int, by b: String) -> T { let a: Int = 7; return g(a, b) }",
                "func f(_ a: Int, by b: String) -> T { let b: String = \"\"; return g(a, b) }",
            ])
    }

    @Test func printingIsChangedOnlyWhereACheckReadsIt() {
        #expect(mutants(of: "func f() { print(1) }\nshow(2)").isEmpty)
        #expect(
            Mutant.all(of: "print(1)", checks: "", judgesOutput: true).map(\.code)
                == ["do {}", "print(2)"])
    }

    @Test func translatedCommentsDoNotTellMutantsApart() {
        let english = mutants(of: "// Cups\nlet n = 1 // one")
        let arabic = mutants(of: "// أكواب\n// أخرى\nlet n = 1 // واحد")
        #expect(english.map(\.essence) == arabic.map(\.essence))
        #expect(english.map(\.summary) == arabic.map(\.summary))
    }
}

@Suite(.enabled(if: Graders.isAvailable)) struct WeakChecksTests {
    private func check(_ tests: String, excuses: String = "") throws -> Proof {
        let exercise = """
            # Exercise: Hot <!-- equivalentChanges: [\(excuses)] -->

            Say whether the water is hot.

            ## Starter

            ```swift
            func isHot(_ degrees: Int) -> Bool { false }
            ```

            ## Solution

            ```swift
            func isHot(_ degrees: Int) -> Bool {
                degrees >= 80
            }
            ```

            ## Checks

            - Hot <!-- id: hot -->
              ```swift
              \(tests)
              ```
            """
        return try Draft().adding(exercise).check("--mutants", "--select", "weak-checks")
    }

    private static let loose: String = "#expect(isHot(95)); #expect(!isHot(20))"

    @Test func aChangeThatPassesIsShownAtItsPlace() throws {
        let proof = try check(Self.loose)
        #expect(
            proof.faults.map { "\($0.line):\($0.column) \($0.message)" } == [
                "22:13 every check still passes after this change: degrees >= 80 → degrees > 80",
                "22:16 every check still passes after this change: degrees >= 80 → degrees >= 81",
            ])
        #expect(proof.remarks.contains("2 caught, 2 missed, 0 excused, 0 did not compile"))
    }

    @Test func strongChecksRaiseNoAlarm() throws {
        #expect(try check("#expect(isHot(80)); #expect(!isHot(79))").faults == [])
    }

    @Test func anExcuseSilencesOnlyItsChange() throws {
        let proof = try check(Self.loose, excuses: #""degrees >= 80 → degrees > 80", "n → m""#)
        #expect(
            proof.messages == [
                "no change to the solution reads like this excuse",
                "every check still passes after this change: degrees >= 80 → degrees >= 81",
            ])
    }

    @Test func mutantsNeedCompile() throws {
        let run = try Invocation(["check", "--mutants"])
        #expect(run.status == 2)
        #expect(run.remarks.contains("--mutants only works with --compile"))
    }
}
