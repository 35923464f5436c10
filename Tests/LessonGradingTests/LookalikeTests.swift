import LessonGrading
import LessonModel
import Testing

@testable import TestSupport

/// The checks mean what their author meant, whatever else the learner declares.
@Suite(.enabled(if: Graders.isAvailable)) struct LookalikeTests {
    private static let largest = "func largest(_ all: [Int]) -> Int { all.max()! }\n"
    private static let sort = "func sort(_ all: [Int]) -> [Int] { all.sorted() }\n"
    private static let isSorted =
        "extension Array where Element: Comparable { var isSorted: Bool { self == sorted() } }"

    private func grade(
        _ code: String, calling call: String, tests: String = "", solution: String
    ) throws -> Grade {
        let checks = [["id": "a", "call": call, "returns": "true"]]
        let lesson = try Graders.lesson(["tests": tests, "checks": checks, "solution": solution])
        return try Graders.grade(code, for: lesson)
    }

    @Test(arguments: [
        (largest + "let max = largest([4, 7])\nprint(max)", Grade.Verdict.passed),
        (largest + "let max = Int(readLine()!)!\nprint(largest([max]))", .passed),
        (largest + "var round = 1, abs = 2", .passed),
        (
            """
            func max(_ a: Int, _ b: Int) -> Int { a < b ? a : b }
            func largest(_ all: [Int]) -> Int { all.reduce(all[0], max) }
            """, .failed
        ),
    ])
    func theChecksKeepALibrarysFunctions(code: String, verdict: Grade.Verdict) throws {
        let call = "largest([3, 9]) == abs(max(3, Int(round(8.8))))"
        let grade = try grade(code, calling: call, solution: Self.largest)
        #expect(grade.verdict == verdict, "\(grade)")
    }

    @Test(arguments: ["func max(_ a: Int, _ b: Int) -> Int { a > b ? a : b }", ""])
    func aFunctionThatMayBeTheTaskIsTheLearners(solution: String) throws {
        let code = "func max(_ a: Int, _ b: Int) -> Int { a }"
        #expect(try grade(code, calling: "max(3, 9) == 9", solution: solution).verdict == .failed)
    }

    @Test func aFunctionThatTheSolutionLacksIsStillFound() throws {
        let code = Self.largest + "func nine() -> Int { 9 }"
        let grade = try grade(code, calling: "largest([9]) == nine()", solution: Self.largest)
        #expect(grade.verdict == .passed, "\(grade)")
    }

    @Test func aFaultIsNamedBesideALookalike() throws {
        let code = Self.largest + "let max = 1\nprint(typo)"
        let grade = try grade(code, calling: "largest([9]) == max(3, 9)", solution: Self.largest)
        let errors = grade.diagnostics.filter(\.isError)
        #expect(errors.map(\.message) == ["cannot find 'typo' in scope"])
    }

    @Test func aCrashInALookalikeIsAtItsOwnColumn() throws {
        let code = """
            func max(_ a: Int, _ b: Int) -> Int { [a][b] }
            func largest(_ all: [Int]) -> Int { max(all[0], all[1]) }
            """
        let hidden = try grade(
            code, calling: "largest([3, 9]) == max(3, 9)", solution: Self.largest)
        let visible = try grade(code, calling: "largest([3, 9]) == 9", solution: Self.largest)
        #expect(hidden.verdict == .crashed)
        #expect(hidden.diagnostics == visible.diagnostics)
    }

    @Test(arguments: [
        (sort + "extension [Int] { var isSorted: Bool { false } }", Grade.Verdict.passed),
        (sort + isSorted, .passed),
        (
            """
            extension [Int] { var isSorted: Bool { self[0] <= self[1] } }
            func sort(_ all: [Int]) -> [Int] { all.isSorted ? all : all.sorted() }
            """, .failed
        ),
        (
            """
            struct Report { let isSorted = true }
            func sort(_ all: [Int]) -> [Int] { all.isSorted ? all : all.sorted() }
            """, .passed
        ),
    ])
    func theChecksKeepTheirOwnMember(code: String, verdict: Grade.Verdict) throws {
        let grade = try grade(
            code, calling: "sort([2, 4, 1]).isSorted", tests: Self.isSorted, solution: Self.sort)
        #expect(grade.verdict == verdict, "\(grade)")
    }

    @Test func aTestKeepsItsName() throws {
        let tests = Self.isSorted + "\n@Test func isSorted() { #expect(sort([2, 1]).isSorted) }"
        let code = Self.sort + "extension String { var isSorted: Bool { true } }"
        let grade = try grade(code, calling: "true", tests: tests, solution: Self.sort)
        #expect(grade.checks.map(\.id) == ["a", "isSorted"])
    }

    @Test func aFailureNamesTheMemberAsItsAuthorDid() throws {
        let tests = Self.isSorted + "\n@Test func sorts() { #expect(sort([2, 1]).isSorted) }"
        let code = """
            extension [Int] { var isSorted: Bool { true } }
            func sort(_ all: [Int]) -> [Int] { all }
            """
        let grade = try grade(code, calling: "true", tests: tests, solution: Self.sort)
        #expect(grade.checks.last?.message.contains(".isSorted → false") == true, "\(grade)")
    }

    @Test func aFailureNamesATypeAsItsAuthorDid() throws {
        let tests = """
            struct Sample { let all = [2, 1] }
            @Test func sorts() { #expect(sort(Sample().all) == [1, 2]) }
            """
        let code = "struct Sample {}\nfunc sort(_ all: [Int]) -> [Int] { all }"
        let grade = try grade(code, calling: "true", tests: tests, solution: Self.sort)
        #expect(grade.checks.last?.message.contains("sort(Sample().all)") == true, "\(grade)")
    }

    @Test func aMemberOfTheLearnersOwnTypeIsWhatIsChecked() throws {
        let queue =
            "struct Queue: Sequence { func makeIterator() -> [Int].Iterator { [].makeIterator() } }"
        let grade = try grade(
            queue + "\nextension Queue { var isEmpty: Bool { false } }", calling: "Queue().isEmpty",
            tests: "extension Sequence { var isEmpty: Bool { Array(self).count == 0 } }",
            solution: queue)
        #expect(grade.verdict == .failed, "\(grade)")
    }

    /// The checks use the library's `contains` and `==` too, so neither can be renamed.
    @Test(arguments: [
        "func contains(all: [Int]) -> Bool { all.allSatisfy { self.firstIndex(of: $0) != nil } }",
        "static func == (all: [Int], one: Int) -> Bool { all.count == 1 }",
    ])
    func aRenamingThatFailsCostsNoPoints(member: String) throws {
        let checks = [
            ["id": "a", "call": "sort([2, 1]).contains(2)", "returns": "true"],
            ["id": "b", "call": "largest([1])", "returns": "1"],
        ]
        let lesson = try Graders.lesson([
            "tests": "extension [Int] { \(member) }", "checks": checks,
            "solution": Self.sort + Self.largest,
        ])
        let own = "extension String { func contains(twice: Character) -> Bool { false } }"
        let grade = try Graders.grade(Self.sort + own, for: lesson)
        #expect(grade.verdict == .compileError)
        #expect(grade.passes == [true, false], "\(grade)")
    }
}
