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

    @Test(arguments: [
        "public var sample = [4]\n@discardableResult func make(_ count: Int) -> [Int] { [] }\nmake(1)",
        "struct Mock { let name = 1 }\nlet mock = Mock()",
    ])
    func eachSideKeepsItsOwn(extra: String) throws {
        let grade = try grade(Self.right + extra)
        #expect(grade.verdict == .passed, "\(grade)")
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

    @Test func whatIsMissingIsNamedInPlaceOfTheClash() throws {
        let grade = try grade("let sample = [4]")
        #expect(grade.firstError.contains("the checks need 'total'"), "\(grade)")
    }

    @Test func aWarningKeepsItsColumn() throws {
        let line = "func make(_ count: Int) -> [Int] { var all = [count]; return all }"
        let grade = try grade(Self.right + line)
        #expect(grade.verdict == .passed, "\(grade)")
        #expect(grade.diagnostics.map { [$0.line, $0.column] } == [[2, 40]], "\(grade)")
    }

    /// With a `fetch` of its own, the code would seem to make no call too many.
    @Test(arguments: ["func load() -> Int { fetch() }", ""])
    func aHelperThatMayBeMeantForTheCodeIsNotReplaced(solution: String) throws {
        let grade = try grade(
            "func load() -> Int { fetch() + fetch() }\nfunc fetch() -> Int { 0 }",
            tests: "var calls = 0\nfunc fetch() -> Int { calls += 1; return 0 }",
            checks: [["id": "a", "test": "_ = load()\n#expect(calls <= 1)"]], solution: solution)
        #expect(
            grade.firstError.hasPrefix("2:6 the checks have a helper named 'fetch'"), "\(grade)")
    }

    @Test func aCopyOfTheAnswerInTheTestsPassesNobody() throws {
        let grade = try grade(
            "func total(of sample: [Int]) -> Int { 0 }", tests: Self.helpers + "\n" + Self.right)
        #expect(grade.passes != [true], "\(grade)")
    }
}
