import LessonGrading
import LessonModel
import Testing

@testable import TestSupport

/// A learner cannot know which names the checks' helpers have.
@Suite(.enabled(if: Graders.isAvailable)) struct NamesakeTests {
    private static let right = "func total(of sample: [Int]) -> Int { sample.reduce(0, +) }\n"
    private static let helpers = """
        let sample = [1, 2, 3]
        private func make(_ count: Int) -> [Int] { Array(1...count) }
        struct Mock { let pages = [7] }
        """
    private static let check = [
        "id": "a", "setup": "let mock = Mock()",
        "call": "total(of: sample + make(4) + mock.pages)", "returns": "23",
    ]

    private func grade(
        _ code: String, tests: String = helpers, checks: [[String: String]] = [check],
        solution: String = right
    ) throws -> Grade {
        let lesson = try Graders.lesson(["tests": tests, "checks": checks, "solution": solution])
        return try Graders.grade(code, for: lesson)
    }

    private func grade(
        files: [String: String], tests: String = helpers, checks: [[String: String]] = [check]
    ) async throws -> Grade {
        let lesson = try Graders.lesson(["tests": tests, "checks": checks, "solution": Self.right])
        let submission = Submission(files: files.sorted(by: <).map { .init(name: $0, code: $1) })
        return try await Grader(Graders.options).grade(submission, for: lesson)
    }

    @Test(arguments: [
        "public var sample = [4]\n@discardableResult func make(_ count: Int) -> [Int] { [] }\nmake(1)",
        "struct Mock { let name = 1 }\nlet mock = Mock()",
    ])
    func eachSideKeepsItsOwn(extra: String) throws {
        let grade = try grade(Self.right + extra)
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test(arguments: [
        ["main.swift": "let sample = [4]\nprint(total(of: sample))"],
        ["main.swift": "let sample = [4]", "B.swift": "struct Shelf { var sample: [Int] }"],
        ["main.swift": "print(sample)", "B.swift": "let sample = [4]"],
        ["main.swift": "print(make(1))", "B.swift": "func make(_ count: Int) -> [Int] { [] }"],
    ])
    func eachSideKeepsItsOwnAmongSeveralFiles(files: [String: String]) async throws {
        let grade = try await grade(files: files.merging(["A.swift": Self.right]) { $1 })
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func aRangeEndsAtTheChecksOwnValue() async throws {
        let files = ["main.swift": Self.right + "print(last)", "B.swift": "let last = 2"]
        let checks = [["id": "a", "call": "total(of: Array(1...last))", "returns": "6"]]
        let grade = try await grade(files: files, tests: "let last = 3", checks: checks)
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func eachSideKeepsWhatItAddsToAType() throws {
        let tests = "extension [Int] { static let few = [1, 2] }"
        let checks = [["id": "a", "call": "total(of: .few)", "returns": "3"]]
        let code = Self.right + "extension [Int] { static let few = [9] }"
        let grade = try grade(code, tests: tests, checks: checks)
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func aMemberThatTheSolutionUsesIsNotReplaced() throws {
        let grade = try grade(
            "func total() -> Int { .one }\nextension Int { static let one = 1 }",
            tests: "extension Int { static let one = 1 }",
            checks: [["id": "a", "call": "total()", "returns": "1"]],
            solution: "func total() -> Int { .one }")
        #expect(grade.firstError.contains("a helper named 'one'"), "\(grade)")
    }

    @Test(arguments: ["sample", "log"])
    func aFaultIsNamedBesideANamesakeOfSeveralFiles(name: String) async throws {
        let files = [
            "main.swift": Self.right + "print(\(name).count)\nprint(typo)",
            "B.swift": "let \(name) = [4]",
        ]
        let grade = try await grade(files: files, tests: Self.helpers + "\nlet log = [1]")
        let errors = grade.diagnostics.filter(\.isError)
        #expect(errors.map(\.message) == ["cannot find 'typo' in scope"])
    }

    @Test func aFaultWithPrivateIsNotBlamedOnANamesake() throws {
        let fault = "struct Box { private let n = 1 }\nlet sample = [Box().n]"
        let grade = try grade(Self.right + fault)
        #expect(grade.firstError.contains("'n' is inaccessible"), "\(grade)")
    }

    @Test func aTestMayHaveTheNameOfAVariable() throws {
        let tests = "@Test func sums() { #expect(total(of: [1, 2]) == 3) }"
        let code = Self.right + "let sums = total(of: [5])\nprint(sums)"
        let grade = try grade(code, tests: tests, checks: [])
        #expect(grade.checks.map(\.id) == ["sums"])
        #expect(grade.verdict == .passed, "\(grade)")
        #expect(grade.output == "5\n")
    }

    @Test func aPrivateAnswerIsOpenedAndItsNamesakeIsNot() throws {
        let grade = try grade("private " + Self.right + "private let sample = [4]")
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func theChecksNeverGetTheLearnersValue() throws {
        let grade = try grade(Self.right + "let sample = [100]")
        #expect(grade.checks.map(\.actual) == ["23"], "\(grade)")
    }

    @Test(arguments: [
        "struct Shelf { let sample = [1] }\nextension Shelf { var n: Int { sample[0] } }",
        "struct Shelf { let sample: [Int] }\nlet empty = Shelf(sample: [])",
        "enum Kind { case sample }",
        "func show() { for sample in [1] { print(sample) } }",
    ])
    func aSolutionMaySpellTheNameWithoutNeedingTheHelper(rest: String) throws {
        let grade = try grade(Self.right + "let sample = [4]", solution: Self.right + rest)
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func aStandInThatTheSolutionCallsStaysInSightOfAnOverload() throws {
        let grade = try grade(
            "func ask() -> String? { readLine(after: 1) }\n"
                + "func readLine(after: Int) -> String? { readLine() }",
            tests: #"func readLine() -> String? { "yes" }"#,
            checks: [["id": "a", "call": "ask()", "returns": #""yes""#]],
            solution: "func ask() -> String? { readLine() }")
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func anOverloadMayCallTheHelperOfItsName() throws {
        let tests = "func half(_ n: Int) -> Int { n / 2 }"
        let checks = [["id": "a", "call": "total(of: [1, 5])", "returns": "6"]]
        let code = Self.right + "func half(_ all: [Int]) -> [Int] { all.map { half($0) } }"
        #expect(try grade(code, tests: tests, checks: checks).verdict == .passed)
    }

    @Test(arguments: ["let sample = [4]", "struct Mock {}"])
    func whatIsMissingIsNamedInPlaceOfTheClash(code: String) throws {
        let grade = try grade(code)
        #expect(grade.firstError.contains("the checks need 'total'"), "\(grade)")
    }

    @Test(arguments: ["private(set) var sample = [4]", "public private(set) var sample = [4]"])
    func hidingAVariableAddsNoWarning(line: String) throws {
        let grade = try grade(Self.right + line)
        #expect(grade.verdict == .passed, "\(grade)")
        #expect(grade.diagnostics.isEmpty, "\(grade)")
    }

    @Test func aWarningKeepsItsColumn() throws {
        let line = "func make(_ count: Int) -> [Int] { var all = [count]; return all }"
        let grade = try grade(Self.right + line)
        #expect(grade.verdict == .passed, "\(grade)")
        #expect(grade.diagnostics.map { [$0.line, $0.column] } == [[2, 40]], "\(grade)")
    }

    /// With a `fetch` of its own, the code would seem to make no call too many.
    @Test(arguments: [
        "func load() -> Int { let fetch = fetch(); return fetch }",
        "func load() -> Int { same(fetch()) }\nfunc same(_ fetch: Int) -> Int { fetch }", "",
    ])
    func aHelperThatMayBeMeantForTheCodeIsNotReplaced(solution: String) throws {
        let grade = try grade(
            "func load() -> Int { fetch() + fetch() }\nfunc fetch() -> Int { 0 }",
            tests: "var calls = 0\nfunc fetch() -> Int { calls += 1; return 0 }",
            checks: [["id": "a", "test": "_ = load()\n#expect(calls <= 1)"]], solution: solution)
        #expect(
            grade.firstError.hasPrefix("2:6 the checks have a helper named 'fetch'"), "\(grade)")
    }

    @Test func anOverloadStaysOnItsOwnSide() throws {
        let tests =
            "func isSix<N: BinaryInteger>(_ n: N) -> Bool { n == 6 }\nfunc same(_ n: Int) -> Int { 0 }"
        let checks = [["id": "a", "call": "isSix(total(of: [1, 5]))", "returns": "true"]]
        let wrong = "func total(of: [Int]) -> Int { 0 }\nfunc isSix(_ n: Int) -> Bool { true }"
        #expect(try grade(wrong, tests: tests, checks: checks).verdict == .failed)
        let right = "func total(of: [Int]) -> Int { same(6) }\nfunc same<N>(_ n: N) -> N { n }"
        #expect(try grade(right, tests: tests, checks: checks).verdict == .passed)
    }

    @Test(arguments: [
        ["B.swift": "func check(_ n: Int) {}", "main.swift": "check(1)"],
        ["main.swift": "@inlinable public func check(_ n: Int) {}\ncheck(1)"],
    ])
    func anOverloadThatCannotBeHiddenAssertsForNoTest(files: [String: String]) async throws {
        let tests = """
            func check(_ n: Int, at place: SourceLocation = #_sourceLocation) { isSix(n) }
            func isSix(_ n: Int) { #expect(n == 6) }
            @Test func sums() { check(total(of: [1, 5])) }
            """
        var files = files
        files["A.swift"] = "func total(of: [Int]) -> Int { 0 }"
        #expect(try await grade(files: files, tests: tests, checks: []).verdict == .failed)
        files["A.swift"] = Self.right
        #expect(try await grade(files: files, tests: tests, checks: []).verdict == .passed)
    }

    @Test(arguments: [
        (right, Grade.Verdict.passed), ("func total(of: [Int]) -> Int { 0 }\n", .failed),
    ])
    func aHelperThatAssertsIsTheTestsOwnEvenWithoutASolution(code: String, verdict: Grade.Verdict)
        throws
    {
        let tests = """
            func check(_ n: Int, at place: SourceLocation = #_sourceLocation) { #expect(n == 6) }
            @Test func sums() { check(total(of: [1, 5])) }
            """
        let trial = "func check(_ n: Int) { print(n) }\ncheck(1)"
        let grade = try grade(code + trial, tests: tests, checks: [], solution: "")
        #expect(grade.verdict == verdict, "\(grade)")
        #expect(grade.output == "1\n")
    }

    @Test func aHelperThatWrapsTheAnswerCallsIt() throws {
        let tests = """
            func half(_ n: Int, line: Int = #line) -> Int {
                guard let found: Int = half(n) else { Issue.record(); return 0 }
                return found
            }
            @Test func halves() { #expect(half(4, line: 1) == 2) }
            """
        let grade = try grade(
            "func half(_ n: Int) -> Int? { n / 2 }", tests: tests, checks: [], solution: "")
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func aMemberThatOverloadsTheSystemsIsNotRenamed() throws {
        let helper = "extension Double { func rounded(places: Int = 2) -> Double { rounded() } }"
        let checks = [["id": "a", "call": "1.5.rounded(places: 0)", "returns": "2.0"]]
        let grade = try grade(helper, tests: helper, checks: checks)
        #expect(grade.firstError.contains("a helper named 'rounded'"), "\(grade)")
    }

    @Test func aReferenceIsNeverComparedWithItself() throws {
        let tests = """
            @testable import Shelf
            private func one() -> Int { 1 }
            @Test func agrees() { #expect(Shelf.one() == one()) }
            """
        let grade = try grade("func one() -> Int { 0 }", tests: tests, checks: [])
        #expect(grade.verdict != .passed, "\(grade)")
    }

    @Test func aHelperIsNotHiddenFromTheLearnersOtherFiles() async throws {
        let files = [
            "A.swift": "func total(of: [Int]) -> Int { abs(7) }",
            "B.swift": "func abs(_ n: Int) -> Int { 1 }",
        ]
        let checks = [["id": "a", "call": "total(of: [1])", "returns": "1"]]
        let grade = try await grade(files: files, tests: "func abs(_ s: String) {}", checks: checks)
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func aCopyOfTheAnswerInTheTestsPassesNobody() throws {
        let grade = try grade(
            "func total(of sample: [Int]) -> Int { 0 }", tests: Self.helpers + "\n" + Self.right)
        #expect(grade.passes != [true], "\(grade)")
    }
}
