import LessonGrading
import LessonModel
import Testing

@testable import TestSupport

/// An exercise's tests count as their author meant them to.
@Suite(.enabled(if: Graders.isAvailable), .serialized) struct TestFileTests {
    private static let badges = """
        struct Badge { var text: String; var isShiny = false; func has(_ s: String) -> Bool { text == s } }
        func badge() -> Badge? { Badge(text: "tin") }
        func later() async throws -> Badge? { badge() }
        """

    /// Each is false of "gold", and true of "tin".
    private static let conditions = [
        #"#expect((badge()?.text ?? "").contains(WORD))"#,
        #"#expect((badge()?.text ?? "").hasPrefix(WORD), "a comment")"#,
        #"#expect(!(badge()?.text ?? "").contains(WORD) == false)"#,
        #"#expect(((badge()?.text ?? "").contains(WORD)))"#,
        #"#expect((badge()?.text ?? "").replacing(WORD, with: "").isEmpty)"#,
        #"#expect([badge()?.text].contains(WORD))"#,
        #"#expect(Badge(text: badge()?.text ?? "").has(WORD))"#,
        #"#expect((try await later()?.text ?? "").contains(WORD))"#,
        "#expect((badge()?\r\n.text ?? \"\").contains(WORD))",
        "#expect((badge()? // If any.\n.text ?? \"\").contains(WORD))",
        #"#expect(badge()?.has(WORD) ?? false)"#,
        #"#expect(badge()?.text == WORD)"#,
        #"#expect((badge()?.text ?? "").contains { String($0) == WORD.prefix(1) })"#,
        #"try #require((badge()?.text ?? "").contains(WORD))"#,
        #"let rest = try #require((badge()?.text ?? "").range(of: WORD)); _ = rest.lowerBound"#,
        #"let first = try #require(badge()?.text.first); #expect(WORD.first == first)"#,
    ]

    @Test func everyTestMethodRunsAndItsClassIsSetUpOnce() throws {
        let tests = """
            import XCTest
            class Cups: XCTestCase {
                nonisolated(unsafe) static var rounds = 0
                override class func setUp() { rounds += 1 }
                override class func tearDown() { rounds = 0 }
                func testOne() -> Void { XCTAssertEqual(Self.rounds, 1) }
                func testTwo() throws -> () { XCTAssertEqual(Self.rounds, 1) }
                func testThree() throws(CancellationError) { XCTAssertEqual(Self.rounds, 1) }
                func testData() -> Int { 1 }
            }
            class Mugs: Cups {}
            """
        let grade = try Graders.grade("struct Dispatch {}", for: Graders.lesson(["tests": tests]))
        #expect(grade.checks.count == 6)
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test(arguments: ["gold", "tin"]) func everyExpectationCounts(word: String) throws {
        let checks = Self.conditions.map {
            ["id": $0, "test": $0.replacing("WORD", with: "\"\(word)\"")]
        }
        let grade = try Graders.grade(Self.badges, for: Graders.lesson(["checks": checks]))
        #expect(grade.diagnostics.isEmpty)
        for check in grade.checks { #expect(check.isPassed == (word == "tin"), "\(check)") }
    }

    @Test func testsThatDoNotRunAreListed() throws {
        let tests = """
            @Test func runs() {}
            @Test(.disabled()) func off() {}
            @Test(.enabled(if: false)) func never() {}
            @Test(arguments: [Int]()) func caseless(n: Int) {}
            @Suite(.disabled()) struct Later { @Test func inside() {} }
            """
        let grade = try Graders.grade("let a = 1", for: Graders.lesson(["tests": tests]))
        #expect(grade.checks.map(\.id) == ["runs"])
        #expect(grade.skipped == ["off", "never", "caseless", "inside"])
    }

    @Test(arguments: [5, 6]) func anXCTestFileRuns(swiftVersion: Int) throws {
        let tests = """
            import XCTest
            @testable import Shelf

            final class DoubleTests: XCTestCase {
                var start = 0
                override func setUp() { start = 4 }
                func testRight() { XCTAssertEqual(double(start), 8) }
                func testWrong() { XCTAssertEqual(double(1), 3) }
                func testThrows() throws { _ = try XCTUnwrap(Int("x")) }
                func testAwaits() async throws {
                    try await Task.sleep(for: .milliseconds(1))
                    XCTAssertEqual(double(2), 5)
                }
                @MainActor func testWaits() {
                    let done = expectation(description: "done")
                    DispatchQueue.main.async { done.fulfill() }
                    wait(for: [done], timeout: 60)
                }
                func testCrashes() { _ = [1][start] }
                func testSkips() throws { throw XCTSkip() }
                private func testHelper() { XCTFail() }
            }
            extension DoubleTests {
                func testMore() { XCTAssertTrue(double(0) == 0) }
            }
            """
        let checks = [
            ["id": "right", "test": "XCTAssertEqual(double(1), 2)"],
            ["id": "wrong", "test": "XCTAssertEqual(double(1), 1)"],
        ]
        let lesson = try Graders.lesson(
            ["tests": tests, "checks": checks], swiftVersion: swiftVersion)
        let grade = try Graders.grade("func double(_ n: Int) -> Int { n * 2 }", for: lesson)
        let expected = [
            "right passed", "wrong failed", "testRight passed", "testWrong failed",
            "testThrows failed",
            "testAwaits failed", "testWaits passed", "testCrashes crashed", "testMore passed",
        ]
        #expect(grade.checks.map { "\($0.id) \($0.verdict)" } == expected, "\(grade)")
        #expect(grade.skipped == ["testSkips"])
    }

    @Test(arguments: [
        "import XCTest\nclass T: XCTestCase { func testBig() throws { try XCTSkipUnless(one() == 1) } }",
        "@Test(.enabled(if: one() == 1)) func testBig() {}",
    ])
    func aTestThatOnlyThisCodeSkipsFails(tests: String) throws {
        let lesson = try Graders.lesson([
            "tests": tests, "solution": "func one() -> Int { 1 }",
            "checks": [["id": "a", "test": "#expect(one() > 0)"]],
        ])
        let grade = try Graders.grade("func one() -> Int { 2 }", for: lesson)
        #expect(grade.passes == [true, false])
        #expect(grade.skipped == [])
    }

    #if compiler(>=6.1)
        @Test func whatFailsAroundASuiteFailsItsTests() throws {
            let tests = """
                struct Invariant: SuiteTrait, TestScoping {
                    func provideScope(
                        for test: Test, testCase: Test.Case?,
                        performing run: @Sendable () async throws -> Void
                    ) async throws {
                        try await run()
                        #expect(one() == 1)
                    }
                }
                @Suite(Invariant()) struct Inside { @Test func inside() {} }
                @Test func outside() {}
                """
            let lesson = try Graders.lesson(["tests": tests])
            #expect(
                try Graders.grade("func one() -> Int { 2 }", for: lesson).passes == [false, true])
        }
    #endif

    #if compiler(>=6.3)
        @Test(arguments: [("0 + 1", [true, true]), ("2", [false, true])])
        func aCancelledTestIsASkippedOne(value: String, passes: [Bool]) throws {
            let tests = """
                @Test func never() throws { try Test.cancel() }
                @Test(arguments: [1, 2]) func each(n: Int) throws { if one() > 1 { try Test.cancel() } }
                @Test(arguments: [1, 2]) func some(n: Int) throws { if n > 1 { try Test.cancel() } }
                """
            let lesson = try Graders.lesson(["tests": tests, "solution": "func one() -> Int { 1 }"])
            let grade = try Graders.grade("func one() -> Int { \(value) }", for: lesson)
            #expect(grade.passes == passes, "\(grade)")
            #expect(grade.skipped == ["never"])
        }
    #endif

    @Test(arguments: [("a + b", Grade.Verdict.passed), ("a - b", .failed)])
    func thousandsOfCasesAreNoOutputOfTheCode(sum: String, verdict: Grade.Verdict) throws {
        let tests = """
            @Test(arguments: 1...50, 1...50) func each(a: Int, b: Int) { #expect(add(a, b) == b + a) }
            """
        let lesson = try Graders.lesson(["tests": tests, "limits": ["seconds": 30]])
        let grade = try Graders.grade("func add(_ a: Int, _ b: Int) -> Int { \(sum) }", for: lesson)
        #expect(grade.verdict == verdict, "\(grade)")
    }

    @Test func aFloodOfFailuresIsNotTakenForPrinting() throws {
        let tests = """
            @Test func long() { for _ in 0..<200 { #expect(one() == 1, "\\(String(repeating: "x", count: 100_000))") } }
            @Test func other() {}
            """
        let lesson = try Graders.lesson(["tests": tests, "limits": ["seconds": 30]])
        let grade = try Graders.grade("func one() -> Int { 2 }", for: lesson)
        #expect(grade.passes == [false, true])
        #expect(grade.checks[0].message.contains("The checks reported more than 16 MB."))
    }

    /// Warnings take the compiler past its limit on output far sooner than anything does on time.
    @Test(arguments: [(true, Grade.Verdict.graderError), (false, .outputLimit)])
    func aLimitOfTheCompilerIsBlamedOnItsCause(isInTests: Bool, verdict: Grade.Verdict) throws {
        // Each warning quotes the whole line.
        let warnings = String(repeating: "1 + 1; ", count: 100)
        let flood = "func noisy() { \(warnings)} // " + String(repeating: "x", count: 100_000)
        let tests = "@Test func isOne() { #expect(one() == 1) }\n" + (isInTests ? flood : "")
        let lesson = try Graders.lesson(["tests": tests, "solution": "func one() -> Int { 1 }"])
        let code = "func one() -> Int { 0 + 1 }\n" + (isInTests ? "" : flood)
        #expect(try Graders.grade(code, for: lesson).verdict == verdict)
    }

    @Test func aNestedTestCaseRuns() throws {
        let tests =
            "import XCTest\nenum Part { class T: XCTestCase { func testOne() { XCTAssertEqual(one(), 1) } } }"
        let lesson = try Graders.lesson(["tests": tests])
        #expect(try Graders.grade("func one() -> Int { 2 }", for: lesson).passes == [false])
    }

    @Test func aTestThatIsNotCompiledIsSkipped() throws {
        let tests = """
            import XCTest
            class Always: XCTestCase {
                #if os(Windows) // Not here.
                func testWindows() {}
                func testEither() {}
                #elseif (canImport(Foundation)
                    && swift(>=5.0))
                func testEither() { XCTAssertEqual(one(), 1) }
                #if false
                func testInner() {}
                #endif
                func testHere() {}
                #else
                func testElsewhere() {}
                #endif
                func testAfter() {}
            }
            #if os(Windows)
            class Never: XCTestCase { func testClass() {} }
            class Twice: XCTestCase { func testTwice() {} }
            #else
            class Twice: XCTestCase { func testTwice() {} }
            #endif
            """
        let lesson = try Graders.lesson(["tests": tests])
        let grade = try Graders.grade("func one() -> Int { 2 }", for: lesson)
        #expect(grade.checks.map(\.id) == ["testEither", "testHere", "testAfter", "testTwice"])
        #expect(grade.passes == [false, true, true, true], "\(grade)")
        #expect(grade.skipped == ["testWindows", "testInner", "testElsewhere", "testClass"])
    }

    @Test func aRepeatedNameGetsItsOwnLine() throws {
        let tests = "struct A { @Test func same() {} }\nstruct B { @Test func same() {} }"
        let grade = try Graders.grade("let a = 1", for: Graders.lesson(["tests": tests]))
        #expect(grade.checks.map(\.id) == ["same", "same-2"])
    }
}
