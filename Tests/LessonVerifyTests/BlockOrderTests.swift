import Testing

@testable import TestSupport

/// What a block gets from those before it, and what it does not.
@Suite(.enabled(if: Graders.isAvailable)) struct BlockOrderTests {
    @Test func aBlockSeesWhatEarlierOnesDid() throws {
        let draft = Draft()
            .block("compiles", "var queue = [\"a\", \"b\"]\nlet served = queue.removeFirst()")
            .block("print(queue)", prints: "[\"b\"]")
            .block("print(queue)", prints: "[\"a\", \"b\"]")
        #expect(draft.blocks(of: try draft.check().faults) == [2])
    }

    @Test func operatorsConformancesAndOverloadsCarryOn() throws {
        let draft = Draft()
            .block("compiles", "struct Cup { let ml: Int }\nfunc pour(_ n: Int) -> Int { n }")
            .block("compiles", "func * (cup: Cup, n: Int) -> Cup { Cup(ml: cup.ml * n) }")
            .block("compiles", "extension Cup: Hashable {}")
            .block("compiles", "func pour(_ n: Int, extra: Int) -> Int { pour(n) + extra }")
            .block("print(Set([Cup(ml: 2) * 3]), pour(1, extra: 1))", prints: "[main.Cup(ml: 6)] 2")
        #expect(try draft.check().faults == [])
    }

    @Test func aLaterDeclarationReplacesAnEarlierOne() throws {
        let draft = Draft(swiftVersion: 5)
            .block("compiles", "var rate = 2\nfunc cost(_ n: Int) -> Int { n * rate }")
            .block("compiles", "let first = cost(1)\nstruct Pot { var litres = 1 }")
            .block("var rate = 5\nprint(first, cost(1))", prints: "2 5")
            .block("struct Pot { var lid = true }\nprint(Pot())", prints: "Pot(lid: true)")
            .block("error", "print(Pot().litres)")
        #expect(try draft.check().faults == [])
    }

    @Test func aNameOfTheLibrarysCanBeDeclared() throws {
        let draft = Draft()
            .block("print(round(2.5))", prints: "3.0")
            .block("runs", "let round = \"second\"")
            .block("print(round.count)", prints: "6")
        #expect(try draft.check().faults == [])
    }

    @Test func aBlockDoesNotSeeLaterOnes() throws {
        let draft = Draft()
            .block("compiles", "print(2.squared)")
            .block("compiles", "print(later())")
            .block("compiles", "extension Int { var squared: Int { self * self } }")
            .block("compiles", "func later() -> Int { 2.squared }")
        #expect(draft.blocks(of: try draft.check().faults) == [0, 1])
    }

    @Test(arguments: [
        "var cups = [String]()\nfunc add() { cups.append(\"tea\") }",
        "let min = min(1, 2)",
        "func half(_ n: Int) -> Int { let half = n / 2; _ = half }",
    ])
    func whatSwiftcRefusesAtTheTopLevelIsRefusedAmongOthers(code: String) throws {
        let draft = Draft()
            .block("compiles", "let before = 1")
            .block("compiles", code)
            .block("error", "let after: Int = \"\"")
        #expect(Set(draft.blocks(of: try draft.check().faults)) == [1])
    }

    @Test func aCrashCostsOnlyTheBlocksThatNeedItsValue() throws {
        let draft = Draft()
            .block("runs", "let cups: [Int] = []\nlet cup = cups[0]")
            .block("print(cups.count)", prints: "0")
            .block("runs", "print(cup)")
        let faults = try draft.check().faults
        #expect(draft.blocks(of: faults) == [0, 2])
        #expect(faults.first?.message.contains("Index out of range") == true)
    }

    @Test func oneLessonDoesNotReachAnother() throws {
        let giving = Draft(id: "a")
            .block("compiles", "typealias Name = String\nextension Name { var hi: Int { 1 } }")
        let taking = Draft(id: "b").block("compiles", "let n = \"Kim\".hi")
        let folder = try Scratch(["a.md": giving.text, "b.md": taking.text])
        #expect(try Proof(of: ["a.md", "b.md"], in: folder).faults.map(\.path) == ["b.md"])
    }

    @Test func oneQuestionDoesNotReachAnother() throws {
        func question(_ code: String, prints output: String) -> String {
            "## Question\n\nAnd?\n\n```swift verify=output\n\(code)\n```\n\n- [x] \(output)\n- [ ] 0"
        }
        let draft = Draft()
            .block("compiles", "var cups = 1")
            .adding("# Quiz")
            .adding(question("cups += 1\nprint(cups)", prints: "2"))
            .adding(question("cups += 10\nprint(cups)", prints: "11"))
        #expect(try draft.check("--select", "false-claim").faults == [])
    }

    @Test(arguments: ["print(Set([\"a\", \"b\"]).first!)", "print(Bool.random() ? \"a\" : \"b\")"])
    func outputThatVariesIsReportedEveryTime(code: String) throws {
        let draft = Draft().block(code, prints: "a").block("print(1)", prints: "1")
        for _ in 0..<2 {
            #expect(try draft.check().messages == ["what the code prints differs from run to run"])
        }
    }

    @Test func aReplacementThatDoesNotCompileLeavesTheOldOneInForce() throws {
        let draft = Draft()
            .block("", "func rate() -> Int { 1 }\nfunc cost() -> Int { rate() }")
            .block("", "func cost() -> Int { rate() * cups + tax }")
            .block("", "let cups = 2\nfunc rate() -> Int { 5 }")
            .block("print(cost())", prints: "5")
        #expect(try draft.check().faults == [])
    }

    @Test func proseMayQuoteAnOpeningLineOrSayThatCodeIsNotValid() throws {
        let draft = Draft()
            .block("", "for cup in 0..<10 {")
            .block("", "// This isn't valid.\nlet cups: Int = \"two\"")
        #expect(try draft.check().faults == [])
    }
}
